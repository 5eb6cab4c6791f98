scrump_library(scrump_network
  SOURCES local_server.cpp name_lookup.cpp reconnector.cpp server_finder.cpp server_list.cpp
  PUBLIC scrump_game scrump_net scrump_online scrump_platform scrump_protocol Threads::Threads
  PRIVATE scrump_config scrump_text)
