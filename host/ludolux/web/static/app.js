// The frame round every view: the address, the connection light and the colour scheme.

import { get, live } from "./api.js";
import { fill, h, toast, whenChanged } from "./dom.js";
import { libraryView } from "./library.js";
import { phonesView } from "./phones.js";
import { playView } from "./play.js";
import { replayView } from "./replay.js";
import { rulesView } from "./rules.js";

const VIEWS = {
  play: playView,
  phones: phonesView,
  library: libraryView,
  replay: replayView,
  rules: rulesView,
};
const main = document.querySelector("main");
let leaving = new AbortController();

async function route(setup) {
  const [name, ...parts] = location.hash.slice(2).split("/");
  if (!Object.hasOwn(VIEWS, name)) return location.replace(`#/${setup.home}`);
  leaving.abort();
  document.querySelector("dialog")?.close("");
  const { signal } = (leaving = new AbortController());
  for (const link of document.querySelectorAll(".masthead nav a")) {
    link.ariaCurrent = link.hash === `#/${name}` ? "page" : null;
  }
  const moved = main.dataset.view;
  main.dataset.view = name;
  try {
    await VIEWS[name](main, { setup, signal }, ...parts.map(decodeURIComponent));
  } catch (error) {
    if (signal.aborted) return;
    fill(
      main,
      h(
        "section.card.empty",
        null,
        h("h1", null, "This can't be shown"),
        h("p", null, error.message),
      ),
    );
  }
  if (moved && !signal.aborted) {
    main.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}

function chooseTheme(theme) {
  if (theme) document.documentElement.dataset.theme = theme;
}

const memory = navigator.cookieEnabled ? localStorage : null; // Blocking cookies makes it throw.
chooseTheme(memory?.getItem("theme"));
document.getElementById("theme").addEventListener("click", () => {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const theme = (document.documentElement.dataset.theme ?? system) === "dark" ? "light" : "dark";
  memory?.setItem("theme", theme);
  chooseTheme(theme);
});

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  if (event.reason.name !== "AbortError") toast(event.reason.message);
});

const showConnection = whenChanged(({ words, connected }) => {
  const element = document.getElementById("connection");
  element.textContent = words;
  element.classList.toggle("on", connected);
});
live.follow("state", ({ stopped, connection }) => {
  showConnection(stopped ? { words: "Ludolux has stopped", connected: false } : connection);
});
live.connect();

const setup = await get("setup");
document.querySelector("a[href='#/phones']").hidden = !setup.shared;
addEventListener("hashchange", () => route(setup));
route(setup);
