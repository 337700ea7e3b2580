"""Switch traces: what a board's switches did, and when. docs/traces.md gives the format."""
