"""The main loop of a board that has a buzzer. No other board loads it."""

from ludolux_engine.compat import const, override
from ludolux_firmware.app import App
from ludolux_firmware.config.build import Build
from ludolux_firmware.drivers.buzzer import Buzzer
from ludolux_firmware.drivers.hardware import Hardware
from ludolux_firmware.drivers.ws2812 import Driver
from ludolux_firmware.input.scanner import Scanner

# As `Buzzer.play` takes them. A small piezo disc is loudest between 2 and 4 kHz.
THROW_TUNE = const((2600, 25, 0, 35, 2100, 25, 0, 35, 2900, 25, 0, 60))
MOVE_TUNE = const((1568, 70, 0, 60))
REFUSAL_TUNE = const((392, 110, 0, 30, 311, 170))
TURN_TUNE = const((2093, 80, 2637, 130))
WIN_TUNE = const((2093, 120, 2637, 120, 3136, 120, 0, 50, 2637, 90, 4186, 350))


class SoundingApp(App):
    def __init__(self, hardware: Hardware, build: Build, driver: Driver, scanner: Scanner) -> None:
        super().__init__(hardware, build, driver, scanner)
        self._buzzer = Buzzer(hardware, build.buzzer_pin)
        self._referee_id = 0  # Not the referee itself, which would keep an old game in the heap.
        self._heard = 0, 0, 0, 0  # The game's entries, whole lines, rolls and seat.

    @override
    def step(self) -> bool:
        busy = super().step()
        self._buzzer.tick(
            self.context.clock.ticks_ms()
        )  # After any erase, which would hold a note.
        return busy

    @override
    def _report(self) -> None:
        tune = self._news()
        if self.context.refused:
            tune = REFUSAL_TUNE
        if tune and not self.context.settings.get("sound", 2):
            self._buzzer.play(tune)
        super()._report()

    def _news(self) -> "tuple[int, ...]":
        """The tune for what the game, or a lesson's, has done since the last picture."""
        play = getattr(self.session.screen, "play", self.session.play)
        referee, store, game = play.context.referee, play.context.store, play.game
        entries, lines, rolls, seat = self._heard
        same_game = id(referee) == self._referee_id and store.entries > entries
        self._referee_id = id(referee)
        self._heard = store.entries, referee.whole_lines, store.rolls, game.seat
        if not same_game:
            return ()
        if game.winners():
            return WIN_TUNE
        moved = referee.whole_lines != lines
        tune: tuple[int, ...] = MOVE_TUNE if moved else ()
        if store.rolls > rolls and not (game.own_draws and moved):
            tune += THROW_TUNE
        return tune + TURN_TUNE if game.seat != seat and not play.level else tune
