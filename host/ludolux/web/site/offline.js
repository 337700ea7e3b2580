// Has the service worker keep a copy of the site. This waits until the board is playable, so that
// a first visit is not slowed by it.

import { toast } from "../static/dom.js";

export async function keepOffline() {
  if (!navigator.serviceWorker) return; // It takes HTTPS, or localhost.
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const announce = () => toast("A newer Ludolux is ready. Close this tab and open it again.");
  if (registration.waiting) announce();
  (await navigator.serviceWorker.ready).active?.postMessage("keep the rest");
}
