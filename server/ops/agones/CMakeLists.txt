scrump_library(scrump_server_agones
  SOURCES agones.cpp reservation.cpp sidecar_replies.cpp
  PUBLIC scrump_net scrump_server_http scrump_server_logging scrump_server_status
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
