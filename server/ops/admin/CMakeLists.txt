scrump_library(scrump_server_admin
  SOURCES access_lists.cpp admin_client.cpp admin_message.cpp admin_socket.cpp arguments.cpp ban_length.cpp
          chat_commands.cpp console.cpp map_command.cpp moderation.cpp people.cpp slow_commands.cpp storage_commands.cpp
  PUBLIC scrump_net scrump_platform scrump_server_admission scrump_server_reports scrump_server_status
         scrump_server_storage
  PRIVATE scrump_config scrump_game scrump_map scrump_server_logging scrump_server_names scrump_server_settings
          scrump_text scrump_tiled Boost::headers fmt::fmt)
