"""Writes the static site: `make site`. It needs the source tree, so it is not in the wheel."""
