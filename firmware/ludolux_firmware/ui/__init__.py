"""Whatever has the lights and the keys: the base of every game, and the menu."""
