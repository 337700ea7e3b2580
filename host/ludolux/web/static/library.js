// The library: its three tabs, which are the games, who is winning and the bin.

import { get } from "./api.js";
import { fill, h, tabs } from "./dom.js";
import { gamesTab } from "./library-games.js";
import { place } from "./library-parts.js";
import { statsTab } from "./library-stats.js";

const TABS = { games: "Games", stats: "Who is winning?", bin: "Bin" };

/** @param {View} view */
export async function library(view) {
  document.title = "Library · Ludolux";
  const tab = Object.hasOwn(TABS, place().tab) ? place().tab : "games";
  const count = h("p.quiet", { role: "status" });
  const links = tabs(
    "Parts of the library",
    Object.entries(TABS).map(([name, words]) => [words, `#/library/${name}`, name === tab]),
  );
  const content = (tab === "stats" ? statsTab : gamesTab)({ ...view, count, tab });
  await showProgress(view, content);
  const element = await content;
  view.signal.throwIfAborted();
  fill(view.main, h(".title.library-title", h("h1", "Library"), count, links), element);
}

/** The first listing of a large library takes a while. Resolves when `work` has ended.
 * @param {View} view @param {Promise<unknown>} work */
async function showProgress({ main, signal }, work) {
  const ended = Promise.allSettled([work]);
  const pause = () => new Promise((resolve) => setTimeout(resolve, 400));
  while (!(await Promise.race([ended, pause()]))) {
    /** @type {Sent.Progress} */
    const { done, total } = await get("library/progress", signal);
    if (!total) continue;
    const words = `Reading new games: ${done.toLocaleString()} of ${total.toLocaleString()}`;
    const bar = h("progress", { value: done, max: total, "aria-label": words });
    fill(main, h("section.card.empty", h("p", words), bar));
  }
}
