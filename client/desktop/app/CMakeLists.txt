scrump_library(scrump_app
  SOURCES application.cpp game_window.cpp
  PUBLIC scrump_input scrump_net scrump_profile scrump_render
  PRIVATE scrump_screens scrump_ui sfml-graphics sfml-window Threads::Threads)

if(NOT APPLE)
  find_package(X11 REQUIRED)
  target_link_libraries(scrump_app PRIVATE X11::X11)
  target_compile_definitions(scrump_app PRIVATE SCRUMP_X11)
endif()
