scrump_library(scrump_platform
  SOURCES event_loop.cpp file_lock.cpp gateways.cpp native_datagrams.cpp udp_socket.cpp
  PUBLIC scrump_net
  PRIVATE Boost::headers)
