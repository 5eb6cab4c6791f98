scrump_library(scrump_simulated_internet
  SOURCES internet.cpp machines.cpp router.cpp
  PUBLIC scrump_directory_core scrump_testbed)

scrump_test(internet_tests
  SOURCES directory_test.cpp invites_test.cpp list_test.cpp traversal_test.cpp untrusted_test.cpp
  LINK scrump_simulated_internet)
