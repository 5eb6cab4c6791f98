add_subdirectory(report)

scrump_program(scrump-bots COMPONENT server
  SOURCES bot.cpp command_line.cpp file_limit.cpp load_generator.cpp main.cpp pilot.cpp swarm.cpp
  LINK scrump_ai scrump_client_core scrump_config scrump_directory scrump_game scrump_load_report scrump_math scrump_net
       scrump_online scrump_platform Boost::headers CLI11::CLI11 fmt::fmt Threads::Threads)
