// The virtual board's LEDs. They are driven at a small part of their range, so they are brightened.

import { h } from "./dom.js";

// The runs of LEDs that are shown under the board, from left to right.
const BELOW = { "score-a": "A's score", sticks: "Sticks", "score-b": "B's score" };
let peak = 24; // The highest level seen so far, which is shown as full light.

function brighten(levels) {
  peak = Math.max(peak, ...levels);
  return levels.map((level) => 255 * (level / peak) ** (1 / 2.2));
}

function light(element, colours, led) {
  element.style.setProperty("--light", `rgb(${colours.subarray(led * 3, led * 3 + 3).join(" ")})`);
}

/** A grid that is only the cells, at one LED each, lights the cells themselves. */
function cellLights(build, cells) {
  const paint = (colours) =>
    cells.forEach((cell, at) => light(cell, colours, build.cells[at].corner));
  return { look: "lit-cells", behind: [], paint };
}

/** Any other grid is drawn LED by LED, with the cells laid over it. */
function gridLights({ width, height, side, cell_height: high, cells: places }, cells) {
  const behind = ["glow", "dots"].map((kind) =>
    h(`canvas.${kind}`, { width, height, "aria-hidden": "true" }),
  );
  cells.forEach(({ style }, at) => {
    style.left = `${((places[at].corner % width) / width) * 100}%`;
    style.top = `${(Math.floor(places[at].corner / width) / height) * 100}%`;
    style.width = `${(side / width) * 100}%`;
    style.height = `${(high / height) * 100}%`;
  });
  const image = new ImageData(width, height);
  function paint(colours) {
    for (let led = 0; led < width * height; led++) {
      for (let channel = 0; channel < 3; channel++)
        image.data[led * 4 + channel] = Math.max(colours[led * 3 + channel], 24);
      image.data[led * 4 + 3] = 255;
    }
    for (const layer of behind) layer.getContext("2d").putImageData(image, 0, 0);
  }
  return { look: "lit-grid", behind, paint };
}

export function boardLights(build, cells) {
  const grid = (build.width * build.height === cells.length ? cellLights : gridLights)(build, cells);
  const runs = Object.entries(build.runs);
  const lamps = Object.fromEntries(
    runs.map(([name, [, length]]) => [name, Array.from({ length }, () => h("span.lamp"))]),
  );
  const groups = Object.entries(BELOW)
    .filter(([name]) => lamps[name])
    .map(([name, label]) =>
      h(".lamps", null, h("span", null, lamps[name]), h("small", null, label)),
    );
  function show(levels) {
    const colours = brighten(levels);
    grid.paint(colours);
    for (const [name, [first]] of runs)
      lamps[name].forEach((lamp, at) => light(lamp, colours, first + at));
  }
  const below = groups.length > 0 && h(".runs", { "aria-hidden": "true" }, groups);
  return { ...grid, lamps, below, show };
}
