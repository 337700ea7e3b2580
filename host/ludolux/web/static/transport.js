// Going through a replay's moves: the buttons, the slider, the keys, the clock and the list.

import { fill, h, icon, iconButton, isTyping, options, within } from "./dom.js";
import { moveRow } from "./parts.js";

const SPEEDS = { 2400: "Slow", 1100: "Steady", 400: "Quick" };

/** @param {number} last @param {(move: number) => void} show @param {AbortSignal} signal */
export function transport(last, show, signal) {
  let [move, timer] = [0, 0];
  const toggle = iconButton("Play", () => setPlaying(!timer));
  toggle.classList.add("primary");
  const oninput = () => jump(slider.valueAsNumber);
  const slider = h("input", { type: "range", max: last, "aria-label": "Move", oninput });
  const place = h("span.place");
  const speeds = options(Object.entries(SPEEDS).reverse(), "1100");
  const speed = h("select", { "aria-label": "Speed" }, speeds);
  const buttons = h(
    ".buttons",
    iconButton("To the start", () => jump(0)),
    iconButton("Previous move", () => jump(move - 1)),
    toggle,
    iconButton("Next move", () => jump(move + 1)),
    iconButton("To the end", () => jump(last)),
  );

  /** @param {number} wanted */
  function go(wanted) {
    move = Math.min(Math.max(wanted, 0), last);
    slider.valueAsNumber = move;
    slider.ariaValueText = `Move ${move} of ${last}`;
    fill(place, `${move} / ${last}`);
    show(move);
  }

  /** @param {number} wanted */
  function jump(wanted) {
    if (timer) setPlaying(false);
    go(wanted);
  }

  /** @param {boolean} playing */
  function setPlaying(playing) {
    clearTimeout(timer);
    timer = 0;
    const name = playing ? "Pause" : "Play";
    toggle.ariaLabel = toggle.title = name;
    fill(toggle, icon(name));
    if (playing) tick(move === last ? 0 : move + 1);
  }

  /** @param {number} wanted */
  function tick(wanted) {
    go(wanted);
    if (move === last) setPlaying(false);
    else timer = setTimeout(() => tick(move + 1), Number(speed.value));
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (isTyping(event)) return;
    /** @type {Record<string, number>} */
    const steps = {
      ArrowLeft: -1,
      ArrowRight: 1,
      PageUp: -10,
      PageDown: 10,
      Home: -last,
      End: last,
    };
    if (within(event, ".moves")) Object.assign(steps, { ArrowUp: -1, ArrowDown: 1 });
    if (event.key in steps) jump(move + steps[event.key]);
    else if (event.key === " " && !within(event, "button:not(.move)")) setPlaying(!timer);
    else return;
    event.preventDefault();
  }

  addEventListener("keydown", onKey, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  return { element: h(".transport", buttons, h(".scrub", slider, place, speed)), jump };
}

/** @param {Sent.Move[]} moves @param {(move: number) => void} jump */
export function moveList(moves, jump) {
  const rows = moves.map((move) => moveRow(move, () => jump(move.number)));
  const element = h("ol.moves", { tabindex: 0, "aria-label": "Moves" }, rows);
  let [current] = rows;

  /** @param {number} move */
  function show(move) {
    current.ariaCurrent = null;
    current = rows[move];
    current.ariaCurrent = "step";
    element.scrollTop = current.offsetTop - (element.clientHeight - current.offsetHeight) / 2;
  }
  return { element, show };
}
