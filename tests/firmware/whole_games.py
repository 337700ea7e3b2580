"""Whole games from pins to the link, with real files for flash, as a program for MicroPython.

    whole_games.py FOLDER/ BUILD GAME SEATS COUNT [RULES]

Prints all that the board sends, each line that was meant, and `over` after each game.
"""

import gc
import sys

gc.threshold(16384)  # As at a Pico's power-on, so that the code is not strewn over the heap.

from ludolux_firmware.config.build import MENU, OK  # noqa: E402
from ludolux_firmware.drivers.pico import Flash  # noqa: E402
from support.rig import Rig  # noqa: E402


class Printed(Rig):
    def wait(self, duration_ms=0):
        super().wait(duration_ms)
        while self.app.step():
            self.clock.sleep_us(200)
        data = self.serial.take()
        sys.stdout.write(data.decode())
        frames = [frame for frame in map(self._reader.feed, data) if frame and frame[:4] == "show"]
        self.heard = (self.heard + frames)[-1:]


class Meant:
    """A list of lines that prints them and keeps only the last, to leave the heap to the board."""

    count = 0

    def append(self, line):
        print("\nmeant;" + line)
        self.count, self.last = self.count + 1, line

    def __len__(self):
        return self.count

    def __getitem__(self, index):
        return self.last


def grow_table_of_names():
    """The tests' own names make MicroPython's table double once more than on a Pico, by 14 KB in
    one piece. That must not be left to whichever import comes last, in the middle of a game."""
    for number in range(400):
        getattr(sys, "n" + str(number), None)


def main(folder, build, game, seats, count, rules=""):
    # The hands are in the heap too, so only one game's are loaded.
    if game == "senet":
        from support import senet_clumsy, senet_hand
    else:
        from support import delhi_hand
    if build == "starter":
        from support.four_buttons import ButtonHand
    grow_table_of_names()
    header = {"game": game, "seats": seats}
    if rules:
        header["rules"] = rules
    rig = Printed(build, int(seats), header)
    rig.hardware.storage = flash = Flash(rig.clock, folder)
    while rig.storage.files:
        flash.replace(*rig.storage.files.popitem())
    rig.power_on()
    rig.wait()
    hand = ButtonHand(rig) if build == "starter" else None
    for seed in range(int(count)):
        if game == "senet":
            senet_hand.play_game(senet_clumsy.clumsy_hand(rig, seed), seed, rig.wait, Meant())
        else:
            delhi_hand.play_game(rig, seed, hand=hand, meant=Meant())
        rig.wait()
        print("\nover")
        rig.tap(MENU, OK)


main(*sys.argv[1:])
