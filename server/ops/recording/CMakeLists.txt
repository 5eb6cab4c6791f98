scrump_library(scrump_server_replays
  SOURCES recorder.cpp replay_folder.cpp replay_writer.cpp studio.cpp
  PUBLIC scrump_replay scrump_server_logging Threads::Threads
  PRIVATE fmt::fmt)
