scrump_test(protocol_tests SOURCES input_coding_test.cpp predicted_step_test.cpp coding_test.cpp version_test.cpp LINK scrump_protocol)
