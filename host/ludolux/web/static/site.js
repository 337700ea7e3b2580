// What the static site adds to the page, or null where a server sends it.
// Nothing that views.js imports may import this, or each would wait for the other.

import { onSite } from "./dom.js";

export const site = onSite ? await import("../site/views.js") : null;
