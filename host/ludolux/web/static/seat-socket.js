// A phone's line to the laptop. Phones sleep and lose the network without closing anything, so
// silence counts as a break, and each new socket starts from the whole state.

const SILENCE_MS = 10000; // The laptop speaks every four seconds.
const RETRY_MS = 1000;

/** `show(state)` is called at each change. `state.offline` is "", "lost" or "gone". */
export function seatSocket(show, refuse) {
  let socket, timer;
  let state = { offline: "lost" };

  function wait(ms, then) {
    clearTimeout(timer);
    timer = setTimeout(then, ms);
  }

  function drop() {
    if (socket) socket.onmessage = socket.onclose = null;
    socket?.close();
    socket = null;
    show((state = { ...state, offline: "lost" }));
  }

  function connect() {
    if (state.offline === "gone") return;
    drop();
    socket = new WebSocket(`ws://${location.host}${location.pathname}/live`);
    socket.onmessage = ({ data }) => {
      wait(SILENCE_MS, connect);
      const news = JSON.parse(data);
      if (news.refusal) refuse(news.refusal);
      else show((state = { ...state, ...news, offline: "" }));
    };
    socket.onclose = async () => {
      drop();
      wait(RETRY_MS, connect);
      // A socket doesn't say why it was refused.
      const answer = await fetch(location.pathname, { method: "HEAD" }).catch(() => null);
      if (answer?.status === 404) show((state = { offline: "gone" }));
    };
    wait(SILENCE_MS, connect);
  }

  addEventListener("online", connect);
  addEventListener("offline", connect);
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  connect();
  // A tap is never kept for later: by then it might mean something else.
  return (message) => state.offline || socket.send(JSON.stringify(message));
}
