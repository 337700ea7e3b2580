"""Someone at a board and a laptop. They go only by the words on the screen and the lit LEDs."""

import re

from ludolux_firmware.config.build import BUTTONS, OK

_LETTERS = {(0, 0, 0): ".", (1, 0, 0): "r", (0, 1, 0): "g", (0, 0, 1): "b", (1, 1, 0): "y"}


def _blocks(marks, leds):
    size = leds // marks
    return [range(at, at + size) for at in range(0, leds, size)]


def _landmarks(marks, leds):
    """A map with too few marks has four for each panel, from one of its edges to the other."""
    if marks == leds:
        return _blocks(marks, leds)
    size = leds * 4 // marks
    return [[at + (size - 1) * third // 3] for at in range(0, leds, size) for third in range(4)]


class Builder:
    """`bench` has `look()`, `set(key, closed)` and `sleep(seconds)`, and `board` is its shape.

    `slips` is {key asked for: key that is touched instead, once}. `slides` keeps the last square's
    switch closed until the next has closed. `held` is the switches that they have closed already.
    """

    def __init__(self, bench, board, slips=None, slides=False, patience=6, held=()):
        self._bench, self._slips, self._slides = bench, dict(slips or {}), slides
        self._geometry, self._patience = board.geometry, patience
        self._wide, self._high = board.geometry.width, board.geometry.height
        self._runs = {}
        for name, (first, count) in board.geometry.runs.items():
            kind, _, seat = name.partition("-")
            words = f"{seat.upper()}'s {kind}" if seat else f"the {kind}"
            self._runs[words] = range(first, first + count)
        self._fitted = {led for _, chain in board.lanes for led in chain}
        self.screen, self.topics, self.held = [], [], set(held)
        self._lines = iter(())

    def say(self, text, style=""):
        self.screen.append(text)

    def ask(self, question):
        self.screen.append(question.text)
        self.topics.append(question.topic)
        self._text = question.text
        self._lines = getattr(self, "_" + question.topic.replace(" ", "_"))()

    def typed(self):
        self._bench.sleep(0.03)
        line = next(self._lines)
        if line is not None:
            self.screen[-1] += " " + line
        return line

    def _seen(self):
        colours = self._bench.look()
        return [
            _LETTERS.get((red > 0, green > 0, blue > 0), "#") if red or green or blue else "."
            for red, green, blue in colours
        ]

    def _pick(self, words):
        return re.search(rf"^  (\d+)  {re.escape(words)}", self._text, re.MULTILINE)[1]

    def _colour(self):
        seen = set(self._seen()) - {"."}
        names = {"r": "Red", "g": "Green", "b": "Blue"}
        yield self._pick("Several" if len(seen) > 1 else names[seen.pop()] if seen else "Nothing")

    def _drawing(self, spread):
        """What the screen shows for each LED.

        `spread(marks, leds)` gives, for each mark across or down, the LEDs that it stands for.
        """
        lines = self._text.split("\n")
        first, last = (
            next(at for at, line in enumerate(lines) if line.endswith(f"{edge} edge"))
            for edge in ("far", "near")
        )
        rows = [re.sub(r"\w+ edge$", "", line).split() for line in lines[first : last + 1]]
        drawn = {
            y * self._wide + x: mark
            for ys, row in zip(spread(len(rows), self._high), rows)
            for xs, mark in zip(spread(len(row), self._wide), row)
            for y in ys
            for x in xs
        }
        for words, leds in self._runs.items():
            line = next(line for line in lines[first:] if words in line)
            drawn |= dict(zip(leds, "....." if "none" in line else line.split()))
        return drawn

    def _pattern(self):
        seen = self._seen()
        drawn = self._drawing(_blocks)
        unlit_rack = any(drawn[led] == "." and led in self._fitted for led in drawn)
        odd = [led for led in drawn if seen[led] != drawn[led]]
        self._dark_leds = {led for led in odd if seen[led] == "." and led in self._fitted}
        if not odd and not unlit_rack:
            yield self._pick("Yes")
        elif all(led >= self._geometry.needed for led in odd):
            yield self._pick("The panels are right")
        else:
            yield self._pick("It is in order" if self._dark_leds == set(odd) else "No,")

    def _dark(self):
        for name in sorted({self._part_name(led) for led in self._dark_leds}):
            if name in self._text:
                yield self._pick(name)
        yield self._pick("nowhere else")

    def _part_name(self, led):
        for words, leds in self._runs.items():
            if led in leds:
                return words
        if self._wide * self._high <= 256:
            return "the squares" if self._wide == 10 else "the panel"
        y, x = divmod(led, self._wide)
        near, right = 2 * y >= self._high, 2 * x >= self._wide
        return f"the {'near' if near else 'far'} {'right' if right else 'left'} panel"

    def _where(self):
        lit = [led for led, letter in enumerate(self._seen()) if letter != "."]
        assert len(lit) <= 1
        drawn = self._drawing(_landmarks)
        yield drawn.get(lit[0], ".").replace(".", "x") if lit else "0"

    def _course(self):
        seen = self._seen()[: self._wide * self._high]
        spots = {
            letter: [divmod(led, self._wide) for led, found in enumerate(seen) if found == letter]
            for letter in "#rg"
        }
        (y, x), reds = spots["#"][0], spots["r"]
        beside = any(abs(row - y) + abs(column - x) == 1 for row, column in spots["g"])
        way = "Left or right of it" if reds[0][0] == y else "Nearer or farther than it"
        yield self._pick(f"{way}, and {'a' if beside else 'no'} green")

    def _power(self):
        yield None
        yield "on"

    def _lift(self, keys):
        for key in list(keys):
            self._bench.set(key, False)
            self.held.discard(key)

    def _let_go(self):
        self._lift(self.held)
        yield from [None] * self._patience
        yield ""

    def _touch(self, key):
        before = set(self.held)
        key = self._slips.pop(key, key)
        if not (self._slides and key < OK):
            self._lift(before)
            yield None
        self._bench.set(key, True)
        self.held.add(key)
        if self._slides:
            self._bench.sleep(0.03)
            self._lift(before - {key})
        yield from [None] * self._patience
        yield ""

    def _cell(self):
        lit = [led for led, letter in enumerate(self._seen()) if letter != "."]
        if not lit:  # Its LED is dark, so go by the words.
            row, column = map(int, re.findall(r"\d+", self._text))
            return self._touch(row * 10 + column - 11)
        corners = [self._geometry.corner(cell) for cell in range(10 * self._geometry.rows)]
        return self._touch(corners.index(lit[0]))

    def _button(self):
        return self._touch(
            OK + BUTTONS.index(re.search(r"the (\w+) button", self._text)[1].lower())
        )
