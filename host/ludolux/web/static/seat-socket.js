// A phone's line to the laptop. Phones sleep and lose the network without closing anything, so
// silence counts as a break, and each new socket starts from the whole state.

const SILENCE_MS = 10000; // The laptop speaks every four seconds.
const RETRY_MS = 1000;

/** `show` is called at each change.
 * @param {(state: PhoneState | null, offline: "" | "lost" | "gone" | "ousted") => void} show
 * @param {(words: string) => void} refuse */
export function seatSocket(show, refuse) {
  /** @type {WebSocket | undefined} */
  let socket;
  /** @type {PhoneState | null} */
  let state = null;
  /** @type {"" | "gone" | "ousted"} Why there is to be no other socket. */
  let ended = "";
  let timer = 0;

  /** @param {number} ms */
  function connectIn(ms) {
    clearTimeout(timer);
    timer = setTimeout(connect, ms);
  }

  function drop() {
    if (socket) socket.onmessage = socket.onclose = null;
    socket?.close();
    show(ended ? null : state, ended || "lost");
  }

  /** @param {"gone" | "ousted"} why */
  function end(why) {
    ended = why;
    drop();
  }

  function connect() {
    if (ended) return;
    drop();
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${location.pathname}/live`);
    socket.onmessage = ({ data }) => {
      connectIn(SILENCE_MS);
      /** @type {Sent.Refusal | Sent.Ousted | PhoneState} Of a state, only what has changed. */
      const news = JSON.parse(data);
      if ("refusal" in news) return refuse(news.refusal);
      if ("ousted" in news) return end("ousted");
      state = { ...state, ...news };
      show(state, "");
    };
    socket.onclose = async () => {
      drop();
      connectIn(RETRY_MS);
      // A socket doesn't say why it was refused.
      const answer = await fetch(location.pathname, { method: "HEAD" }).catch(() => null);
      if (answer?.status === 404 && answer.headers.has("Ludolux")) end("gone");
    };
    connectIn(SILENCE_MS);
  }

  addEventListener("online", connect);
  addEventListener("offline", connect);
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  connect();
  // A tap is never kept for later: by then it might mean something else.
  return (/** @type {object} */ message) => socket?.send(JSON.stringify(message));
}
