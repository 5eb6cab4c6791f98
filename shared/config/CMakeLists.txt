scrump_library(scrump_config
  SOURCES config_file.cpp password.cpp suggestion.cpp tuning_table.cpp
  PUBLIC scrump_game
  PRIVATE scrump_text tomlplusplus::tomlplusplus)
