scrump_library(scrump_replay
  SOURCES capture.cpp chunk.cpp chunk_codec.cpp encoder.cpp framing.cpp header_codec.cpp reader.cpp track.cpp
          result.cpp verify.cpp
  PUBLIC scrump_net scrump_world
  PRIVATE scrump_map scrump_text fmt::fmt PkgConfig::zstd)
