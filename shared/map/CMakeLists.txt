# What a client needs: an arena, its rules and its encoding.
scrump_library(scrump_map
  SOURCES arena_codec.cpp arena_rules.cpp
  PUBLIC scrump_math
  PRIVATE scrump_schemas scrump_text fmt::fmt PkgConfig::zstd)

# What a server needs too: Tiled's files, and the bundled maps.
scrump_library(scrump_map_files
  SOURCES load_map.cpp
          tiled/budget.cpp tiled/furnish.cpp tiled/grid.cpp tiled/json.cpp tiled/linked_files.cpp tiled/placement.cpp
          tiled/reader.cpp tiled/syntax.cpp tiled/tile_data.cpp tiled/values.cpp tiled/xml.cpp
  PUBLIC scrump_map
  PRIVATE scrump_text fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml ZLIB::ZLIB PkgConfig::zstd
          PkgConfig::sodium)
scrump_compile_apart(tiled/xml.cpp)

# In the order of the default rotation.
scrump_embed(scrump_map_files bundled_map_files BASE "${PROJECT_SOURCE_DIR}/shared/maps"
  FILES orchard.tmx frost.tmx grove.tmx clearing.tmx)
