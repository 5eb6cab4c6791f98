scrump_library(scrump_profile
  SOURCES command_line.cpp disk_map_cache.cpp log.cpp profile.cpp settings.cpp stored_file.cpp toml_edit.cpp
          user_folders.cpp
  PUBLIC scrump_client_core scrump_input scrump_net scrump_platform
  PRIVATE scrump_config scrump_game scrump_text CLI11::CLI11 spdlog::spdlog tomlplusplus::tomlplusplus)
target_compile_definitions(scrump_profile PRIVATE SCRUMP_VERSION="${PROJECT_VERSION}")
