"""Games as picture files."""
