scrump_library(scrump_sound SOURCES sound_board.cpp stereo.cpp PUBLIC scrump_asset_files PRIVATE sfml-audio)
