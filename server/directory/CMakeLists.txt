add_subdirectory(core)
add_subdirectory(runtime)

scrump_program(scrump-directory COMPONENT server
  SOURCES main.cpp
  LINK scrump_directory scrump_directory_runtime scrump_net scrump_platform CLI11::CLI11)
