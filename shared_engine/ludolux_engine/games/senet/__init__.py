"""Senet: a race of five pieces a side along thirty squares."""
