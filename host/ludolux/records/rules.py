"""A record's `rules` header, for any game that has one."""

import unicodedata

from ludolux.errors import UserError
from ludolux.installed import working_games
from ludolux.textfile import printable
from ludolux_engine.game import BadHeader, Game
from ludolux_engine.games import new_game, rules_of

STANDARD = "standard"
DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))


def rules_in(game: Game) -> str:
    """The one spelling of a game's rules, or "" if it can be played in only one way."""
    return game.header().get("rules", STANDARD) if "rules" in game.keys else ""


def as_meant(typed: str) -> str:
    """Without what word processors and keyboards do to hyphens and accents."""
    return unicodedata.normalize("NFC", typed).translate(DASHES)


def game_under(name: str, typed: str = "") -> Game:
    """The start of a game under the rules that someone has typed. Raises UserError."""
    header = {"game": name, "seats": str(rules_of(name).seat_counts[0])}
    if typed.strip() and name not in games_with_rules():
        raise UserError(f"{name} has only one set of rules")
    try:
        return new_game({**header, "rules": as_meant(typed)} if typed.strip() else header)
    except BadHeader as error:
        raise UserError(printable(str(error))) from error


def games_with_rules() -> list[str]:
    return [name for name in working_games() if "rules" in rules_of(name).keys]


def game_words(name: str, rules: str | None) -> str:
    """A game's name for a listing, with its rules unless they are the standard ones."""
    return f"{name} ({rules})" if rules and rules != STANDARD else name
