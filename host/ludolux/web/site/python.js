// Starting Python, with Ludolux in it. Both workers do this.

export const HOME = "/ludolux";

/** @param {string} path */
const address = (path) => new URL(path, import.meta.url).href;

/** @returns {Promise<Pyodide>} */
export async function startPython() {
  const ours = fetch(address("python.zip.xz"));
  const { loadPyodide } = await import(address("../pyodide/pyodide.mjs"));
  /** @type {Pyodide} */
  const python = await loadPyodide({ env: { LUDOLUX_HOME: HOME } });
  const packed = python.toPy(await (await ours).arrayBuffer());
  const zipped = python.pyimport("lzma").decompress(packed);
  python.unpackArchive(zipped.toJs(), "zip", {
    extractDir: python.pyimport("site").getsitepackages().pop(),
  });
  for (const proxy of [packed, zipped]) proxy.destroy();
  return python;
}
