scrump_test(screens_tests SOURCES screen_stack_test.cpp server_rows_test.cpp LINK scrump_screens)
