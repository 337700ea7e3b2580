"""Die Schlangen von Delhi on the board."""
