foreach(folder core runtime ops)
  add_subdirectory(${folder})
endforeach()

scrump_program(scrump-directory COMPONENT server
  SOURCES main.cpp
  LINK scrump_config scrump_directory_ops scrump_platform scrump_server_admin scrump_server_storage)
