// What the site adds to the page: the choice of a board, the Build view, and saving all games.

import { download, get, live, postFile } from "../static/api.js";
import { card, fill, h, isStale, note, options, toast } from "../static/dom.js";
import { connect } from "./connect.js";
import { boardAddress, chosenBoard, facts, USB } from "./facts.js";
import { keepOffline } from "./offline.js";
import { cable } from "./serial.js";

export { build } from "./build.js";

const MOST_BYTES = 64 << 20;
const ONLY_HERE =
  "Your games are kept in this browser alone, and a browser may clear them. Save a copy now and then.";

/** Above the game: which board this is, and the way to another.
 * @param {AbortSignal} signal */
export function boardChooser(signal) {
  const builds = facts.builds.map(({ name }) => [name, `Virtual ${name}`]);
  const choices = options([...builds, [USB, "My own board, by USB"]], chosenBoard);
  const select = h("select", { "aria-label": "Board", onchange }, choices);
  const about = h("p.quiet.small", facts.builds.find(({ name }) => name === chosenBoard)?.title);
  const trouble = h("div", { role: "status" });
  const port = h("button", { onclick: () => connect("#/play") }, "Choose its port");

  function onchange() {
    const name = select.value;
    select.value = chosenBoard; // For whoever comes back, or chooses no port.
    if (name === USB) connect("#/play");
    else location.href = boardAddress(name);
  }

  function show() {
    port.hidden = chosenBoard !== USB || Boolean(live.state?.connected);
    if (isStale(trouble, cable.trouble))
      fill(trouble, cable.trouble && h("p.notice", cable.trouble));
  }
  cable.addEventListener("change", show, { signal });
  live.addEventListener("state", show, { signal });
  show();
  return h(
    ".board-chooser",
    h("label", h("span", { "aria-hidden": "true" }, "Board "), select),
    port,
    about,
    trouble,
  );
}

/** Resolves to lines that say what came of it. One byte past the limit is enough to be refused.
 * @param {File} file @returns {Promise<string[]>} */
export function bringBack(file) {
  return postFile("backup", file.slice(0, MOST_BYTES + 1));
}

/** @param {File} file */
export function isBackup(file) {
  return /\.zip$/i.test(file.name);
}

/** @param {(files: Iterable<File>) => Promise<unknown>} add */
export function backupCard(add) {
  navigator.storage?.persist();
  const input = h("input", { type: "file", accept: ".zip", hidden: true });
  input.onchange = () => add(input.files ?? []).finally(() => (input.value = ""));
  const save = () => download("backup", "ludolux-games.zip");
  const buttons = [
    h("button", { onclick: save }, "Save all games"),
    h("button", { onclick: () => input.click() }, "Bring them back"),
    input,
  ];
  return card("Keep a copy", note(ONLY_HERE), h(".actions", buttons));
}

/** @param {string} path A game's, under api/. */
export function linkButton(path) {
  const field = h("input.link", { readonly: true, hidden: true, "aria-label": "The link" });
  async function onclick() {
    const home = new URL(".", location.href);
    field.value = `${home}#/replay/${await get(`${path}/link`)}`;
    field.hidden = false;
    field.select();
    // Without HTTPS there is no clipboard, and the field has the link.
    await navigator.clipboard?.writeText(field.value);
    if (navigator.clipboard) toast("The link is copied. It holds the whole game.");
  }
  return [h("button", { onclick }, "Copy a link"), field];
}

if (live.state) keepOffline();
else live.addEventListener("state", keepOffline, { once: true });
