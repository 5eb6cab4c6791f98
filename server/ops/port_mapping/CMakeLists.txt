pkg_check_modules(miniupnpc REQUIRED IMPORTED_TARGET miniupnpc)
find_library(NATPMP_LIBRARY natpmp REQUIRED)

scrump_library(scrump_server_port_mapping
  SOURCES nat_pmp.cpp port_mapper.cpp upnp.cpp
  PUBLIC scrump_net Threads::Threads
  PRIVATE scrump_platform PkgConfig::miniupnpc ${NATPMP_LIBRARY})
