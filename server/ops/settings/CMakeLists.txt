scrump_library(scrump_server_settings
  SOURCES command_line.cpp print_config.cpp resolve.cpp server_password.cpp setting_table.cpp
  PUBLIC scrump_game scrump_net scrump_platform scrump_server_logging
  PRIVATE scrump_config scrump_protocol scrump_server_rooms scrump_text scrump_tiled CLI11::CLI11 fmt::fmt)
