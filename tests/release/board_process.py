"""One version's firmware on a virtual board, as a program.

    board_process.py MODULE FLASH-FOLDER SEED

Prints its URL. For each line of input it taps OK, and at the end it prints its journal.
"""

import importlib
import json
import sys
import time
from pathlib import Path

OK = 100

module, flash, seed = sys.argv[1], Path(sys.argv[2]), int(sys.argv[3])
files = {
    file.relative_to(flash).as_posix(): file.read_bytes()
    for file in flash.rglob("*")
    if file.is_file()
}
board = importlib.import_module(module).VirtualBoard(json.loads(files["board.json"]), seed)
board.sim.storage.files = files
with board:
    print(board.url, flush=True)
    for _ in sys.stdin:
        board.set_switch(OK, True)
        time.sleep(0.05)
        board.set_switch(OK, False)
entries = (files["ludolux/game"] + files.get("ludolux/tail-1", b"")).decode().splitlines()
game = entries[0].split()[1]
print(*dict.fromkeys(entry for entry in entries if entry.split()[1] == game), sep="\n")
