// Keeps Python's files in IndexedDB: the library, and each virtual board's flash.
//
// One tab has the database at a time. The next takes it by raising its version, which tells the
// first to let go, and waits until it has. So no tab can write over what another has kept.

const DATABASE = "ludolux";
const FILES = "files-1"; // Format 1: by path, {data, mtime, ctime}. Another format has another name.

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {() => void} blocked Called if another tab is slow to let go.
 * @returns {Promise<IDBDatabase>} */
async function take(blocked) {
  const before = await result(indexedDB.open(DATABASE));
  before.close();
  const opening = indexedDB.open(DATABASE, before.version + 1);
  let raised = false;
  opening.onblocked = blocked;
  opening.onupgradeneeded = () => {
    raised = true;
    if (!opening.result.objectStoreNames.contains(FILES)) opening.result.createObjectStore(FILES);
  };
  const database = await result(opening).catch((error) => {
    if (error.name !== "VersionError") throw error;
  });
  if (database && raised) return database;
  database?.close(); // Another tab raised it at the same moment.
  return take(blocked);
}

/** Each file under a folder, with a stamp that changes when it does.
 * @param {Pyodide["FS"]} FS @param {string} folder @returns {[string, string][]} */
function stamps(FS, folder) {
  return FS.readdir(folder).flatMap((name) => {
    if (name === "." || name === "..") return [];
    const path = `${folder}/${name}`;
    const { id, mode, mtime, usedBytes } = FS.lookupPath(path).node;
    return FS.isDir(mode) ? stamps(FS, path) : [[path, `${id} ${mtime} ${usedBytes}`]];
  });
}

/** Fill `home` from the database. Resolves to a function that keeps whatever has changed since.
 * @param {Pyodide["FS"]} FS @param {string} home
 * @param {{blocked: () => void, taken: () => void}} on */
export async function keptFiles(FS, home, on) {
  const database = await take(on.blocked);
  /** @type {Map<string, string>} */
  let kept = new Map();
  let loaded = false;
  database.onversionchange = () => {
    if (loaded) keep().catch(() => {}); // Nothing that it holds has been shown yet.
    database.close();
    on.taken();
  };

  async function keep() {
    const now = new Map(stamps(FS, home));
    const changed = [...now.keys()].filter((path) => now.get(path) !== kept.get(path));
    const gone = [...kept.keys()].filter((path) => !now.has(path));
    if (!changed.length && !gone.length) return;
    const writing = database.transaction(FILES, "readwrite");
    const store = writing.objectStore(FILES);
    for (const path of gone) store.delete(path);
    for (const path of changed) {
      const { mtime, ctime } = FS.lookupPath(path).node;
      store.put({ data: FS.readFile(path), mtime, ctime }, path);
    }
    await new Promise((resolve, reject) => {
      writing.oncomplete = resolve;
      writing.onabort = () => reject(writing.error);
    });
    kept = now;
  }

  const store = database.transaction(FILES).objectStore(FILES);
  const [paths, files] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
  FS.mkdirTree(home);
  for (const [at, { data, mtime, ctime }] of files.entries()) {
    const path = String(paths[at]);
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, data);
    Object.assign(FS.lookupPath(path).node, { mtime, ctime }); // The library's index goes by them.
  }
  kept = new Map(stamps(FS, home));
  loaded = true;

  // One at a time, so that each knows what the last has kept.
  let last = Promise.resolve();
  return () => (last = last.then(keep, keep));
}
