scrump_library(scrump_server_admission
  SOURCES acceptor.cpp access.cpp cookie_jar.cpp guess_limit.cpp matchmaker.cpp registrar.cpp
  PUBLIC scrump_directory scrump_math scrump_net scrump_protocol scrump_server_names scrump_server_reports
         scrump_server_rooms Boost::headers
  PRIVATE scrump_game scrump_schemas scrump_text PkgConfig::sodium)
