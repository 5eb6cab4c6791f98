# The sources come from these folders, and a file replaces one of the same name in an earlier folder. So a port to
# another system is one more folder, named as CMake names that system. Its system.cmake can add libraries and flags.
string(TOLOWER "${CMAKE_SYSTEM_NAME}" system)
set(source_folders . fallback)
if(UNIX)
  list(APPEND source_folders posix)
endif()
list(APPEND source_folders ${system})

set(sources "")
foreach(source_folder IN LISTS source_folders)
  file(GLOB found CONFIGURE_DEPENDS "${source_folder}/*.cpp")
  foreach(source IN LISTS found)
    cmake_path(GET source STEM name)
    list(FILTER sources EXCLUDE REGEX "/${name}[.]cpp$")
    list(APPEND sources "${source}")
  endforeach()
endforeach()

scrump_library(scrump_platform
  SOURCES ${sources}
  PUBLIC scrump_net Boost::headers
  PRIVATE fmt::fmt Threads::Threads)
target_compile_definitions(scrump_platform PRIVATE BOOST_DLL_USE_STD_FS)
include("${CMAKE_CURRENT_SOURCE_DIR}/${system}/system.cmake" OPTIONAL)

if(SCRUMP_DESKTOP)
  add_subdirectory(display)
endif()
