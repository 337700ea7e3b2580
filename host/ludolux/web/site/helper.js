// A second Python for seconds of work, such as an analysis, so that the board is not kept waiting.

import { startPython } from "./python.js";

const starting = startPython();
starting.catch(reportError);

self.onmessage = async ({ data, ports: [reply] }) => {
  const python = await starting;
  const done = python.pyimport("ludolux.browser.edge").do_job(python.toPy(data));
  reply.postMessage(done.toJs());
  done.destroy();
};
