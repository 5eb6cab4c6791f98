scrump_test(runtime_tests SOURCES layout_test.cpp tick_meter_test.cpp LINK scrump_server_runtime)
