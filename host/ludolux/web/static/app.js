// The frame round every view: the address, the connection light and the colour scheme.

import { get, live, why } from "./api.js";
import { fill, find, h, isStale, memory, remember, toast } from "./dom.js";
import { library } from "./library.js";
import { openRecords } from "./opening.js";
import { phones } from "./phones.js";
import { play } from "./play.js";
import { replay } from "./replay.js";
import { rules } from "./rules.js";
import { site } from "./site.js";

/** @type {Record<string, (view: View, ...parts: string[]) => unknown>} */
const VIEWS = { play, phones, library, replay, rules, ...(site && { build: site.build }) };
const STOPPED =
  "Ludolux has stopped. Your games are saved. Start it again, and open the address that it gives.";
const [main, root] = [find("main"), find("html")];
const stopped = h("p.notice.outage", { role: "alert" }, STOPPED);
let leaving = new AbortController();

async function route() {
  const [name, ...parts] = location.hash.slice(2).split("/");
  if (!Object.hasOwn(VIEWS, name)) return location.replace(`#/${setup.home}`);
  leaving.abort();
  document.querySelector("dialog")?.close("");
  leaving = new AbortController();
  const [signal, moved, place] = [leaving.signal, main.dataset.view, history.state];
  for (const link of find(".masthead nav").querySelectorAll("a")) {
    link.ariaCurrent = link.hash === `#/${name}` ? "page" : null;
  }
  main.dataset.view = name;
  showConnection();
  try {
    await VIEWS[name]({ main, setup, signal }, ...parts.map(decodeURIComponent));
  } catch (error) {
    if (signal.aborted) return;
    fill(main, h("section.card.empty", h("h1", "This can't be shown"), h("p", why(error))));
  }
  if (signal.aborted) return;
  const left = [...main.querySelectorAll("a")].find((link) => link.hash === place?.link);
  if (moved) (left ?? main).focus({ preventScroll: true });
  scrollTo(0, place?.top ?? 0);
  addEventListener("scrollend", () => remember({ top: scrollY }), { signal });
}

/** So that Back returns to the same place, with the focus on the link that led away.
 * @param {MouseEvent} event */
function notePlace({ target }) {
  const link = target instanceof Element && target.closest("a");
  if (link) remember({ top: scrollY, link: link.hash });
}

function connectionWords() {
  if (live.stopped) return "Ludolux has stopped";
  if (!live.state) return setup.has_board ? "" : "No board";
  if (!live.state.connected) return "Board not connected";
  return setup.virtual ? "Virtual board" : "Board connected";
}

function showConnection() {
  const element = find("#connection");
  element.classList.toggle("on", Boolean(live.state?.connected && !live.stopped));
  // The site, and the view of the game, say so themselves.
  if (!live.stopped || site || main.dataset.view === "play") stopped.remove();
  else if (!stopped.isConnected) main.before(stopped);
  if (isStale(element, connectionWords())) fill(element, connectionWords());
}

if (memory?.theme) root.dataset.theme = memory.theme;
find("#theme").addEventListener("click", () => {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
  memory?.setItem("theme", root.dataset.theme);
});

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  if (event.reason.name !== "AbortError") toast(event.reason.message);
});

/** @type {Sent.Setup} */
const setup = await get("setup");
find("a[href='#/phones']").hidden = !setup.shared;
live.addEventListener("state", showConnection);
showConnection();
history.scrollRestoration = "manual"; // A view is too short for it until it has loaded.
addEventListener("click", notePlace);
addEventListener("hashchange", route);
openRecords();
route();
