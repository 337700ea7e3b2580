"""Senet on the board."""
