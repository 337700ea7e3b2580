// The page's one way to its Python. No other module may fetch, or give an address under api/.

import { h, onSite, saveAs, toast } from "./dom.js";

/** @type {Edge} */
const edge = await (onSite ? import("../site/edge.js") : import("./server.js"));

/** @param {string} path @param {RequestInit} [options] */
async function request(path, options) {
  const response = await edge.request(path, options);
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** The caller names the answer's type.
 * @type {<T>(path: string, signal?: AbortSignal) => Promise<T>} */
export async function get(path, signal) {
  return (await request(path, { signal })).json();
}

/** @type {(path: string, body?: object, options?: RequestInit) => Promise<string | null>} */
export async function post(path, body = {}, options = {}) {
  const headers = { "Content-Type": "application/json" };
  const sending = { method: "POST", headers, body: JSON.stringify(body), ...options };
  return (await request(path, sending)).json();
}

/** @type {<T>(path: string, file: Blob) => Promise<T>} */
export async function postFile(path, file) {
  return (await request(path, { method: "POST", body: file })).json();
}

/** Why a request failed. @param {unknown} error */
export function why(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {string} path @param {string} name */
export async function download(path, name) {
  saveAs(await (await request(path)).blob(), name);
}

/** A picture that adds nothing to the words beside it. @param {string} path */
export function image(path) {
  const element = h("img", { alt: "", onload: () => URL.revokeObjectURL(element.src) });
  request(path).then(async (answer) => (element.src = URL.createObjectURL(await answer.blob())));
  return element;
}

/** The live state and the lights. It fires "state" and "lights". */
class Live extends EventTarget {
  /** @type {Sent.PageState | undefined} With no board, there never is one. */
  state;
  /** @type {Uint8Array | undefined} */
  lights;
  stopped = false;

  /** @param {string | Uint8Array} data */
  hear(data) {
    /** @type {Sent.Refusal | Sent.PageState | null} Of a state, only what has changed. */
    const news = typeof data === "string" ? JSON.parse(data) : null;
    if (news && "refusal" in news) return toast(news.refusal);
    if (news) this.state = { ...this.state, ...news };
    else if (typeof data !== "string") this.lights = data;
    this.dispatchEvent(new Event(news ? "state" : "lights"));
  }

  stop() {
    this.stopped = true;
    this.dispatchEvent(new Event("state"));
  }

  /** Call `listener` now, if there is anything to tell, and at each change until `signal` aborts.
   * @template {"state" | "lights"} Name @param {Name} name @param {AbortSignal} signal
   * @param {(value: NonNullable<Live[Name]>) => void} listener */
  follow(name, signal, listener) {
    const tell = () => this[name] && listener(this[name]);
    this.addEventListener(name, tell, { signal });
    tell();
  }

  /** @param {object} message */
  send(message) {
    edge.send(JSON.stringify(message));
  }
}

export const live = new Live();
edge.listen(live.hear.bind(live), live.stop.bind(live));
