scrump_library(scrump_server_recording
  SOURCES recorder.cpp recording_service.cpp replay_folder.cpp replay_writer.cpp
  PUBLIC scrump_net scrump_platform scrump_replay scrump_server_logging scrump_server_rooms Threads::Threads
  PRIVATE fmt::fmt)
