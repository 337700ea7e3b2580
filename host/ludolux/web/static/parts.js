// What the live game and the replay both show: the picture, the players and the moves.

import { ask, drawing, each, fill, h, isStale, ornament, svg } from "./dom.js";

export const KINDS = ["person", "easy", "medium", "hard"]; // By level.

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** The board. When the game has gone one move on, what moved glides into place. */
export function boardPicture() {
  const element = h(".picture");
  let shown = { picture: "", number: Number.NaN };
  /** @param {Sent.Scene} scene @param {string | null} [preview] */
  function show(scene, preview) {
    const { picture, number } = preview ? { picture: preview, number: Number.NaN } : scene;
    if (picture === shown.picture) return;
    const box = fill(element, drawing(picture)).querySelector("svg")?.viewBox.baseVal;
    element.classList.toggle("square", box && box.width < 1.3 * box.height);
    const oneMoveOn = [0, 1].includes(number - shown.number);
    if (oneMoveOn && !stillness.matches) element.querySelectorAll("[data-arrives]").forEach(arrive);
    shown = { picture, number };
  }
  return { element, show };
}

/** @param {Element} group */
function arrive(group) {
  const [x, y] = String(group.getAttribute("data-arrives")).split(" ").map(Number);
  const from = x || y ? { transform: `translate(${x}px, ${y}px)` } : { opacity: 0 };
  group.animate([{ ...from, offset: 0 }], { duration: 380, easing: "ease-in-out" });
}

/** A target over each of a picture's cells.
 * @param {HTMLElement} picture @param {(cell: number, event: MouseEvent) => void} touch */
export function cellSpots(picture, touch) {
  const group = svg("g", { class: "spots" });
  /** @type {(centres: Sent.Surface["centres"], picked: number[], touchable: boolean) => void} */
  return (centres, picked, touchable) => {
    group.classList.toggle("live", touchable);
    if (group.parentNode !== picture.firstChild) picture.firstElementChild?.append(group);
    if (!isStale(group, centres, picked)) return;
    const spots = Object.entries(centres).map(([cell, [x, y]]) => {
      /** @param {number} side */
      const square = (side) => ({
        x: x - side / 2,
        y: y - side / 2,
        width: side,
        height: side,
        rx: 8,
      });
      return [
        picked.includes(+cell) && svg("rect", { class: "picked", ...square(92) }),
        svg("rect", { "data-spot": cell, ...square(100), onclick: (event) => touch(+cell, event) }),
      ];
    });
    fill(group, spots);
  };
}

export function playerCards() {
  const element = h("ul.players", { "aria-label": "Players" });
  /** @param {Sent.Player[]} players @param {number[]} [levels] In place of the record's.
   * @param {Record<number, string>} [hands] Those that are open while the game goes on. */
  function show(players, levels, hands) {
    if (!isStale(element, players, levels, hands)) return;
    const cards = players.map((one, seat) =>
      playerCard({ ...one, level: levels?.[seat] ?? one.level, hand: hands?.[seat] ?? one.hand }),
    );
    fill(element, cards);
  }
  return { element, show };
}

/** @param {Sent.Player} player */
function playerCard({ name, colour, token, hand, score, won, to_play, level }) {
  const state = won ? "Winner" : to_play ? "To play" : "";
  return h(
    `li.player${state && ".picked"}`,
    { "--seat": colour },
    ornament("token", token),
    h(
      "span.who",
      h("bdi.name", name),
      level > 0 && h("small", `Computer: ${KINDS[level]}`),
      state && h("small", state),
    ),
    hand && h("span.hand", drawing(hand)),
    h("b.score", score),
  );
}

/** With `go`, the row is a button. @param {Sent.Move} move @param {() => void} [go] */
export function moveRow({ number, line, told, notes, colour }, go) {
  const words = h("span.words", { title: line }, told, each("small", notes));
  const row = go ? h("button.move", { onclick: go, tabindex: -1 }) : h(".move");
  return h("li", { "--seat": colour }, fill(row, h("span.number", number || ""), words));
}

/** The latest first. @param {HTMLElement} list @param {Sent.Move[]} moves */
export function showMoves(list, moves) {
  if (isStale(list, moves)) fill(list, moves.map((move) => moveRow(move)).reverse());
}

/** Resolves to the names by seat, unless it is cancelled. @param {Sent.Player[]} players */
export async function askNames(players) {
  const field = { name: "name", maxlength: 40, autocomplete: "off" };
  const fields = players.map((one) =>
    h("label.field", one.seat_name, h("input", { ...field, value: one.given })),
  );
  const about = h("p.quiet", "The library keeps each name's results.");
  return (await ask("Who is playing?", [about, fields], "Save names"))?.getAll("name");
}

/** @param {string} date */
export function dateWords(date) {
  const day = new Date(`${date.slice(0, 10)}T12:00`);
  const isDay = /^\d{4}-\d\d-\d\d/.test(date) && day.getTime();
  return isDay ? day.toLocaleDateString(undefined, { dateStyle: "medium" }) : date;
}

/** What a download is called, short of its ending: senet-2031-05-04-Light-v-Dark.
 * @param {string} game @param {string} date @param {string[]} players */
export function fileName(game, date, players) {
  const names = players.map((name) => [...name].slice(0, 14).join("")).join(" v ");
  const words = `${game} ${/^\d{4}-\d\d-\d\d/.exec(date) ?? ""} ${names}`;
  return words.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? game;
}

/** @param {Sent.Game} game */
export function gameFileName({ name, date, scene }) {
  const players = scene.players.map((one) => one.name);
  return fileName(name, date, players);
}

/** @param {number} number @param {string} thing */
export function counted(number, thing) {
  return `${number.toLocaleString()} ${thing}${number === 1 ? "" : "s"}`;
}
