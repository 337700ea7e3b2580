"""Hints, matches and analysis, for any game."""
