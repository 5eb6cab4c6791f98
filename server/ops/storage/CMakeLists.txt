scrump_library(scrump_server_storage
  SOURCES backup.cpp data_folder.cpp database.cpp database_writer.cpp folder_choice.cpp key_file.cpp schema.cpp
  PUBLIC scrump_net scrump_platform scrump_server_logging scrump_server_reports Threads::Threads
  PRIVATE scrump_game fmt::fmt SQLiteCpp)
