scrump_library(scrump_server_logging
  SOURCES event_log.cpp log.cpp log_line.cpp
  PUBLIC scrump_platform scrump_server_reports
  PRIVATE scrump_server_rooms scrump_text fmt::fmt spdlog::spdlog)
