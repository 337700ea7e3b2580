"""Put the old game away and start a new one. Loaded only while that happens."""

from ludolux_engine.game import BadHeader
from ludolux_engine.games import NAMES, new_game
from ludolux_firmware.games import find
from ludolux_firmware.play.context import Context


def begin(context: Context, header: "dict[str, str]", lines: "list[str]") -> None:
    """Start a game that has `lines` already. Until the last write, the old game stands."""
    store, context.loading_game = context.store, header["game"]
    try:
        header = new_game(header).header()
    except BadHeader:  # All else has been checked: this is a mix from a spoilt settings file.
        header = new_game({key: header[key] for key in header if key != "rules"}).header()
        context.warn("refused", "the board's house rules can't be read: send them again")
    if lines or "position" in header:
        header["played-on"] = str(len(lines))
    number = store.put_away()
    if store.damaged:
        context.warn("journal", "the game was damaged on flash: what is whole of it is kept")
    _remember_rules(context, header)
    random_bits = context.hardware.random_bits
    game_id = "%d-%04x%04x" % (number, random_bits(16), random_bits(16))
    store.begin(game_id, random_bits(29), header, lines)


def _remember_rules(context: Context, header: "dict[str, str]") -> None:
    """For the menu, which offers a mix again, and the same rules after another kind of game."""
    settings, name = context.settings, header["game"]
    sets, rules, key = find(name).rule_sets, header.get("rules"), name + "-rules"
    number = 0 if rules is None else sets.index(rules) if rules in sets else len(sets)
    mix = "%s %s" % (name, rules) if rules and rules not in sets else settings.mix
    if (number, mix) != (settings.values.get(key, 0), settings.mix):
        settings.values[key], settings.values["mix"] = number, mix
        settings.save()


def recover(context: Context, lines: "list[str] | None") -> None:
    """Play on from what is left of a damaged journal, or start afresh if `lines` is None.

    What is left takes a new id, so that a laptop keeps its longer copy of the old game.
    """
    context.make_room()
    if lines is None:
        game = find(NAMES[0])  # It fits every build.
        begin(context, game.header(game.seat_counts[0], context.store.header), [])
    else:
        begin(context, context.store.start(), lines)
