scrump_library(scrump_server_recording
  SOURCES chunk_pool.cpp recorder.cpp recording_service.cpp replay_folder.cpp replay_writer.cpp
  PUBLIC scrump_net scrump_platform scrump_replay scrump_server_logging scrump_server_rooms Threads::Threads
  PRIVATE scrump_server_storage fmt::fmt)
