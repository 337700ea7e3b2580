// What api.js talks to when Ludolux runs on the computer: its server.

import { toast } from "./dom.js";

const STOPPED = "Ludolux has stopped. Start it again, then open the address that it gives.";

/** @type {WebSocket} */
let socket;

/** @type {Edge["request"]} */
export function request(target, options) {
  return fetch(`/api/${target}`, options).catch((error) => {
    throw error.name === "AbortError" ? error : new Error(STOPPED);
  });
}

/** @type {Edge["listen"]} */
export function listen(hear, stopped) {
  /** @param {boolean} again */
  function connect(again) {
    socket = new WebSocket(`ws://${location.host}/api/live`);
    socket.binaryType = "arraybuffer";
    // What answers after a stop is a new run, perhaps with another board or another record.
    socket.onopen = () => again && location.reload();
    socket.onmessage = ({ data }) => hear(typeof data === "string" ? data : new Uint8Array(data));
    socket.onclose = () => {
      stopped();
      setTimeout(connect, 2000, true);
    };
  }
  connect(false);
}

/** @type {Edge["send"]} */
export function send(line) {
  if (socket.readyState === WebSocket.OPEN) socket.send(line);
  else toast(STOPPED);
}
