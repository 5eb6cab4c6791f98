scrump_library(scrump_server_storage
  SOURCES backup.cpp backup_file.cpp data_folder.cpp database.cpp database_jobs.cpp database_writer.cpp
          folder_choice.cpp key_file.cpp restore.cpp save_backup.cpp schema.cpp
  PUBLIC scrump_net scrump_platform scrump_server_logging scrump_server_reports Threads::Threads
  PRIVATE scrump_game fmt::fmt PkgConfig::sodium SQLiteCpp)
