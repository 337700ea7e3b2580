"""Moves that would pass for a header key or a title, and so be lost."""

import re

from ludolux.errors import FileError
from ludolux.records.header import KNOWN_KEYS, Header, key_of, tidy
from ludolux.records.record import NAME_KEYS
from ludolux_engine.game import SEATS, Game, Illegal, Malformed
from ludolux_engine.lines import play_line, rewind

MOVE_ALONE = "a move stands alone on its line, with no colon, number or time: put notes after #"
_LETTERS = tuple(SEATS.lower())
_MOST_WORDS = 12
_MOST_SEARCHED = 100  # Lines below the last known key. Searching one is slow.
_SEAT = r"(^|[^\w-])[a-d](?![\w-])"


def refuse_strays(header: Header, lines: list[str], start: Game, file: str) -> None:
    """Raise FileError at the first line above the moves that is really a move."""
    if not header.unknown:
        return
    first_key = min(at for key, at in header.places.items() if key != "date")
    last_key = max(at for key, at in header.places.items() if key in KNOWN_KEYS)
    names = [tidy(header.keys.get(key, "")).lower() for key in NAME_KEYS]
    filled = header.end  # From here to the first move, no line is blank.
    while filled and lines[filled - 1].strip():
        filled -= 1
    for index in header.unknown:
        line, key = lines[index].partition("#")[0], key_of(lines[index])
        if key and 0 < index - last_key <= _MOST_SEARCHED:
            by_player = key in names or bool(re.search(rf"{_SEAT}|^[a-d]\d\b", key))
            parted = not all(one.strip() for one in lines[last_key:index])
            with_moves = parted and (index >= filled or header.end == len(lines))
            if (by_player or with_moves) and _has_legal_move(start, _words(line), by_player):
                raise FileError(file, index + 1, MOVE_ALONE)
        if key is None or index < first_key - 1:
            texts = [line, line.partition(":")[2]] if _is_label(key or "") else [line]
            texts += re.findall(r"^\s*\d+[.)](.*)", line)
            if any(_is_move(start, _words(text), titled=True) for text in texts):
                raise FileError(file, index + 1, "the moves must come after the header's keys")
        elif _is_label(key) or key in names:
            if _holds_move(start, _words(line), seated=not _is_label(key)):
                raise FileError(file, index + 1, MOVE_ALONE)
        else:
            # "opening: A 3 9-12" is a key if it stands with the others, apart from the moves.
            apart = lines[index - 1].strip() and index < filled and header.end < len(lines)
            value = _words(line.partition(":")[2])
            if not (index < last_key or apart) and _is_move(start, value):
                raise FileError(file, index + 1, MOVE_ALONE)


def is_key(line: str) -> bool:
    """Is a line with a colon, among the moves, more like a key than a move?"""
    key = key_of(line) or ""
    return key in KNOWN_KEYS or bool(re.fullmatch("[a-z-]{2,}", key) and not _is_label(key))


def _words(text: str) -> list[str]:
    return re.findall(r"\d+-\w+|\w+", tidy(text[:200]).lower())[:_MOST_WORDS]


def _is_label(key: str) -> bool:
    """A seat, a move's number, a time's hour, or a move with the colon in a note after it."""
    return bool(re.search(rf"\d|{_SEAT}|^(first )?(moves?|turns?|throw)$", key))


def _openers(start: Game) -> set[str]:
    """The words that may follow the seat in a first move: each throw, or "draw"."""
    return {start.text(action).partition(" ")[0] for action in start.actions()}


def _has_legal_move(start: Game, words: list[str], by_player: bool) -> bool:
    """Is a first move anywhere in the words? After a player's name, it may lack its opener."""
    before = [[], *([opener] for opener in _openers(start) if by_player)]
    tails = [words[at:] for at, word in enumerate(words) if word not in _LETTERS]
    return any(_is_move(start, opener + tail) for opener in before for tail in tails)


def _holds_move(start: Game, words: list[str], seated: bool) -> bool:
    """However wrong the rest is, a seat and then a throw or a draw was meant as a move."""
    openers = _openers(start)
    return any(
        ((seated or before in _LETTERS) and (word in openers or word.isdigit() and len(word) == 1))
        or _is_move(start, words[at:])
        for at, (before, word) in enumerate(zip(words, words[1:], strict=False), 1)
    )


def _is_move(start: Game, words: list[str], titled: bool = False) -> bool:
    """Do the words begin with a first move? A `titled` line must have its seat, and no more."""
    seated = bool(words) and words[0] in _LETTERS
    if titled and not seated:
        return False
    words = words[seated:]
    for count in range(len(words), max(1, (len(words) - 1) * titled), -1):
        tokens: list[int] = []
        try:
            play_line(start, " ".join([SEATS[start.seat], *words[:count]]), tokens)
        except Malformed:
            continue
        except Illegal:
            if seated and re.search(r"\d", words[1]):
                return True
        else:
            rewind(start, tokens)
            return True
    return False
