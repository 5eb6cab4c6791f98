"""Makes the game's sprite sheets and sounds. See docs/art.md."""
