// Building the page. Strings only ever become text nodes, so a name can never be markup.

const SVG = "http://www.w3.org/2000/svg";

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (value !== false && value != null)
      element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

/** An element: h("p.note.small", {id: "x", onclick}, "words", child). */
export function h(selector, attributes, ...children) {
  const [name, ...classes] = selector.split(".");
  const element = document.createElement(name || "div");
  if (classes.length) element.classList.add(...classes);
  return build(element, attributes, children);
}

export function svg(name, attributes, ...children) {
  return build(document.createElementNS(SVG, name), attributes, children);
}

/** Replace an element's children. Nested lists are flattened, and false or null is left out. */
export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity)) if (child || child === 0) element.append(child);
  return element;
}

/** A picture that the server drew. */
export function drawing(source) {
  return new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
}

const ICONS = {
  start: "M6 5h2v14H6zM19 5v14L9 12z",
  back: "M15.5 5 17 6.5 11.5 12l5.5 5.5-1.5 1.5-7-7z",
  play: "M8 5v14l11-7z",
  pause: "M7 5h4v14H7zM13 5h4v14h-4z",
  next: "M8.5 5 7 6.5l5.5 5.5L7 17.5 8.5 19l7-7z",
  end: "M16 5h2v14h-2zM5 5v14l10-7z",
};

export function icon(name) {
  return svg(
    "svg",
    { viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: ICONS[name] }),
  );
}

let toastTimer;

export function toast(words) {
  const element = document.getElementById("toast");
  element.textContent = words ?? "";
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(element), 7000);
}

/** Ask in a dialog. Resolves to the form's data, or to null if it was cancelled. */
export function ask(title, content, confirm) {
  const cancel = h("button", { type: "button", onclick: () => dialog.close("") }, "Cancel");
  const form = h(
    "form",
    { method: "dialog" },
    h("h2", { id: "dialog-title" }, title),
    content,
    h(".actions", null, cancel, h("button.primary", { value: "yes" }, confirm)),
  );
  const dialog = h("dialog", { "aria-labelledby": "dialog-title" }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue ? new FormData(form) : null);
    });
  });
}

/** Is this key press meant for a field, a dialog or the browser, and not for the page's shortcuts? */
export function isTyping(event) {
  const field = event.target.closest("input:not([type=range]), select, dialog");
  return Boolean(field) || event.altKey || event.ctrlKey || event.metaKey;
}

/** A function that calls `render` only when its argument differs from the last one. */
export function whenChanged(render) {
  let last;
  return (value) => {
    const now = JSON.stringify(value ?? null);
    if (now !== last) render(value);
    last = now;
  };
}
