"""Switch traces: what the switches did, and when. docs/reference/traces.md gives the format."""
