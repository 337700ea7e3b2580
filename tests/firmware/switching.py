"""Go to and fro between the games, as a program for MicroPython, which unloads their code."""

import gc
import sys

from ludolux_firmware.config.build import BACK, MENU, OK
from support.rig import Rig, build

rig = Rig(build("table-pad") | {"buzzer": {"pin": 15}}, settings={"player-b": 1})
rig.power_on()
for _ in range(4):
    for game, guest in (("delhi", "game=senet"), ("senet", "game=delhi;seats=2")):
        rig.menu(game=game)
        rig.tap(OK)
        rig.hold(MENU)
        rig.think()
        rig.tap(OK)
        for token in "ab":
            rig.ask("guest", token, 0, 0, guest)
            assert rig.prompt() == "guest " + token + " 0"
        rig.tap(BACK)
        for lesson in ("senet", "delhi"):
            rig.ask("lesson", lesson + game, lesson)
            for _ in range(3):  # Past its words, the throw or the deal, and on to the next step.
                rig.wait(600)
                rig.tap(OK)
            assert rig.prompt() == "lesson " + lesson + " 2 saying"
        rig.tap(BACK)
        assert not [name for name in sys.modules if "lesson" in name or "teach" in name]
        assert rig.game.name == game
        assert len(rig.lines()) >= 2
    rig.heard = []
    gc.collect()
    print(gc.mem_alloc())
