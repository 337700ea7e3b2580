// Serves the site from a copy, so that it works offline. `make site` puts this file at the top, after
// a line that gives SITE. A newer site has a copy of its own, and takes over when its tabs are closed.

const worker = /** @type {ServiceWorkerScope} */ (/** @type {unknown} */ (self));
const PREFIX = `ludolux ${worker.registration.scope} `;
const NAME = PREFIX + SITE.version;

/** @param {string} path */
async function keep(path) {
  const cache = await caches.open(NAME);
  if (await cache.match(path)) return;
  const file = await fetch(path, { cache: "no-cache" });
  if (!file.ok) throw new Error(`${path} gives error ${file.status}`);
  // Some hosts redirect a page's address, and a browser won't open such an answer from here.
  await cache.put(path, file.redirected ? new Response(file.body, file) : file);
}

/** One at a time, to leave the network to the visitor. The next visit tries any that fail. */
async function keepTheRest() {
  for (const path of SITE.later) await keep(path).catch(console.warn);
}

async function dropOlderCopies() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== NAME) await caches.delete(name);
  }
}

/** @param {Request} request */
async function respond(request) {
  const path = request.url.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
  return (await caches.match(path, { cacheName: NAME })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(Promise.all(SITE.first.map(keep))));
worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([dropOlderCopies(), worker.clients.claim()]));
});
worker.addEventListener("message", (event) => event.waitUntil(keepTheRest()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
