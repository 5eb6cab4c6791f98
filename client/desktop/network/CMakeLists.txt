scrump_library(scrump_session
  SOURCES child_process.cpp connection.cpp interfaces.cpp local_server.cpp name_lookup.cpp server_finder.cpp
          server_list.cpp
  PUBLIC scrump_game scrump_io scrump_net scrump_online Threads::Threads
  PRIVATE scrump_config scrump_text)
