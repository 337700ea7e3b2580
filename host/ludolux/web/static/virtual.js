// The virtual board: its cells, pieces and buttons. They close and open its switches.

import { live } from "./api.js";
import { drawing, fill, h, isTyping, whenChanged } from "./dom.js";
import { boardLights } from "./lights.js";
import { rack } from "./rack.js";

const BUTTONS = { back: "b", menu: "m", peek: "p", ok: "o" };
const PAD = { up: "ArrowUp", left: "ArrowLeft", right: "ArrowRight", down: "ArrowDown" };
const ARROWS = { up: "↑", left: "←", right: "→", down: "↓" };
const STEPS = { ArrowUp: -10, ArrowLeft: -1, ArrowRight: 1, ArrowDown: 10 };
const DRAG_PIXELS = 6;

export function command(...commands) {
  live.send({ commands });
}

export class VirtualBoard {
  constructor({ virtual: build }, signal) {
    this.build = build;
    this.hasPad = build.buttons.includes("up");
    this.cells = build.cells.map(({ name }, cell) => this.makeCell(cell, name));
    const lights = boardLights(build, this.cells);
    this.rack = rack(lights.lamps);
    const grid = h(
      ".cells",
      {
        role: "group",
        "aria-label": "The board's cells",
        onkeydown: (event) => this.moveFocus(event),
      },
      this.cells,
    );
    this.tray = h(".tray");
    this.legend = h("section.card.legend");
    this.element = h(
      `section.device.${build.input}.${lights.look}${build.width > 2 * build.height ? ".wide" : ""}`,
      { "aria-label": "Virtual board" },
      h(".face", { "--columns": build.width, "--rows": build.height }, lights.behind, grid),
      lights.below,
      this.rack.element,
      this.tray,
      this.makeButtons(signal),
    );
    live.follow("lights", lights.show, signal);
  }

  makeCell(cell, name) {
    return h("button.cell", {
      "data-cell": name,
      onclick: () => this.dragged || this.choose(cell),
      onpointerdown: (event) =>
        this.beginDrag(event, this.table.pieces[cell], `lift ${name}`),
      onfocus: () => this.cells.forEach((other, at) => (other.tabIndex = at === cell ? 0 : -1)),
    });
  }

  /** A click: with real pieces it lifts or drops one, and otherwise it is a touch. */
  choose(cell) {
    if (this.build.has_cells) command(this.build.cells[cell].name);
  }

  moveFocus(event) {
    const next = this.cells[this.cells.indexOf(event.target) + STEPS[event.key]];
    if (event.key in STEPS) event.preventDefault();
    if (next && !next.disabled) next.focus();
  }

  beginDrag(start, seat, lift) {
    this.dragged = false;
    if (seat === undefined || this.table.held || start.button) return;
    const ending = new AbortController();
    const ghost = h(".ghost", { "--size": `${this.cells[0].offsetWidth}px` }, this.token(seat));
    const on = (name, listener) => addEventListener(name, listener, { signal: ending.signal });
    on("pointermove", ({ clientX: x, clientY: y }) => {
      if (!this.dragged && Math.hypot(x - start.clientX, y - start.clientY) > DRAG_PIXELS) {
        this.dragged = true;
        this.element.classList.add("dragging");
        document.body.append(ghost);
        command(lift);
      }
      ghost.style.translate = `${x}px ${y}px`;
    });
    const end = ({ clientX: x, clientY: y, type }) => {
      ending.abort();
      ghost.remove();
      this.element.classList.remove("dragging");
      const target = type === "pointerup" ? document.elementFromPoint(x, y) : start.target;
      if (this.dragged) command(`drop ${target?.closest(".cell:enabled")?.dataset.cell ?? "off"}`);
      setTimeout(() => (this.dragged = false)); // After the click that follows a drag.
    };
    on("pointerup", end);
    on("pointercancel", end);
  }

  token(seat) {
    return h("span.piece", { "aria-hidden": "true" }, drawing(this.players[seat].token));
  }

