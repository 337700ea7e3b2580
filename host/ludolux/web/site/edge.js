// What api.js talks to on the site: a worker, in place of the server.

import { fill, find, h } from "../static/dom.js";
import { chosenBoard, facts, USB } from "./facts.js";
import { carry } from "./serial.js";

const TAKEN = "Your game and your library have moved to the newer tab. Nothing is lost.";
const BLOCKED = "Ludolux is open in another tab. If this one doesn't go on, close that one.";
const UNKEPT = "This browser is not keeping your games. Save them from the library before you go";

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const { port1: port, port2: theirs } = new MessageChannel();
worker.postMessage(chosenBoard, [theirs]);
worker.addEventListener("error", () => stop("Ludolux could not start", "A script did not load."));
// A page that the browser has put by would wake with files that are out of date.
addEventListener("pageshow", (event) => event.persisted && location.reload());

/** @param {ToWorker} message @param {MessagePort[]} ports */
const tell = (message, ...ports) => port.postMessage(message, ports);
const tellSight = () => tell({ inSight: !document.hidden });
document.addEventListener("visibilitychange", tellSight);
tellSight();
const cable = chosenBoard === USB ? carry(tell) : null;
const bar = /** @type {HTMLProgressElement} */ (find(".loading progress"));
const unkept = h("p.notice.unkept", { role: "alert" });
let loaded = 0;

/** @param {string} title @param {string} words */
function stop(title, words, again = "Try again") {
  if (document.querySelector("dialog.stopped")) return;
  const button = h("button.primary", { onclick: () => location.reload() }, again);
  const content = h(
    "form",
    { method: "dialog" },
    h("h2", title),
    h("p", words),
    h(".actions", button),
  );
  const dialog = h(
    "dialog.stopped",
    { closedby: "none", onclose: () => dialog.showModal() },
    content,
  );
  document.body.append(dialog);
  dialog.showModal();
  cable?.stop();
}

/** @type {Edge["listen"]} */
export function listen(hear) {
  /** @param {MessageEvent<FromWorker>} event */
  port.onmessage = ({ data }) => {
    if (data.line) hear(data.line);
    else if (data.toBoard) cable?.write(data.toBoard);
    else if (data.loaded) {
      loaded += data.loaded;
      bar.value = (0.9 * loaded) / facts.python_bytes; // Starting it is the rest.
    } else if (data.blocked) fill(find(".loading [role=status]") ?? h("p"), BLOCKED);
    else if (data.taken) stop("Ludolux is open in another tab", TAKEN, "Carry on here");
    else if (data.failed) stop("Ludolux could not go on", data.failed);
    else if (data.unkept !== undefined) {
      if (data.unkept) find("main").before(fill(unkept, `${UNKEPT}. (${data.unkept})`));
      else unkept.remove();
    }
  };
}

/** @type {Edge["send"]} */
export function send(line) {
  tell({ line });
}

/** @type {Edge["request"]} */
export async function request(target, { method = "GET", body, signal } = {}) {
  const bytes = new Uint8Array(await new Response(body).arrayBuffer());
  const { port1, port2 } = new MessageChannel();
  tell({ request: { method, target, body: bytes } }, port2);
  const { data } = await new Promise((resolve) => (port1.onmessage = resolve));
  port1.close();
  signal?.throwIfAborted();
  return new Response(data.bytes, { status: data.status, headers: { "Content-Type": data.type } });
}
