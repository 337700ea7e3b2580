"""The board file, the build that it describes, and the owner's settings."""
