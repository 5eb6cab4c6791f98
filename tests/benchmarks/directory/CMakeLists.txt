scrump_benchmark(directory_load SOURCES directory_load.cpp list_load.cpp relay_load.cpp stand_ins.cpp
  LINK scrump_client_core scrump_directory scrump_net scrump_platform fmt::fmt)
