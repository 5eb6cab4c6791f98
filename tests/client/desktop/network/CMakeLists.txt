scrump_test(desktop_network_tests SOURCES session_test.cpp LINK scrump_network Threads::Threads)
