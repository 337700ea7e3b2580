// Building the page. Strings only ever become text nodes, so a name can never be markup.

/** @template {HTMLElement | SVGElement} E
 * @param {E} element @param {(Attributes | Content)[]} parts */
function build(element, parts) {
  const attributes = parts[0]?.constructor === Object ? parts.shift() : null;
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === false || value == null) continue;
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, /** @type {Content} */ (parts));
}

/** An element: h("p.note.small", {id: "x", onclick}, "words", child). Attributes may be left out.
 * @template {string} S
 * @param {S} selector @param {[(Attributes | Content)?, ...Content[]]} parts */
export function h(selector, ...parts) {
  const [name, ...classes] = selector.split(".");
  const element = document.createElement(name || "div");
  if (classes.length) element.classList.add(...classes);
  return /** @type {ElementOf<S>} */ (build(element, parts));
}

/** @param {string} name @param {[Attributes, ...Content[]]} parts */
export function svg(name, ...parts) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", name), parts);
}

/** Replace an element's children. Nested lists are flattened, and false or null is left out.
 * @template {Element} E @param {E} element @param {Content[]} children */
export function fill(element, ...children) {
  /** @param {Content} child */
  function add(child) {
    if (Array.isArray(child)) child.forEach(add);
    else if (child || child === 0) element.append(child instanceof Node ? child : String(child));
  }
  element.replaceChildren();
  add(children);
  return element;
}

/** An element that is sure to be there. @param {string} selector */
export function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** Is an event's target inside such an element? @param {Event} event @param {string} selector */
export function within({ target }, selector) {
  return target instanceof Element && Boolean(target.closest(selector));
}

/** Keep facts with this entry of the history, for when Back or a reload returns to it.
 * @param {object} facts */
export function remember(facts) {
  history.replaceState({ ...history.state, ...facts }, "");
}

const shown = new WeakMap();

/** Is an element due to be drawn, as it was last asked about with other facts, or never?
 * @param {Element} element @param {unknown[]} facts */
export function isStale(element, ...facts) {
  const [before, now] = [shown.get(element), JSON.stringify(facts)];
  shown.set(element, now);
  return before !== now;
}

/** A picture that the server drew. @param {string} source */
export function drawing(source) {
  return new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
}

/** A picture that adds nothing to the words beside it.
 * @param {string} kind @param {string} source */
export function ornament(kind, source) {
  return h(`span.${kind}`, { "aria-hidden": "true" }, drawing(source));
}

/** @param {string} selector @param {Content[]} items */
export function each(selector, items) {
  return items.map((item) => h(selector, item));
}

/** @param {string[][]} pairs Values and their words. @param {string} [chosen] */
export function options(pairs, chosen) {
  return pairs.map(([value, words]) => h("option", { value, selected: value === chosen }, words));
}

/** @param {Content} title @param {Content[]} content */
export function card(title, ...content) {
  return h("section.card", h("h2", title), content);
}

/** @param {Content[]} words */
export function note(...words) {
  return h("p.quiet.small", words);
}

/** @param {string} label @param {[string, string, boolean][]} links Words, address, if current. */
export function tabs(label, links) {
  const parts = links.map(([words, href, on]) =>
    h("a", { href, "aria-current": on && "page" }, words),
  );
  return h("nav.tabs", { "aria-label": label }, parts);
}

const ICONS = {
  "To the start": "M6 5h2v14H6zM19 5v14L9 12z",
  "Previous move": "M15.5 5 17 6.5 11.5 12l5.5 5.5-1.5 1.5-7-7z",
  Play: "M8 5v14l11-7z",
  Pause: "M7 5h4v14H7zM13 5h4v14h-4z",
  "Next move": "M8.5 5 7 6.5l5.5 5.5L7 17.5 8.5 19l7-7z",
  "To the end": "M16 5h2v14h-2zM5 5v14l10-7z",
  Download: "M11 4h2v8l3-3 1.5 1.5L12 16l-5.5-5.5L8 9l3 3zM5 18h14v2H5z",
  Delete: "M9 3h6l1 2h4v2H4V5h4zM6 9h12l-1 12H7z",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const path = svg("path", { d: ICONS[name] });
  return svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, path);
}

/** @param {keyof typeof ICONS} title @param {() => void} onclick @param {string} label */
export function iconButton(title, onclick, label = title) {
  return h("button.round", { "aria-label": label, title, onclick }, icon(title));
}

let toastTimer = 0;

/** @param {string} [words] */
export function toast(words) {
  fill(find("#toast"), words);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(find("#toast")), 7000);
}

const DOUBLE_MS = 500;
const DOUBLE_PIXELS = 24;
let pressed = { x: Number.NaN, y: Number.NaN, inDialog: false, inLibrary: false };
let changedAt = 0; // When the page last changed for that press.

/** Call this when the answer to a press is shown, since that may be long after the press. */
export function answered() {
  changedAt = performance.now();
}

/** Opening or closing a dialog changes what lies under the pointer or has the focus, and so does
 * any of the library's buttons. A second press would land on something unmeant.
 * @param {MouseEvent} event */
function dropDoublePress(event) {
  if (!event.isTrusted) return; // A button has passed its click on to a hidden file field.
  const inDialog = within(event, "dialog");
  const near = Math.hypot(event.x - pressed.x, event.y - pressed.y) < DOUBLE_PIXELS;
  const soon = event.detail > 1 || performance.now() - changedAt < DOUBLE_MS;
  if (near && soon && (pressed.inLibrary || inDialog !== pressed.inDialog)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    const inLibrary = within(event, "[data-view=library] button");
    pressed = { x: event.x, y: event.y, inDialog, inLibrary };
  }
  answered(); // Even for one that is dropped, since a key may be held down.
}
addEventListener("click", dropDoublePress, { capture: true });

// Every press by a key is at the same place. One that follows anything else is meant.
const forgetPress = () => (pressed.x = Number.NaN);
addEventListener("input", forgetPress);
addEventListener("keydown", ({ key }) => ["Enter", " "].includes(key) || forgetPress());

/** Ask in a dialog. Resolves to the form's data, or to null if it was cancelled.
 * @param {string} title @param {Content} content @param {string} confirm */
export async function ask(title, content, confirm) {
  const cancel = h("button", { type: "button", onclick: () => dialog.close("") }, "Cancel");
  const actions = h(".actions", cancel, h("button.primary", { value: "yes" }, confirm));
  const heading = h("h2", { id: "dialog-title" }, title);
  const form = h("form", { method: "dialog" }, heading, content, actions);
  const dialog = h("dialog", { "aria-labelledby": "dialog-title" }, form);
  document.body.append(dialog);
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  dialog.remove();
  return dialog.returnValue ? new FormData(form) : null;
}

/** Is a key meant for a field, a dialog or the browser? @param {KeyboardEvent} event */
export function isTyping(event) {
  const inField = within(event, "input:not([type=range]), select, dialog");
  return inField || event.altKey || event.ctrlKey || event.metaKey;
}

/** @param {Blob} file @param {string} name */
export function saveAs(file, name) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

const MOST_BYTES = 1 << 20;

/** A record's file. One byte past the limit is enough to be refused. @param {File} file */
export function inBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error(`${file.name}: can't be read. Is it a folder?`));
    reader.readAsDataURL(file.slice(0, MOST_BYTES + 1));
  });
}

/** Is this the static site, where a worker stands in for the server? */
export const onSite = "site" in document.documentElement.dataset;

/** Null if cookies are blocked, which makes `localStorage` throw. */
export const memory = (() => {
  try {
    return localStorage;
  } catch {
    return null;
  }
})();
