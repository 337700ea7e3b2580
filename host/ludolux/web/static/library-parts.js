// What the library's tabs share: filters that live in the address, and what to say of no result.

import { why } from "./api.js";
import { fill, h, options } from "./dom.js";

/** The address is like #/library/games?player=Light&sort=oldest. */
export function place() {
  const [, tab, query] = /^#\/library\/?([a-z]*)\??(.*)/.exec(location.hash) ?? [];
  return { tab, query: new URLSearchParams(query) };
}

/** A form that starts as the address says, writes each change there, and then calls `changed`.
 * @param {Tab} tab @param {Content} fields @param {() => void} changed */
export function filterForm({ tab, setup }, fields, changed) {
  const games = [["", "Every game"], ...setup.games.map((game) => [game.name, game.title])];
  const first = [choice("game", "Game", games), choice("rules", "Rules")];
  const form = h("form.filters", { "aria-label": "Filters" }, first, fields);
  const inputs = [...form.querySelectorAll("select"), ...form.querySelectorAll("input")];
  for (const input of inputs) {
    const value = place().query.get(input.name) ?? "";
    input.value = value;
    if (input.value !== value && "add" in input) input.add(new Option(value, value, true, true));
  }
  const query = () =>
    new URLSearchParams(
      [...new FormData(form)].flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
    );
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", () => {
    history.pushState(null, "", `#/library/${tab}${query().size ? `?${query()}` : ""}`);
    changed();
  });

  /** With only one of the library's rule sets, there is nothing to choose.
   * @param {string[][]} sets */
  function offerRules(sets) {
    offer(form.rules, [["", "Any rules"], ...sets]);
    first[1].hidden = sets.length < 2 && !form.rules.value;
  }
  return { form, query, offerRules };
}

/** @param {string} name @param {string} label @param {string[][]} pairs */
export function choice(name, label, pairs = []) {
  const select = h("select", { name, "aria-label": label }, options(pairs));
  return h("label.field", h("span", { "aria-hidden": "true" }, label), select);
}

/** Replace the options, and keep what is chosen.
 * @param {HTMLSelectElement} select @param {string[][]} pairs */
export function offer(select, pairs) {
  const chosen = select.value;
  const kept = pairs.some(([value]) => value === chosen) ? [] : [[chosen, chosen]];
  fill(select, options([...pairs, ...kept])).value = chosen;
}

export function dayFields() {
  const days = Object.entries({ since: "From", until: "To" });
  return days.map(([name, label]) => h("label.field", label, h("input", { name, type: "date" })));
}

/** A card for a list with nothing in it, which names the filters that have emptied it.
 * @param {string} tab @param {HTMLFormElement} form @param {string} title */
export function nothingMatches(tab, form, title) {
  const chosen = [...form.querySelectorAll("label")].flatMap((label) => {
    const field = label.querySelector("select") ?? label.querySelector("input");
    if (!field?.value || ["sort", "focus"].includes(field.name)) return [];
    const value = "selectedOptions" in field ? field.selectedOptions[0].text : field.value;
    return [`${label.firstChild?.textContent}: ${value}`];
  });
  const all = h("a.button", { href: `#/library/${tab}` }, "Show them all");
  return chosen.length > 0 && [h("h2", title), h("p", chosen.join(" · ")), all];
}

/** @param {unknown} error */
export function failure(error) {
  const words = why(error).replace(/^./, (letter) => letter.toUpperCase());
  return h("p.notice", words);
}
