// The virtual board's LEDs. They are driven at a small part of their range, so they are brightened.

import { h } from "./dom.js";

let peak = 24; // The highest level seen so far, which is shown as full light.

/** @param {HTMLElement} element @param {Uint8Array} colours @param {number} led */
function light(element, colours, led) {
  element.style.setProperty("--light", `rgb(${colours.subarray(led * 3, led * 3 + 3).join(" ")})`);
}

/** A grid that is only the cells, at one LED each, lights the cells themselves.
 * @param {Sent.Build} build @param {HTMLElement[]} cells */
function cellLights(build, cells) {
  /** @param {Uint8Array} colours */
  function paint(colours) {
    for (const [at, [, led]] of build.cells.entries()) light(cells[at], colours, led);
  }
  return { look: "lit-cells", behind: [], paint };
}

/** Any other grid is drawn LED by LED, with the cells laid over it.
 * @param {Sent.Build} build @param {HTMLElement[]} cells */
function gridLights({ width, height, side, cell_height, cells: places }, cells) {
  const size = { width, height, "aria-hidden": "true" };
  const behind = [h("canvas.glow", size), h("canvas.dots", size)];
  for (const [at, [, corner]] of places.entries()) {
    const { style } = cells[at];
    style.left = `${((corner % width) / width) * 100}%`;
    style.top = `${(Math.floor(corner / width) / height) * 100}%`;
    style.width = `${(side / width) * 100}%`;
    style.height = `${(cell_height / height) * 100}%`;
  }
  const image = new ImageData(width, height);
  /** @param {Uint8Array} colours */
  function paint(colours) {
    for (let led = 0; led < width * height; led++) {
      for (let channel = 0; channel < 3; channel++)
        image.data[led * 4 + channel] = Math.max(colours[led * 3 + channel], 24);
      image.data[led * 4 + 3] = 255;
    }
    for (const layer of behind) layer.getContext("2d")?.putImageData(image, 0, 0);
  }
  return { look: "lit-grid", behind, paint };
}

/** @param {Sent.Build} build @param {HTMLElement[]} cells */
export function boardLights(build, cells) {
  const oneLedEach = build.width * build.height === cells.length;
  const grid = (oneLedEach ? cellLights : gridLights)(build, cells);
  const runs = Object.entries(build.runs);
  const lamps = Object.fromEntries(
    runs.map(([name, [, length]]) => [name, Array.from({ length }, () => h("span.lamp"))]),
  );
  const [first, second] = build.sides;
  const below = { "score-a": `${first} score`, sticks: "Sticks", "score-b": `${second} score` };
  const groups = Object.entries(below)
    .filter(([name]) => lamps[name])
    .map(([name, label]) => h(".lamps", h("span", lamps[name]), h("small", label)));
  /** @param {Uint8Array} levels */
  function show(levels) {
    peak = Math.max(peak, ...levels);
    const colours = levels.map((level) => 255 * (level / peak) ** (1 / 2.2));
    grid.paint(colours);
    for (const [name, [start]] of runs)
      for (const [at, lamp] of lamps[name].entries()) light(lamp, colours, start + at);
  }
  const under = groups.length > 0 && h(".runs", { "aria-hidden": "true" }, groups);
  return { ...grid, lamps, below: under, show };
}
