scrump_library(scrump_directory_runtime
  SOURCES directory_server.cpp
  PUBLIC scrump_directory scrump_directory_core scrump_net scrump_platform
  PRIVATE Threads::Threads)
