cmake_path(SET assets NORMALIZE "${CMAKE_CURRENT_SOURCE_DIR}/../assets")
file(GLOB asset_names CONFIGURE_DEPENDS RELATIVE "${assets}" "${assets}/*")
scrump_library(scrump_asset_files SOURCES asset_files.cpp)
scrump_embed(scrump_asset_files built_in_assets BASE "${assets}" FILES ${asset_names})

scrump_library(scrump_world_view
  SOURCES
    animation.cpp assets.cpp atlas.cpp backdrop.cpp cast.cpp feedback.cpp figures.cpp particles.cpp sheet.cpp
    sheet_cutter.cpp sprite_batch.cpp stage.cpp terrain.cpp tile_marks.cpp viewport.cpp weather.cpp world_view.cpp
  PUBLIC scrump_asset_files sfml-graphics
  PRIVATE nlohmann_json::nlohmann_json)
