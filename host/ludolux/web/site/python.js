// Starting Python, with Ludolux in it. Both workers do this.

export const HOME = "/ludolux";

/** @param {string} path */
const address = (path) => new URL(path, import.meta.url).href;

/** @returns {Promise<Pyodide>} */
export async function startPython() {
  const ours = fetch(address("python.zip.xz"));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(address("../pyodide/pyodide.js")),
    import(address("../pyodide/pyodide.asm.js")),
  ]);
  /** @type {Pyodide} */
  const python = await loadPyodide({
    createPyodideModule,
    indexURL: address("../pyodide/"),
    env: { LUDOLUX_HOME: HOME },
  });
  const packed = python.toPy(await (await ours).arrayBuffer());
  const zipped = python.pyimport("lzma").decompress(packed);
  python.unpackArchive(zipped.toJs(), "zip", {
    extractDir: python.pyimport("site").getsitepackages().pop(),
  });
  for (const proxy of [packed, zipped]) proxy.destroy();
  return python;
}
