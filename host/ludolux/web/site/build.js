// The Build view: each build's parts and wiring, and its firmware.

import { download, live } from "../static/api.js";
import { card, each, fill, h, isStale, note, saveAs, tabs } from "../static/dom.js";
import { counted } from "../static/parts.js";
import { connect } from "./connect.js";
import { boardAddress, chosenBoard, facts, USB } from "./facts.js";
import { cable, NO_SERIAL } from "./serial.js";

const STEPS = [
  "Hold the Pico's BOOTSEL button while you plug it in. A drive appears.",
  "Drag the file onto that drive.",
  "Wait until the drive goes. The board then starts by itself.",
];
const REPLACES = "The firmware below replaces its games, settings and wiring.";

/** @param {View} view */
export async function build({ main, signal }, name = facts.first_build) {
  const chosen = facts.builds.find((one) => one.name === name);
  if (!chosen) throw new Error("There is no such build.");
  document.title = `Build ${name} · Ludolux`;
  const kit = await fetch(`kits/${name}/kit.html`, { signal });
  if (!kit.ok) throw new Error(`The kit's page gives error ${kit.status}.`);
  const { body } = new DOMParser().parseFromString(await kit.text(), "text/html");
  const builds = tabs(
    "Builds",
    facts.builds.map((one) => [one.name, `#/build/${one.name}`, one === chosen]),
  );
  const title = h(".title", h("h1", `Build ${name}`), h("p.lead", `${chosen.title}.`));
  const tryIt = h("a.button", { href: boardAddress(name) }, "Try it as a virtual board");
  const beside = h(".stack", tryIt, rescueCard(name, signal), firmwareCard(chosen));
  fill(main, builds, title, h(".columns.build", beside, h("article.card.kit", [...body.children])));
}

/** @param {Sent.SiteBuild} build */
function firmwareCard({ name, uf2 }) {
  if (!uf2) {
    const command = h("code", `ludolux flash --board ${name}`);
    const instead = h("p", "With Ludolux on your computer, ", command, " installs it.");
    return card("The firmware", h("p.notice", facts.missing), instead);
  }
  const licence = h("a", { href: "firmware/MicroPython-licence.txt" }, "its licence");
  return card(
    "The firmware",
    h("a.button.primary", { href: uf2, onclick: save }, `Download ludolux-${name}.uf2`),
    h("ol", each("li", STEPS)),
    note(`The file holds ${facts.image}, under `, licence, "."),
  );
}

/** A link's own download would pass the offline copy by. @param {MouseEvent} event */
async function save(event) {
  event.preventDefault();
  const { href } = /** @type {HTMLAnchorElement} */ (event.currentTarget);
  const file = await fetch(href);
  if (!file.ok) throw new Error(`The file gives error ${file.status}.`);
  saveAs(await file.blob(), href.split("/").at(-1) ?? "");
}

/** @param {string} name @param {AbortSignal} signal */
function rescueCard(name, signal) {
  const status = h(".stack", { role: "status" });
  const onclick = () => connect(`#/build/${name}`);
  const start = h("button", { onclick }, "Fetch its games first");
  const saveAll = h(
    "button",
    { onclick: () => download("backup", "ludolux-games.zip") },
    "Save all games",
  );

  function show() {
    const { connected, synced, fetched = 0, warnings = [] } = live.state ?? {};
    start.hidden = Boolean(connected);
    if (!isStale(status, connected, synced, fetched, warnings, cable.trouble)) return;
    let words = "Waiting for the board. Plug it in without holding BOOTSEL.";
    if (connected) words = `Fetching: ${counted(fetched, "game")} so far…`;
    if (connected && synced && warnings.length) words = "The fetch has ended, with a warning.";
    else if (connected && synced)
      words = "This browser has all its games. Save them as a file too.";
    const troubles = each("p.notice", [...warnings, cable.trouble].filter(Boolean));
    fill(status, h("p", words), troubles, connected && synced && saveAll);
  }

  if (chosenBoard === USB) {
    cable.addEventListener("change", show, { signal });
    live.follow("state", signal, show);
  }
  const rescue = navigator.serial ? [status, start] : h("p", NO_SERIAL);
  return card("A used Pico?", h("p.notice", REPLACES), rescue);
}
