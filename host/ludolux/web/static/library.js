// The library: every saved game, and each named player's results.

import { get } from "./api.js";
import { drawing, fill, h } from "./dom.js";
import { counted, dateWords } from "./parts.js";

export async function libraryView(main, { setup, signal }) {
  document.title = "Library · Ludolux";
  const first = await get("games", signal);
  const games = new Map(setup.games.map((game) => [game.name, game]));
  const list = h("ul.games");
  const count = h("p.quiet", { role: "status" });
  const more = h("button", { onclick: () => load(list.children.length) }, "Show more");
  const choose = (name, label, options) =>
    h(
      "select",
      { name, "aria-label": label },
      options.map(([value, words]) => h("option", { value }, words)),
    );
  const filters = h(
    "form.actions",
    { onchange: () => load(0) },
    choose("game", "Game", [
      ["", "Every game"],
      ...setup.games.map((game) => [game.name, game.title]),
    ]),
    choose("state", "Result", [
      ["", "Finished or not"],
      ["finished", "Finished"],
      ["unfinished", "Unfinished"],
    ]),
    first.players.length > 0 &&
      choose("player", "Player", [
        ["", "Any player"],
        ...first.players.map(({ name }) => [name, name]),
      ]),
  );

  function show(found, skip) {
    const rows = found.games.map((entry) => gameRow(entry, games.get(entry.game)));
    fill(list, skip ? [...list.children] : [], rows);
    count.textContent = counted(found.total, "game");
    more.hidden = list.children.length >= found.total;
    if (skip) rows[0]?.firstChild.focus();
  }

  let asked = 0;

  async function load(skip) {
    const turn = ++asked;
    const query = new URLSearchParams([...new FormData(filters), ["skip", skip]]);
    if (!skip) more.hidden = true; // It would add the new filter's games to the old list.
    const found = await get(`games?${query}`, signal);
    if (turn === asked) show(found, skip);
  }

  show(first, 0);
  fill(
    main,
    h(".title", null, h("h1", null, "Library"), count),
    h(
      ".columns",
      null,
      first.total
        ? h("section.stack", { "aria-label": "Games" }, filters, list, more)
        : nothingYet(),
      h(
        ".stack",
        null,
        results(first.players),
        badFiles(first.bad),
        h("p.quiet.small", null, "The records are kept in ", h("code", null, first.folder)),
      ),
    ),
  );
}

function nothingYet() {
  return h(
    "section.card.empty",
    null,
    h("h2", null, "No games yet"),
    h("p", null, "Every game that you play is kept here, ready to replay."),
    h("a.button.primary", { href: "#/play" }, "Play a game"),
  );
}

function gameRow(entry, game) {
  const players = entry.players.map((player, seat) =>
    h(
      `span.result${player.won ? ".won" : ""}`,
      { "--seat": game.colours[seat] },
      h("bdi", null, player.name),
      " ",
      h("b", null, player.score),
    ),
  );
  return h(
    "li",
    null,
    h(
      "a.card.game",
      { href: `#/replay/${encodeURIComponent(entry.key)}` },
      h("span.emblem", { "aria-hidden": "true" }, drawing(game.emblem)),
      h(
        "span.about",
        null,
        h(
          "span",
          null,
          h("b", null, game.title),
          h("span.quiet", null, ` ${dateWords(entry.date)}`),
        ),
        h("span.results", null, players),
      ),
      h(`span.badge${entry.finished ? ".done" : ""}`, null, entry.standing),
    ),
  );
}

function results(players) {
  const head = h(
    "tr",
    null,
    ["Player", "Played", "Won", "Shared", "Lost"].map((word) => h("th", { scope: "col" }, word)),
  );
  const rows = players.map(({ name, played, won, shared, lost }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, h("bdi", null, name)),
      [played, won, shared, lost].map((number) => h("td", null, number)),
    ),
  );
  return h(
    "section.card",
    null,
    h("h2", null, "Results"),
    players.length
      ? h("table", null, h("thead", null, head), h("tbody", null, rows))
      : h("p.quiet", null, "Open a game and name its players. Their results then show here."),
  );
}

function badFiles(bad) {
  return (
    bad.length > 0 &&
    h(
      "section.notice",
      null,
      h("h2", null, `${counted(bad.length, "file")} can't be read`),
      h(
        "ul",
        null,
        bad.map((words) => h("li", null, words)),
      ),
    )
  );
}
