// The page's one way to its Python. No other module may fetch, or give an address under api/.

import { h, toast } from "./dom.js";

const STOPPED = "Ludolux has stopped. Start it again, then open the address that it gives.";

/** @param {string} path @param {RequestInit} [options] */
async function request(path, options) {
  const response = await fetch(`/api/${path}`, options).catch((error) => {
    throw error.name === "AbortError" ? error : new Error(STOPPED);
  });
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

/** Why a request failed. @param {unknown} error */
export function why(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {string} path @param {string} name */
export async function download(path, name) {
  const href = URL.createObjectURL(await (await request(path)).blob());
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** A picture that adds nothing to the words beside it. @param {string} path */
export function image(path) {
  const element = h("img", { alt: "", onload: () => URL.revokeObjectURL(element.src) });
  request(path).then(async (answer) => (element.src = URL.createObjectURL(await answer.blob())));
  return element;
}

/** The live state and the lights. It fires "state" and "lights", and reconnects by itself. */
class Live extends EventTarget {
  /** @type {Sent.PageState | undefined} With no board, there never is one. */
  state;
  /** @type {Uint8Array | undefined} */
  lights;
  stopped = false;
  socket = this.connect();

  /** @returns {WebSocket} */
  connect() {
    const socket = new WebSocket(`ws://${location.host}/api/live`);
    socket.binaryType = "arraybuffer";
    // What answers after a stop is a new run, perhaps with another board or another record.
    socket.onopen = () => this.stopped && location.reload();
    socket.onmessage = ({ data }) => {
      /** @type {Sent.Refusal | Sent.PageState | null} Of a state, only what has changed. */
      const news = typeof data === "string" ? JSON.parse(data) : null;
      if (!news) this.lights = new Uint8Array(data);
      else if ("refusal" in news) return toast(news.refusal);
      else this.state = { ...this.state, ...news };
      this.dispatchEvent(new Event(news ? "state" : "lights"));
    };
    socket.onclose = () => {
      this.stopped = true;
      this.dispatchEvent(new Event("state"));
      setTimeout(() => (this.socket = this.connect()), 2000);
    };
    return socket;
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
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
    else toast(STOPPED);
  }
}

export const live = new Live();
