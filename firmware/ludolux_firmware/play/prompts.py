"""The words of the board's prompts, for the board that says them and the laptop that reads them.

docs/reference/protocol.md gives each one's fields, and what the board is then waiting for.
"""

from ludolux_engine.compat import const

# A prompt's first word: what has the lights.
MENU = const("menu")
GUEST = const("guest")
LESSON = const("lesson")
PLAY = const("play")
SETUP = const("setup")  # In Senet it also follows PLAY.

# The questions that follow `menu new`. The menu's items are in ui/menu_items.py.
END_GAME = const("end-game")
FORGET_GAMES = const("forget-games")

# The phases of a lesson's step. TRYING, below, is the one between them.
SAYING = const("saying")
DONE = const("done")

# After PLAY, in any game.
CHOOSE = const("choose")
THINKING = const("thinking")
COMPUTER = const("computer")
OVER = const("over")

# In Senet.
RESTORE = const("restore")
WRONG = const("wrong")
THROW = const("throw")
STICKS = const("sticks")
TUMBLING = const("tumbling")
PASS = const("pass")
WAIT = const("wait")
LIFTED = const("lifted")
CHOSEN = const("chosen")
BLOCKED = const("blocked")
ASTRAY = const("astray")
WATER = const("water")
HITTING = const("hitting")
SWAPPED = const("swapped")
CONFIRM = const("confirm")
HINT = const("hint")

# In Delhi.
DEAL = const("deal")
SNAKE = const("snake")
JOKER = const("joker")
LAYING = const("laying")
SWAP = const("swap")
REDRAW = const("redraw")
UNDO = const("undo")
HANDOVER = const("handover")
TRYING = const("trying")
