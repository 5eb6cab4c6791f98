scrump_library(scrump_server_replication
  SOURCES connection.cpp frame_history.cpp input_buffer.cpp snapshot_encoder.cpp
  PUBLIC scrump_game scrump_map scrump_net scrump_protocol scrump_schemas scrump_server_reports Boost::headers)
