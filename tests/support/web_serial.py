"""A stand-in for the browser's serial port, which leads to a simulated board."""

_NAVIGATOR_SERIAL = """
const fault = (name) => new DOMException("The stand-in says no.", name);
const port = {
  readable: null,
  writable: null,
  async open() {
    if (port.readable) throw fault("InvalidStateError");
    if ((await cableIs()) !== "in") throw fault("NetworkError");
    let written = [];
    port.writable = new WritableStream({ write: (data) => void written.push(...data) });
    port.readable = new ReadableStream({
      async pull(stream) {
        for (;;) {
          await new Promise((resolve) => setTimeout(resolve, 10));
          const sent = await tradeWithBoard(written.splice(0));
          if (!sent) return stream.error(fault("NetworkError"));
          if (sent.length) return stream.enqueue(Uint8Array.from(sent));
        }
      },
    });
  },
  async close() {
    if (port.readable.locked || port.writable.locked) throw new TypeError("A stream is locked.");
    port.readable = port.writable = null;
  },
};
const serial = {
  async requestPort() {
    if ((await cableIs()) === "out") throw fault("NotFoundError");
    sessionStorage.granted = true;
    return port;
  },
  getPorts: async () => (sessionStorage.granted && (await cableIs()) !== "out" ? [port] : []),
};
Object.defineProperty(navigator, "serial", { value: serial });
"""
_STRIDES = 25  # Of the board's time, for each trade.


class WebSerial:
    """`cable` is "in", "out", or "taken" by another program. The board runs only as it trades."""

    def __init__(self, page, board):
        self.board, self.cable, self.heard = board, "in", b""
        page.expose_function("cableIs", lambda: self.cable)
        page.expose_function("tradeWithBoard", self._trade)
        page.add_init_script(f"{{{_NAVIGATOR_SERIAL}}}")

    def _trade(self, written):
        if self.cable != "in":
            return None
        self.heard += bytes(written)
        strides = [bytes(written), *[b""] * _STRIDES]
        return list(b"".join(map(self.board.run, strides)))
