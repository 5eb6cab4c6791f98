scrump_test(profile_tests SOURCES profile_test.cpp LINK scrump_profile)
