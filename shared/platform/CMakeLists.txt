scrump_library(scrump_io
  SOURCES event_loop.cpp file_lock.cpp gateways.cpp native_datagrams.cpp udp_socket.cpp
  PUBLIC scrump_net Threads::Threads
  PRIVATE Boost::headers)
