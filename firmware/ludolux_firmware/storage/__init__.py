"""The game on flash: its journal, and the archive of earlier games."""
