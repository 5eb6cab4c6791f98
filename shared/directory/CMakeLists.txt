scrump_library(scrump_directory
  SOURCES datagrams.cpp invite.cpp invite_code.cpp link.cpp messages.cpp problem.cpp
  PUBLIC scrump_net
  PRIVATE scrump_protocol scrump_schemas scrump_text PkgConfig::sodium)
