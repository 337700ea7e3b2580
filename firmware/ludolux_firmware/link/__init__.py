"""The board's end of the wire protocol."""
