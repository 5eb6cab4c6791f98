scrump_library(scrump_server_settings
  SOURCES changes.cpp command_line.cpp file_value.cpp flag_parser.cpp layers.cpp print_config.cpp resolve.cpp
          room_tables.cpp server_password.cpp setting.cpp setting_table.cpp
  PUBLIC scrump_config scrump_game scrump_net scrump_platform scrump_server_logging
  PRIVATE scrump_directory scrump_protocol scrump_server_rooms scrump_text scrump_tiled CLI11::CLI11 fmt::fmt)
