scrump_library(scrump_server_status
  SOURCES json_reports.cpp metric_families.cpp metrics.cpp overview.cpp text_reports.cpp
  PUBLIC scrump_server_runtime scrump_server_storage
  PRIVATE scrump_game scrump_platform fmt::fmt nlohmann_json::nlohmann_json PkgConfig::prometheus)
