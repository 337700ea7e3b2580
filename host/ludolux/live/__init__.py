"""The game that is on a board now: how it stands, and the commands that act on it."""
