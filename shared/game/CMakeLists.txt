file(GLOB pickup_files CONFIGURE_DEPENDS pickups/*.cpp)
file(GLOB mode_files CONFIGURE_DEPENDS modes/*.cpp)
scrump_library(scrump_game
  SOURCES claims.cpp contact.cpp fruit.cpp hit_boxes.cpp level.cpp locomotion.cpp match.cpp pickup.cpp player.cpp
          player_action.cpp player_movement.cpp player_words.cpp sight.cpp step.cpp tuning.cpp
          ${mode_files} ${pickup_files}
  PUBLIC scrump_fsm scrump_map scrump_math scrump_physics)
scrump_compile_apart(match.cpp player_action.cpp player_movement.cpp ${pickup_files})
