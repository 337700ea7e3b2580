"""Die Schlangen von Delhi: two to four players lengthen snakes with tiles."""
