scrump_library(scrump_server_core
  SOURCES cookie_jar.cpp counters.cpp frame_history.cpp gate.cpp guess_limit.cpp input_buffer.cpp layout.cpp lobby.cpp member.cpp
          replicator.cpp room.cpp room_messages.cpp roster.cpp round.cpp scoresheet.cpp session.cpp stage.cpp tick_meter.cpp worker.cpp
  PUBLIC scrump_net scrump_world scrump_map Boost::headers
  PRIVATE PkgConfig::sodium)
