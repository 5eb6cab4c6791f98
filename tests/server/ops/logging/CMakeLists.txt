scrump_test(server_logging_test SOURCES log_test.cpp
  LINK scrump_server_logging scrump_text nlohmann_json::nlohmann_json)
