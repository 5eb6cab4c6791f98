scrump_test(protocol_tests SOURCES coding_test.cpp version_test.cpp LINK scrump_protocol)
