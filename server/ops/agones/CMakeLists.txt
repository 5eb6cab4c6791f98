scrump_library(scrump_server_agones
  SOURCES agones.cpp
  PUBLIC scrump_server_http scrump_server_logging scrump_server_status
  PRIVATE fmt::fmt)
