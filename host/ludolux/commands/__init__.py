"""One module for each subcommand, with its `run` function and the help `PANEL` it is listed in.

`run` is a Typer where the subcommand has subcommands of its own.
"""

PLAY = "Play"
RECORDS = "Records"
BUILD = "Build a board"
