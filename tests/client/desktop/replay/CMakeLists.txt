scrump_test(playback_tests
  SOURCES playback_test.cpp
  LINK scrump_ai scrump_map scrump_tiled scrump_playback scrump_replay)
