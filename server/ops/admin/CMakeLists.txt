scrump_library(scrump_server_admin
  SOURCES admin_client.cpp admin_message.cpp admin_socket.cpp ban_list.cpp console.cpp slow_commands.cpp
          storage_commands.cpp
  PUBLIC scrump_platform scrump_server_admission scrump_server_rooms scrump_server_status scrump_server_storage
  PRIVATE scrump_map scrump_text fmt::fmt)
