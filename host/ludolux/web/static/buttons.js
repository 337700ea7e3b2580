// The virtual board's buttons. Each is down for as long as the pointer or its key is.

import { live } from "./api.js";
import { h, isTyping } from "./dom.js";

const PAD = { up: "ArrowUp", left: "ArrowLeft", right: "ArrowRight", down: "ArrowDown" };
/** @type {Record<string, string>} */
const ARROWS = { up: "↑", left: "←", right: "→", down: "↓" };

/** @param {string} words */
export function command(words) {
  live.send({ commands: [words] });
}

/** @param {string} name @param {string} key @param {AbortSignal} signal */
function pushButton(name, key, signal) {
  /** @param {boolean} down */
  function set(down) {
    if (button.classList.contains("sunk") === down) return;
    button.classList.toggle("sunk", down);
    command(`${down ? "push" : "release"} ${name}`);
  }
  const release = () => set(false);
  /** @param {KeyboardEvent} event */
  function byKey(event) {
    const down = event.type === "keydown";
    const isOwn = event.target === button && [" ", "Enter"].includes(event.key);
    if (!isOwn && event.key?.toLowerCase() !== key.toLowerCase()) return;
    if (down && (isTyping(event) || !button.offsetParent)) return;
    event.preventDefault();
    set(down);
  }
  const button = h(
    `button.push.${name}`,
    {
      "aria-label": name.toUpperCase(),
      "aria-keyshortcuts": key,
      onpointerdown: (event) => event.button || set(true),
      onclick: (event) => event.detail || command(name), // A screen reader sends only the click.
      oncontextmenu: (event) => event.preventDefault(),
    },
    ARROWS[name] ?? [h("u", name[0].toUpperCase()), name.slice(1).toUpperCase()],
  );
  for (const type of ["pointerup", "pointerleave", "pointercancel", "blur"])
    button.addEventListener(type, release);
  addEventListener("keydown", byKey, { signal });
  addEventListener("keyup", byKey, { signal });
  addEventListener("blur", release, { signal });
  signal.addEventListener("abort", release);
  return button;
}

/** A button's key is its first letter. @param {Sent.Build} build @param {AbortSignal} signal */
export function buttonPanel({ buttons, has_pad: hasPad }, signal) {
  const pushes = buttons.map((name) => pushButton(name, name[0], signal));
  const pad = hasPad && Object.entries(PAD).map(([name, key]) => pushButton(name, key, signal));
  return h(".controls", pad && h(".cross", pad), h(".pushes", pushes));
}
