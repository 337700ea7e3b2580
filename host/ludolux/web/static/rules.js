// The rules of each game, with pictures.

import { get, live } from "./api.js";
import { changes, chapter } from "./chapters.js";
import { fill, h, isStale, tabs } from "./dom.js";
import { lengthNote, rulesAddress } from "./house-rules.js";
import { askNewGame } from "./newgame.js";
import { goToBoard } from "./play.js";

/** With no `asked` rules, it shows those of the game that is being replayed or played.
 * @param {View} view */
export async function rules(view, name = view.setup.games[0].name, asked = "") {
  const query = asked ? `?${new URLSearchParams({ rules: asked })}` : "";
  /** @type {Sent.Rules} */
  const page = await get(`rules/${encodeURIComponent(name)}${query}`, view.signal);
  const game = view.setup.games.find((one) => one.name === name);
  const games = tabs(
    "Games",
    view.setup.games.map((one) => [one.title, rulesAddress(one.name), one === game]),
  );
  document.title = `How to play ${page.title} · Ludolux`;
  const title = h(".title", h("h1", `How to play ${page.title}`), h("p.lead", page.aim));
  const which = game && whichRules(view, game, page);
  fill(view.main, games, title, h(".stack", which, page.chapters.map(chapter)));
}

/** Which rules these are, whether the board is playing by them, and the way to others.
 * @param {View} view @param {Sent.GameCard} game @param {Sent.Rules} page */
function whichRules({ setup, signal }, { name, house_rules: house }, page) {
  if (!house) return null;
  const [length, onBoard] = [lengthNote(name), h("p")];
  const sets = tabs(
    "Rule sets",
    house.sets.map((set) => [set.title, rulesAddress(name, set.name), set.name === page.rules]),
  );
  length.show(page.rules);
  const onclick = async () => (await askNewGame(setup, name, page.rules)) && goToBoard();
  const start = h("button", { onclick, hidden: true }, "Play by these rules…");
  live.follow("state", signal, ({ game, playable }) => {
    start.hidden = !playable.includes(name);
    onBoard.hidden = game?.name !== name;
    if (game?.name !== name || !isStale(onBoard, game.rules)) return;
    const others = h("a", { href: rulesAddress(name, game.rules) }, "other rules");
    const which = game.rules === page.rules ? "these rules" : others;
    fill(onBoard, "The game on the board is played by ", which, ".");
  });
  const last = h(".heading", onBoard, start);
  return h("section.card.which-rules", sets, changes(page), length.element, last);
}
