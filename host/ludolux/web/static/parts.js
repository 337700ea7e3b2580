// What the live game and the replay both show: the picture, the players and the moves.

import { ask, drawing, fill, h, svg, whenChanged } from "./dom.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** The board. When the game has gone one move on, what moved glides into place. */
export function boardPicture() {
  const element = h(".picture");
  let shown = {};
  function show(scene) {
    if (scene.picture === shown.picture) return;
    fill(element, drawing(scene.picture));
    const { width, height } = element.firstChild.viewBox.baseVal;
    element.classList.toggle("square", width < 1.3 * height);
    const oneMoveOn = [0, 1].includes(scene.number - shown.number);
    if (oneMoveOn && !stillness.matches) element.querySelectorAll("[data-arrives]").forEach(arrive);
    shown = scene;
  }
  return { element, show };
}

function arrive(group) {
  const [x, y] = group.dataset.arrives.split(" ").map(Number);
  const from = x || y ? { transform: `translate(${x}px, ${y}px)` } : { opacity: 0 };
  group.animate([{ ...from, offset: 0 }], { duration: 380, easing: "ease-in-out" });
}

/** A target over each of a picture's cells. `touch(cell, event)` is called for a click on one. */
export function cellSpots(picture, touch) {
  const group = svg("g", { class: "spots" });
  const render = whenChanged(({ centres, picked }) =>
    fill(
      group,
      Object.entries(centres).map(([cell, [x, y]]) => [
        picked.includes(Number(cell)) &&
          svg("rect", { class: "picked", x: x - 46, y: y - 46, width: 92, height: 92, rx: 8 }),
        svg("rect", {
          "data-spot": cell,
          x: x - 50,
          y: y - 50,
          width: 100,
          height: 100,
          rx: 8,
          onclick: (event) => touch(Number(cell), event),
        }),
      ]),
    ),
  );
  function show(centres, picked, touchable) {
    render({ centres, picked });
    group.classList.toggle("live", Boolean(touchable));
    if (group.parentNode !== picture.element.firstChild) picture.element.firstChild.append(group);
  }
  return { show };
}

export function playerCards() {
  const element = h("ul.players", { "aria-label": "Players" });
  return { element, show: whenChanged((players) => fill(element, players.map(playerCard))) };
}

function playerCard(player) {
  const state = player.won ? "Winner" : player.to_play ? "To play" : "";
  const note = player.level && !player.won ? "Computer" : state;
  return h(
    `li.player${state && ".picked"}`,
    { "--seat": player.colour },
    h("span.token", { "aria-hidden": "true" }, drawing(player.token)),
    h("span.who", null, h("bdi.name", null, player.name), h("small", null, note)),
    player.hand && h("span.hand", null, drawing(player.hand)),
    h("b.score", null, player.score),
  );
}

/** One row of a move list. With `go`, it is a button. */
export function moveRow(move, go) {
  const content = [
    h("span.number", null, move.number || ""),
    h(
      "span.words",
      { title: move.line },
      move.told,
      [...move.reasons, ...move.notes].map((note) => h("small", null, note)),
    ),
  ];
  const row = go
    ? h("button.move", { onclick: go, tabindex: -1 }, content)
    : h(".move", null, content);
  return h("li", { "--seat": move.colour }, row);
}

/** Resolves to the names by seat, or to null. */
export async function askNames(players) {
  const fields = players.map((player) =>
    h(
      "label.field",
      null,
      player.seat_name,
      h("input", { name: "name", value: player.given, maxlength: 40, autocomplete: "off" }),
    ),
  );
  const note = h("p.quiet", null, "The library keeps each name's results.");
  return (await ask("Who is playing?", [note, fields], "Save names"))?.getAll("name") ?? null;
}

export function dateWords(date) {
  const day = /^\d{4}-\d\d-\d\d/.exec(date ?? "");
  const parsed = day && new Date(`${day[0]}T12:00`);
  return parsed?.getTime()
    ? parsed.toLocaleDateString(undefined, { dateStyle: "medium" })
    : (date ?? "");
}

export function counted(number, thing) {
  return `${number.toLocaleString()} ${thing}${number === 1 ? "" : "s"}`;
}
