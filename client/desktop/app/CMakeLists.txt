scrump_library(scrump_app
  SOURCES application.cpp game_window.cpp
  PUBLIC scrump_input scrump_net scrump_profile scrump_render
  PRIVATE scrump_display scrump_platform scrump_screens scrump_ui sfml-graphics sfml-window Threads::Threads)
