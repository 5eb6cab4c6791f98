scrump_test(playback_tests SOURCES playback_test.cpp LINK scrump_playback)
