scrump_test(session_tests SOURCES session_test.cpp LINK scrump_network Threads::Threads)
