// A record that is dropped or pasted on the page is replayed. Its address then holds all of it.

import { post } from "./api.js";
import { inBase64, within } from "./dom.js";

/** @param {File[]} files */
export async function replayFile([file, ...others]) {
  if (others.length) throw new Error("Drop one record to replay it. The library takes many.");
  const key = await post("open", { name: file.name, base64: await inBase64(file) });
  location.hash = `#/replay/${key}`;
}

/** @param {DragEvent} event */
function drag(event) {
  // The library has a use of its own for them.
  if (!event.dataTransfer?.types.includes("Files") || document.querySelector(".drop")) return;
  event.preventDefault();
  if (event.type === "drop") replayFile([...event.dataTransfer.files]);
}

export function openRecords() {
  addEventListener("dragover", drag);
  addEventListener("drop", drag);
  addEventListener("paste", (event) => {
    if (!event.clipboardData || within(event, "input, textarea, dialog")) return;
    const [files, text] = [[...event.clipboardData.files], event.clipboardData.getData("text")];
    if (files.length) replayFile(files);
    else if (text.trim()) replayFile([new File([text], "What was pasted")]);
  });
}
