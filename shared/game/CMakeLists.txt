scrump_library(scrump_game
  SOURCES fruit.cpp hit_boxes.cpp level.cpp locomotion.cpp match.cpp outcome.cpp player.cpp player_action.cpp
          player_movement.cpp player_words.cpp tuning.cpp
  PUBLIC scrump_fsm scrump_physics)
scrump_compile_apart(match.cpp player_action.cpp player_movement.cpp)