  /** Each button is down for as long as the pointer or its key is, so that it can be held. */
  makeButtons(signal) {
    const keys = { ...BUTTONS, ...(this.hasPad && PAD) };
    const buttons = {};
    const set = (name, down) => {
      if (buttons[name].classList.contains("sunk") === down) return;
      buttons[name].classList.toggle("sunk", down);
      command(`${down ? "push" : "release"} ${name}`);
    };
    for (const [name, key] of Object.entries(keys)) {
      const release = () => set(name, false);
      const byKey = (event) => {
        if (![" ", "Enter"].includes(event.key)) return;
        event.preventDefault();
        set(name, event.type === "keydown");
      };
      buttons[name] = h(
        `button.push.${name}`,
        {
          "aria-label": name.toUpperCase(),
          "aria-keyshortcuts": key,
          onpointerdown: (event) => event.button || set(name, true),
          onpointerup: release,
          onpointerleave: release,
          onpointercancel: release,
          onblur: release,
          onkeydown: byKey,
          onkeyup: byKey,
          onclick: (event) => event.detail || command(name), // A screen reader sends only the click.
          oncontextmenu: (event) => event.preventDefault(),
        },
        ARROWS[name] ?? [h("u", null, name[0].toUpperCase()), name.slice(1).toUpperCase()],
      );
    }
    const onKey = (event) => {
      const name = Object.keys(keys).find(
        (each) => keys[each].toLowerCase() === event.key.toLowerCase(),
      );
      if (!name || (event.type === "keydown" && (isTyping(event) || !this.element.offsetParent)))
        return;
      event.preventDefault();
      set(name, event.type === "keydown");
    };
    const releaseAll = () => Object.keys(keys).forEach((name) => set(name, false));
    for (const type of ["keydown", "keyup"]) addEventListener(type, onKey, { signal });
    addEventListener("blur", releaseAll, { signal });
    signal.addEventListener("abort", releaseAll);
    const group = (kind, names) =>
      h(
        `.${kind}`,
        null,
        Object.keys(names).map((name) => buttons[name]),
      );
    return h(
      ".controls",
      null,
      this.hasPad && group("cross", PAD),
      group("pushes", BUTTONS),
    );
  }

  show({ table, surface, advice, game, hand }) {
    this.table = table;
    this.players = game?.scene.players ?? [];
    this.showCells({
      pieces: table.pieces,
      held: table.held,
      labels: surface.labels,
      picked: advice.cells,
    });
    this.showTray({ spare: table.spare, held: table.held });
    this.showLegend(surface.legend);
    this.rack.show(hand);
  }

  showCells = whenChanged(({ pieces, held, labels, picked }) => {
    this.cells.forEach((element, cell) => {
      const lifted = held?.cell === cell;
      const seat = lifted ? held.seat : pieces[cell];
      const whose =
        this.players[seat] && `${this.players[seat].seat_name}'s piece${lifted ? ", lifted" : ""}`;
      element.disabled = !(cell in labels) || !this.build.has_cells;
      element.ariaLabel = [labels[cell] ?? "Unused", whose].filter(Boolean).join(", ");
      element.classList.toggle("lifted", lifted);
      element.classList.toggle("picked", picked.includes(cell));
      // A finger that is dragging a piece loses hold if what it first touched is replaced.
      if (element.dataset.shows === `${labels[cell]} ${whose && seat}`) return;
      element.dataset.shows = `${labels[cell]} ${whose && seat}`;
      fill(element, h("small", null, labels[cell]), whose && this.token(seat));
    });
    const usable = this.cells.filter((element) => !element.disabled);
    const stop =
      usable.find((element) => element === document.activeElement) ??
      this.cells[picked[0]] ??
      usable[0];
    for (const element of this.cells) element.tabIndex = element === stop ? 0 : -1;
  });

  /** The pieces that are not on the board. */
  showTray = whenChanged(({ spare, held }) => {
    const hadFocus = this.tray.contains(document.activeElement);
    this.tray.hidden = !spare.length;
    const piles = spare.map(
      (count, seat) =>
        count > 0 &&
        this.players[seat] &&
        h(
          "button.pile",
          {
            "aria-label": `Take one of ${this.players[seat].seat_name}'s ${count} spare pieces`,
            onclick: () => this.dragged || command(held ? "drop off" : `take ${"abcd"[seat]}`),
            onpointerdown: (event) => this.beginDrag(event, seat, `take ${"abcd"[seat]}`),
          },
          Array.from({ length: count }, () => this.token(seat)),
        ),
    );
    const middle = held
      ? h("button.off", { onclick: () => command("drop off") }, "Put it off the board")
      : h("small", null, "Drag or click the pieces");
    fill(this.tray, h("span", null, piles[0]), middle, h("span", null, piles.slice(1)));
    if (hadFocus) this.cells.find((element) => element.tabIndex === 0)?.focus();
  });

  showLegend = whenChanged((lines) =>
    fill(
      this.legend,
      h("h2", null, "Reading the lights"),
      h(
        "ul",
        null,
        lines.map((words) => h("li", null, words)),
      ),
      h(
        "p.quiet.small",
        null,
        "The keys ",
        Object.values(BUTTONS).map((key) => [h("kbd", null, key.toUpperCase()), " "]),
        "press the four buttons. Hold MENU for a hint. ",
        this.hasPad && "The arrow keys are the pad.",
        this.build.has_cells && "On the board, the arrow keys and Enter work the cells.",
      ),
    ),
  );
}
