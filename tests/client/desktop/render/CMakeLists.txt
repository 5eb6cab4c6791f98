scrump_test(world_view_tests
  SOURCES animation_test.cpp assets_test.cpp sheet_test.cpp sound_test.cpp stage_test.cpp
  LINK scrump_world_view scrump_sound scrump_map_files)
