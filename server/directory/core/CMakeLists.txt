scrump_library(scrump_directory_core
  SOURCES directory.cpp guest_tag.cpp list_order.cpp registry.cpp relay.cpp sessions.cpp
  PUBLIC scrump_directory scrump_net scrump_server_admission Boost::headers
  PRIVATE PkgConfig::sodium)
