// The worker that stands in for the server. It passes the page's messages to browser/edge.py, and
// keeps whatever has changed before it lets the page show it.

import { HOME, startPython } from "./python.js";
import { keptFiles } from "./storage.js";

const WASM = "application/wasm"; // Not every file server knows it.

/** @type {MessagePort} */
let page;
/** @param {FromWorker} message */
const tell = (message) => page.postMessage(message);

/** What has been fetched, by address, so that the helper need not fetch it again.
 * @type {Map<string, Blob>} */
const downloads = new Map();

/** Pyodide fetches its own files, so they are counted and noted here. */
function watchDownloads() {
  const plainFetch = fetch;
  globalThis.fetch = async (address, options) => {
    let response = await plainFetch(address, options).catch(() => Response.error());
    if (!response.ok) fail(`${address} could not be fetched.`); // Pyodide would wait for ever.
    if (String(address).endsWith(".wasm") && response.headers.get("Content-Type") !== WASM) {
      response = new Response(response.body, { headers: { "Content-Type": WASM } });
    }
    const counter = new TransformStream({
      transform(chunk, stream) {
        tell({ loaded: chunk.length });
        stream.enqueue(chunk);
      },
    });
    const copy = new Response(response.clone().body?.pipeThrough(counter), response);
    copy.blob().then((file) => downloads.set(String(address), file), fail);
    return response;
  };
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  tell({ failed: String(error).trim().split("\n").at(-1) });
}

async function start() {
  watchDownloads();
  const python = await startPython();
  /** @param {Error} [error] */
  const warn = (error) => tell({ unkept: error ? error.message || error.name : "" });
  const keepFiles = await keptFiles(python.FS, HOME, {
    blocked: () => tell({ blocked: true }),
    taken() {
      tell({ taken: true });
      close();
    },
  }).catch((error) => () => Promise.reject(error));
  return { python, keep: () => keepFiles().then(() => warn(), warn) };
}

/** @type {Worker | undefined} */
let helper;

/** @param {Uint8Array} job @returns {Promise<Uint8Array>} */
function askHelper(job) {
  helper ??= new Worker(new URL("helper.js", import.meta.url), { type: "module" });
  const { port1, port2 } = new MessageChannel();
  helper.postMessage({ job, downloads }, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => resolve(data);
    helper?.addEventListener("error", () => {
      helper?.terminate();
      helper = undefined;
      reject(new Error("The analysis could not be started. Try again."));
    });
  });
}

/** @param {Awaited<ReturnType<typeof start>>} started @param {MessagePort} port @param {string} build */
async function serve({ python, keep }, port, build) {
  const edge = python.pyimport("ludolux.browser.edge").Edge({
    /** @param {string | PyBytes} data */
    async to_page(data) {
      if (typeof data !== "string") return tell({ line: data.toJs() });
      await keep();
      tell({ line: data });
    },
    to_board: (/** @type {PyBytes} */ data) => tell({ toBoard: data.toJs() }),
    to_helper: async (/** @type {PyBytes} */ job) => python.toPy(await askHelper(job.toJs())),
  });
  const running = edge.run(build);
  Object.assign(globalThis, { python, edge }); // For the console.

  /** @param {NonNullable<ToWorker["request"]>} request */
  async function answer({ method, target, body }) {
    const data = python.toPy(body);
    const found = await edge.answer(method, target, data);
    const [bytes, type, status] = found.toJs();
    for (const proxy of [data, found]) proxy.destroy();
    await keep();
    return { bytes, type, status };
  }

  await Promise.race([running, edge.ready.wait()]);
  /** @param {MessageEvent<ToWorker>} event */
  port.onmessage = async ({
    data: { request, line, plugged, fromBoard, inSight },
    ports: [reply],
  }) => {
    if (request) {
      const fault = (/** @type {Error} */ error) => {
        console.error(error);
        return { bytes: error.message.trim().split("\n").at(-1), type: "text/plain", status: 500 };
      };
      reply.postMessage(await answer(request).catch(fault));
    } else if (line) await edge.hear(line);
    else if (fromBoard) edge.cable.received([...fromBoard]);
    else if (inSight !== undefined) edge.show(inSight);
    else edge.cable.plugged(plugged);
  };
  await running;
}

/** @type {ReturnType<typeof start> | undefined} */
let starting;

self.onmessage = ({ data: build, ports: [port] }) => {
  page = port;
  starting ??= start();
  starting.then((started) => serve(started, port, build)).catch(fail);
};
