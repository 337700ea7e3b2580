// The game's card for this build, which its kit prints too: a turn, the buttons and the lights.

import { fill, h, isStale, ornament } from "./dom.js";

/** @param {Sent.CardEntry} entry */
function row({ term, words, colour, rhythm, picture }) {
  const lamp = colour && h(`span.lamp.${rhythm}`, { "--light": colour, "aria-hidden": "true" });
  if (!term) return h("dd.whole", words);
  return h("div", h("dt", lamp, picture && ornament("mark", picture), term), h("dd", words));
}

/** @param {Node} keys How the keyboard works the board. */
export function legendCard(keys) {
  const element = h("section.card.legend");
  /** @param {Sent.Card | null} card */
  function show(card) {
    if (!isStale(element, card)) return;
    const sections = card?.sections.map(([title, entries]) => [
      h("h3", title),
      h("dl", entries.map(row)),
    ]);
    fill(element, h("h2", "How to play on this board"), h("p", card?.aim), sections, keys);
  }
  return { element, show };
}
