scrump_test(desktop_network_tests SOURCES host_invite_test.cpp server_search_test.cpp session_test.cpp
  LINK scrump_network Threads::Threads)
