// The virtual board: its cells and pieces. They close and open its switches.

import { live } from "./api.js";
import { buttonPanel, command } from "./buttons.js";
import { buzzer } from "./buzzer.js";
import { legendCard } from "./card.js";
import { drawing, fill, h, isStale, note, ornament } from "./dom.js";
import { boardLights } from "./lights.js";
import { rack } from "./rack.js";
import { isOn } from "./senses.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowUp: -10, ArrowLeft: -1, ArrowRight: 1, ArrowDown: 10 };
const DRAG_PIXELS = 6;

/** With real pieces this lifts or drops one.
 * @param {Sent.Build | null} build @param {number} cell */
export function touch(build, cell) {
  if (build?.has_cells) command(build.cells[cell][0]);
}

/** @param {number} seat */
const player = (seat) => live.state?.game?.scene.players[seat];
/** @param {number} seat */
const token = (seat) => ornament("piece", player(seat)?.token ?? "");

/** @param {Sent.Build} build @param {AbortSignal} signal */
export function virtualBoard(build, signal) {
  let dragged = false;
  const cells = build.cells.map(([name], cell) =>
    h("button.cell", {
      "data-cell": name,
      onclick: () => dragged || touch(build, cell),
      onpointerdown: (event) => beginDrag(event, live.state?.pieces.placed[cell], `lift ${name}`),
      onfocus: () => setTabStop(cells[cell]),
      onkeydown: (event) => moveFocus(event, cell),
    }),
  );
  const lights = boardLights(build, cells);
  const [hand, tray] = [rack(lights.lamps), h(".tray")];
  const overlay = h(".overlay", { "aria-hidden": "true" });
  const grid = h(".cells", { role: "group", "aria-label": "The board's cells" }, cells);
  const face = h(
    ".face",
    { "--columns": build.width, "--rows": build.height },
    lights.behind,
    overlay,
    grid,
  );
  const look = `${build.input}.${lights.look}${build.width > 2 * build.height ? ".wide" : ""}`;
  const parts = [face, lights.below, hand.element, tray, buttonPanel(build, signal)];
  const element = h(`section.device.${look}`, { "aria-label": "Virtual board" }, parts);
  live.follow("lights", signal, lights.show);

  /** @param {Element | undefined} stop */
  function setTabStop(stop) {
    for (const cell of cells) cell.tabIndex = cell === stop ? 0 : -1;
  }

  /** @param {KeyboardEvent} event @param {number} cell */
  function moveFocus(event, cell) {
    if (event.key in STEPS) event.preventDefault();
    cells[cell + STEPS[event.key]]?.focus(); // A cell that is not in use takes none.
  }

  /** @param {PointerEvent} start @param {number | undefined} seat @param {string} lift */
  function beginDrag(start, seat, lift) {
    dragged = false;
    if (seat === undefined || live.state?.pieces.held || start.button) return;
    const ending = new AbortController();
    const ghost = h(".ghost", { "--size": `${cells[0].offsetWidth}px` }, token(seat));
    /** @param {PointerEvent} event */
    function follow({ clientX: x, clientY: y }) {
      if (!dragged && Math.hypot(x - start.clientX, y - start.clientY) > DRAG_PIXELS) {
        dragged = true;
        element.classList.add("dragging");
        document.body.append(ghost);
        command(lift);
      }
      ghost.style.translate = `${x}px ${y}px`;
    }
    /** @param {PointerEvent} event */
    function end(event) {
      ending.abort();
      ghost.remove();
      element.classList.remove("dragging");
      const { clientX: x, clientY: y } = event.type === "pointerup" ? event : start;
      const cell = document.elementFromPoint(x, y)?.closest(".cell:enabled");
      if (dragged) command(`drop ${cell?.getAttribute("data-cell") ?? "off"}`);
      setTimeout(() => (dragged = false)); // After the click that follows a drag.
    }
    addEventListener("pointermove", follow, { signal: ending.signal });
    addEventListener("pointerup", end, { signal: ending.signal });
    addEventListener("pointercancel", end, { signal: ending.signal });
  }

  /** @param {Sent.PageState} state */
  function showCells({ pieces: { placed, held }, surface: { labels }, picked }) {
    if (!isStale(grid, placed, held, labels, picked)) return;
    for (const [at, cell] of cells.entries()) {
      const lifted = held?.[0] === at;
      const seat = lifted ? held[1] : placed[at];
      const owner = player(seat)?.seat_name;
      const whose = owner ? `, ${owner}'s piece${lifted ? ", lifted" : ""}` : "";
      cell.disabled = !(at in labels) || !build.has_cells;
      cell.ariaHidden = String(cell.disabled);
      cell.ariaLabel = `${labels[at] ?? ""}${whose}`;
      cell.classList.toggle("lifted", lifted);
      cell.classList.toggle("picked", at in labels && picked.includes(at));
      // A finger that is dragging a piece loses hold if what it first touched is replaced.
      if (isStale(cell, labels[at], owner))
        fill(cell, h("small", labels[at]), owner && token(seat));
    }
    const usable = cells.filter((cell) => !cell.disabled);
    setTabStop(
      usable.find((cell) => cell === document.activeElement) ?? cells[picked[0]] ?? usable[0],
    );
  }

  /** The pieces that are not on the board. @param {Sent.Pieces} pieces */
  function showTray({ spare, held }) {
    if (!isStale(tray, spare, held)) return;
    const hadFocus = tray.contains(document.activeElement);
    tray.hidden = !spare.length;
    const piles = spare.map((length, seat) => {
      const take = `take ${"abcd"[seat]}`;
      const pile = h("button.pile", {
        "aria-label": `Take one of ${player(seat)?.seat_name}'s ${length} spare pieces`,
        onclick: () => dragged || command(held ? "drop off" : take),
        onpointerdown: (event) => beginDrag(event, seat, take),
      });
      const tokens = Array.from({ length }, () => token(seat));
      return length > 0 && fill(pile, tokens);
    });
    const middle = held
      ? h("button.off", { onclick: () => command("drop off") }, "Put it off the board")
      : h("small", "Drag or click the pieces");
    fill(tray, h("span", piles[0]), middle, h("span", piles.slice(1)));
    if (hadFocus) cells.find((cell) => cell.tabIndex === 0)?.focus();
  }

  const keys = note(
    "The keys ",
    build.buttons.map((name) => [h("kbd", name[0].toUpperCase()), " "]),
    "press the four buttons. ",
    build.has_pad && "The arrow keys are the pad.",
    build.has_cells && "On the board, the arrow keys and Enter work the cells.",
  );

  const [legend, sound] = [legendCard(keys), buzzer(signal)];

  /** @param {Sent.PageState} state */
  function show(state) {
    showCells(state);
    showTray(state.pieces);
    hand.show(state.hand);
    sound(isOn("sound") ? state.tone : 0);
    legend.show(state.card);
    const marks = state.card?.overlay;
    if (isStale(overlay, marks)) fill(overlay, marks && drawing(marks));
  }
  return { element, legend: legend.element, show };
}
