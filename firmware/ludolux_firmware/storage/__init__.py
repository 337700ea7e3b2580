"""The game on flash: its journal, its referee, and the archive of earlier games."""
