find_package(SQLiteCpp CONFIG REQUIRED)
# Through pkg-config, since its CMake package also asks for an HTTP server and curl.
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)

foreach(folder logging settings storage recording status http admin agones port_mapping hosting)
  add_subdirectory(${folder})
endforeach()
