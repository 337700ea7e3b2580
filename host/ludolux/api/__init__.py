"""The page's requests, answered with no server. `web` and `browser` each carry them here."""
