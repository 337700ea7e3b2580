// The rules of each game, with pictures.

import { get } from "./api.js";
import { drawing, fill, h } from "./dom.js";

export async function rulesView(main, { setup, signal }, name = setup.games[0].name) {
  const rules = await get(`rules/${encodeURIComponent(name)}`, signal);
  document.title = `How to play ${rules.title} · Ludolux`;
  fill(
    main,
    h(
      "nav.tabs",
      { "aria-label": "Games" },
      setup.games.map((game) =>
        h(
          "a",
          { href: `#/rules/${game.name}`, "aria-current": game.name === name && "page" },
          game.title,
        ),
      ),
    ),
    h(".title", null, h("h1", null, `How to play ${rules.title}`), h("p.lead", null, rules.aim)),
    h(".stack", null, rules.chapters.map(chapter)),
  );
}

export function chapter({ title, paragraphs, figures, decided }) {
  return h(
    "section.card.chapter",
    null,
    h(
      "div",
      null,
      h("h2", null, title),
      paragraphs.map((words) => h("p", null, words)),
      decided.length > 0 &&
        h(
          ".decided",
          null,
          h("h3", null, "Decided here, where the rulebook is silent"),
          h(
            "ul",
            null,
            decided.map((words) => h("li", null, words)),
          ),
        ),
    ),
    figures.length > 0 &&
      h(
        ".figures",
        null,
        figures.map(({ picture, caption }) =>
          h("figure", null, drawing(picture), h("figcaption", { "aria-hidden": "true" }, caption)),
        ),
      ),
  );
}
