scrump_library(scrump_server_http
  SOURCES http.cpp routes.cpp
  PUBLIC scrump_net scrump_platform scrump_server_status
  PRIVATE Boost::headers)
