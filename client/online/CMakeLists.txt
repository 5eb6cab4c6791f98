scrump_library(scrump_online
  SOURCES destination.cpp online_client.cpp online_server_list.cpp silence_diagnosis.cpp
  PUBLIC scrump_client_core scrump_directory scrump_net scrump_platform)
