scrump_test(input_tests SOURCES input_test.cpp LINK scrump_input)
