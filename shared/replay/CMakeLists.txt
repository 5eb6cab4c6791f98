scrump_library(scrump_replay
  SOURCES capture.cpp chunk.cpp chunk_codec.cpp encoder.cpp framing.cpp header_codec.cpp reader.cpp result.cpp
          stored_cells.cpp track.cpp tuning_codec.cpp verify.cpp
  PUBLIC scrump_game scrump_math scrump_net scrump_schemas scrump_world
  PRIVATE scrump_map scrump_protocol scrump_text fmt::fmt PkgConfig::zstd)
# Linted with its caller, it is taken for a leak inside FlatBuffers' builder.
scrump_compile_apart(header_codec.cpp)
