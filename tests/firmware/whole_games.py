"""Whole games from pins to the link, with real files for flash, as a program for MicroPython.

    whole_games.py FOLDER/ BUILD GAME SEATS COUNT

Prints all that the board sends, and after each game the lines that were meant.
"""

import sys

from ludolux_firmware.config.build import MENU, OK
from ludolux_firmware.drivers.pico import Flash
from support.rig import Rig


class Printed(Rig):
    def wait(self, duration_ms=0):
        super().wait(duration_ms)
        while self.app.step():
            self.clock.sleep_us(200)
        data = self.serial.take()
        sys.stdout.write(data.decode())
        frames = [frame for frame in map(self._reader.feed, data) if frame and frame[:4] == "show"]
        self.heard = (self.heard + frames)[-1:]


def main(folder, build, game, seats, count):
    # The hands are in the heap too, so only one game's are loaded.
    if game == "senet":
        from support import senet_clumsy, senet_hand
    else:
        from support import delhi_hand
    rig = Printed(build, int(seats), {"game": game, "seats": seats})
    rig.hardware.storage = flash = Flash(folder)
    while rig.storage.files:
        flash.replace(*rig.storage.files.popitem())
    rig.power_on()
    rig.wait()
    for seed in range(int(count)):
        if game == "senet":
            meant = senet_hand.play_game(senet_clumsy.clumsy_hand(rig, seed), seed, rig.wait)
        else:
            meant = delhi_hand.play_game(rig, seed)
        print("\nmeant", *meant, sep=";")
        del meant
        rig.tap(MENU, OK)


main(*sys.argv[1:])
