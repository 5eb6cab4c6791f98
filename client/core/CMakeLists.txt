scrump_library(scrump_client_core
  SOURCES client.cpp connector.cpp input_stream.cpp level_library.cpp match_tracker.cpp picture.cpp prediction.cpp
          scene.cpp server_link.cpp snapshot_history.cpp stage_loader.cpp steered_clock.cpp visit.cpp
  PUBLIC scrump_net scrump_game scrump_map Boost::headers)
