scrump_test(server_http_test SOURCES routes_test.cpp LINK scrump_server_http)
