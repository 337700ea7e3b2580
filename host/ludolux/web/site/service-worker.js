// Serves the site from a copy, so that it works offline. `make site` puts this file at the top, after
// a line that gives SITE. A newer site has a copy of its own, and takes over when its tabs are closed.

const worker = /** @type {ServiceWorkerScope} */ (/** @type {unknown} */ (self));
const PREFIX = `ludolux ${worker.registration.scope} `;
const NAME = PREFIX + SITE.version;

/** Fetch those that the copy lacks. @param {string[]} paths */
async function keep(paths) {
  const cache = await caches.open(NAME);
  for (const path of paths) {
    if (!(await cache.match(path))) await cache.add(new Request(path, { cache: "no-cache" }));
  }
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

worker.addEventListener("install", (event) => event.waitUntil(keep(SITE.first)));
worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([dropOlderCopies(), worker.clients.claim()]));
});
worker.addEventListener("message", (event) => event.waitUntil(keep(SITE.later)));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
