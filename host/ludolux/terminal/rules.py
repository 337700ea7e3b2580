"""Rules in the terminal: reading them, choosing them, and how long a game by them lasts."""

from rich.text import Text

from ludolux.console import out
from ludolux.errors import UserError
from ludolux.games import find
from ludolux.installed import working_games
from ludolux.presentation.house_rules import HouseRules
from ludolux.presentation.length import Length, usual_length
from ludolux.records.rules import STANDARD, game_under, games_with_rules
from ludolux.story import Story
from ludolux_engine.games import NAMES


def asked_for(words: list[str], story: Story | None) -> tuple[str, str]:
    """The game and the rules that `[GAME] [RULES]` means. Each is that in play if left out."""
    name = story.kind.name if story else NAMES[0]
    if words and words[0] in working_games():
        name, *words = words
    elif words and name not in games_with_rules():
        name = games_with_rules()[0]
    if not words:
        return name, story.rules if story and story.kind.name == name else ""
    try:
        return name, house_rules_of(name).read(" ".join(words))
    except UserError as error:
        raise UserError(f"There are rules for {' and '.join(working_games())}. {error}") from error


def house_rules_of(name: str) -> HouseRules:
    if house := find(name).house_rules():
        return house
    raise UserError(f"{find(name).title} has only one set of rules.")


def print_rules(name: str, rules: str) -> None:
    kind, game = find(name), game_under(name, rules)
    text = Text.assemble((f"How to play {kind.title}", "bold"), f"\n{kind.aim_in(game)}")
    if (house := kind.house_rules()) and rules not in ("", STANDARD):
        text.append("\n\n").append(_described(house, rules))
    for chapter in kind.chapters_for(game):
        text.append(f"\n\n{chapter.title}\n", "bold")
        text.append("\n".join([*chapter.paragraphs, *chapter.decided]))
    _print(text)


def print_length(name: str, rules: str) -> Length:
    house = house_rules_of(name)
    rules = rules or STANDARD
    length = usual_length(house, rules)
    _print(Text.assemble(_described(house, rules), f"\n{length.words}\n", (length.method, "dim")))
    return length


def print_choices(name: str, how: str) -> None:
    """`how` says what to type, with `{game}` and `{mix}` standing for an example."""
    house, text = house_rules_of(name), Text.assemble(("Rule sets", "bold"))
    for one in house.sets:
        text.append(f"\n  {one.name:<16}", "bold cyan").append(one.summary)
        text.append(f"\n  {'':16}{usual_length(house, one.name).words}", "dim")
    text.append("\n\nOptions, with the standard ones starred", "bold")
    standard = house.values(STANDARD)
    for setting in house.settings:
        values = dict(setting.values)
        if setting.several:
            either = f"or any of {', '.join(values)}, joined by commas"
            values = {standard[setting.key]: "", "none": either}
        text.append(f"\n{setting.title}")
        for value, words in values.items():
            spelt = f"{setting.key}={value}{' *' * (value == standard[setting.key])}"
            text.append(f"\n  {spelt:<20}", "bold cyan").append(words * (words != value))
    setting = house.settings[0]
    mix = f"{house.sets[-1].name} {setting.key}={next(iter(setting.values))}"
    _print(text.append(f"\n\nGive a set, options, or both. {how.format(game=name, mix=mix)}"))


def _described(house: HouseRules, rules: str) -> Text:
    text = Text.assemble((house.title(rules), "bold"))
    if changes := house.changes(rules):
        text.append(f"\n{house.nearest(rules).title}, except for:")
        text.append("".join(f"\n  {change}" for change in changes))
    return text


def _print(text: Text) -> None:
    out.print(text, soft_wrap=not out.is_terminal)
