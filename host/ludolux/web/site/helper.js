// A second Python for seconds of work, such as an analysis, so that the board is not kept waiting.

import { startPython } from "./python.js";

/** @type {Promise<Pyodide> | undefined} */
let starting;

/** @param {Map<string, Blob>} downloads */
function start(downloads) {
  globalThis.fetch = async (address) => new Response(downloads.get(String(address)));
  return startPython();
}

self.onmessage = async ({ data: { job, downloads }, ports: [reply] }) => {
  try {
    starting ??= start(downloads);
    const python = await starting;
    const done = python.pyimport("ludolux.browser.edge").do_job(python.toPy(job));
    reply.postMessage(done.toJs());
    done.destroy();
  } catch (error) {
    reportError(error); // The first worker hears of it only so.
  }
};
