// Starting a game on the board.

import { live } from "./api.js";
import { ask, fill, h, note, options, ornament } from "./dom.js";
import { rulesChooser } from "./house-rules.js";
import { KINDS } from "./parts.js";

/** Who sits in a seat.
 * @param {string} usual One of KINDS, or "" for an optional seat left empty. */
export function seatChoice(usual, optional = false) {
  const kinds = KINDS.map((kind, level) => [kind, level ? `Computer: ${kind}` : "A person"]);
  return h(
    "select",
    { name: "player" },
    options(optional ? [["", "Nobody"], ...kinds] : kinds, usual),
  );
}

/** They change when another board is plugged in. @param {Sent.Setup} setup */
export function playableGames(setup) {
  return setup.games.filter(({ name }) => live.state?.playable.includes(name));
}

/** The players of the game in play. A board that has never been used has none. */
function playersInPlay() {
  const { game, levels = [] } = live.state ?? {};
  if (!game || !(game.begun || levels.some(Boolean))) return [];
  return game.scene.players.map(({ given }, seat) => ({ name: given, kind: KINDS[levels[seat]] }));
}

/** Each seat of a new game: who plays it, and a person's name. All that is shown is saved.
 * @param {Sent.GameCard} game @param {boolean} shared */
function newSeats(game, shared) {
  const players = playersInPlay();
  const rows = game.seat_names.slice(0, game.seat_counts.at(-1)).map((seatName, seat) => {
    const optional = seat >= game.seat_counts[0];
    const usual = optional ? "" : seat && !shared ? "easy" : "person";
    const name = h("input", {
      name: "name",
      value: players[seat]?.name ?? "",
      placeholder: "Name, if you like",
      "aria-label": `Name for ${seatName}`,
      maxlength: 40,
      autocomplete: "off",
    });
    return { name, seatName, select: seatChoice(players[seat]?.kind ?? usual, optional) };
  });

  /** A phone's link belongs to its seat, so no player may move up to fill a gap. */
  function check() {
    for (const [seat, { name, select, seatName }] of rows.entries()) {
      name.hidden = select.value !== "person";
      const gap = !select.value && rows.slice(seat).some((later) => later.select.value);
      select.setCustomValidity(gap ? `Seats are filled in order: choose ${seatName} too.` : "");
    }
  }
  check();
  const fields = rows.map((row) => h("div", h("label.field", row.seatName, row.select), row.name));
  return h(".seats", { onchange: check }, fields);
}

/** Resolves to true if a game was started. The rules start as `wanted`, or as those in play.
 * @param {Sent.Setup} setup @param {string} name @param {string} [wanted] */
export async function askNewGame(setup, name, wanted) {
  const [seats, rules, layout] = [h("div"), h("div"), note()];

  /** @param {Sent.GameCard} game */
  function show(game) {
    const inPlay = live.state?.game?.name === game.name ? live.state.game.rules : "";
    [layout.hidden, rules.hidden] = [!game.layout, !game.house_rules];
    fill(layout, `It will be on the layout “${game.layout}”.`);
    fill(rules, game.house_rules && rulesChooser(game.name, game.house_rules, wanted ?? inPlay));
    fill(seats, newSeats(game, setup.shared));
  }

  const labels = playableGames(setup).map((game) => {
    const [checked, onchange] = [game.name === name, () => show(game)];
    const radio = h("input", { type: "radio", name: "game", value: game.name, checked, onchange });
    if (checked) show(game);
    return h("label", radio, ornament("emblem", game.emblem), game.title);
  });
  const picker = h("fieldset.picker", { "aria-label": "Game" }, labels);
  const kept = note("The game on the board now is kept in the library.");
  const form = await ask("New game", [picker, seats, rules, layout, kept], "Start");
  if (!form) return false;
  const words = ["game", "player", "rules"].flatMap((key) => form.getAll(key));
  live.send({ new: words.join(" "), names: form.getAll("name") });
  return true;
}
