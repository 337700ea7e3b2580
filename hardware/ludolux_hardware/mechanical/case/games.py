"""What the circuit board's build plays, as its kit would draw it."""

from ludolux.boards import load_board
from ludolux_hardware.mechanical import senet_pcb
from ludolux_hardware.mechanical.games import artworks

BOARD = load_board(senet_pcb.BUILD).board
GAMES = dict([*artworks(BOARD).items()][:1])  # The case is the same whatever else is installed.
(ARTWORK,) = GAMES.values()
