// A real board's port, by Web Serial. It is kept open whatever happens to the cable.

const PICO = { usbVendorId: 0x2e8a, usbProductId: 0x0005 }; // With MicroPython on it.
const RETRY_MS = 500;
const BUSY = "The board's port can't be opened. Close any other program that is using it.";

export const NO_SERIAL = isSecureContext
  ? "This browser has no Web Serial, so it can't reach a board. Chrome and Edge on a computer can."
  : "A browser gives Web Serial only to https:// pages. Open this one so, in Chrome or Edge.";

/** It fires "change" when `trouble` does. */
export const cable = Object.assign(new EventTarget(), { trouble: "" });

/** @param {string} trouble */
function report(trouble) {
  cable.trouble = trouble;
  cable.dispatchEvent(new Event("change"));
}

/** Resolves to whether a Pico was chosen. It is then the only one that this site may open. */
export async function askForPort() {
  const chosen = await navigator.serial.requestPort({ filters: [PICO] }).catch((error) => {
    if (error.name !== "NotFoundError") throw error;
  });
  if (!chosen) return false;
  for (const port of await navigator.serial.getPorts()) {
    if (port !== chosen) await port.forget();
  }
  return true;
}

/** Pass bytes between the worker and the board. @param {(message: ToWorker) => void} tell */
export function carry(tell) {
  /** @type {WritableStreamDefaultWriter | undefined} */
  let writer;
  const stopping = new AbortController();

  /** Until the cable is pulled. @param {SerialPort} port */
  async function trade(port) {
    await port.open({ baudRate: 115200, bufferSize: 1 << 16 });
    report("");
    writer = port.writable?.getWriter();
    tell({ plugged: true });
    const toWorker = new WritableStream({ write: (fromBoard) => tell({ fromBoard }) });
    await port.readable?.pipeTo(toWorker, { signal: stopping.signal }).catch(() => {});
    tell({ plugged: false });
    writer?.releaseLock();
    writer = undefined;
    await port.close().catch(() => {}); // It has gone already.
  }

  async function keepOpen() {
    while (navigator.serial && !stopping.signal.aborted) {
      const [port] = await navigator.serial.getPorts();
      if (port) await trade(port).catch(() => report(BUSY));
      else report("");
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  keepOpen();
  return {
    // What is lost is asked for again.
    write: (/** @type {Uint8Array} */ data) => writer?.write(data).catch(() => {}),
    stop: () => stopping.abort(),
  };
}
