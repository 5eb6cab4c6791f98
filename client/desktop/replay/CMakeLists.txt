# All that needs no window, and so can be unit tested.
scrump_library(scrump_playback SOURCES playback.cpp playhead.cpp PUBLIC scrump_client_core scrump_replay)

scrump_library(scrump_replay_viewer
  SOURCES replay_screen.cpp transport_bar.cpp
  PUBLIC scrump_playback scrump_desktop_drawing
  PRIVATE fmt::fmt)
