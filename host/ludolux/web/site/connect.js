// Going over to a real board.

import { toast } from "../static/dom.js";
import { boardAddress, chosenBoard, USB } from "./facts.js";
import { askForPort, NO_SERIAL } from "./serial.js";

const NONE = "No board was chosen. Plug it in with a USB cable that carries data, and try again.";

/** @param {string} view The one to go on in. */
export async function connect(view) {
  if (!navigator.serial) toast(NO_SERIAL);
  else if (!(await askForPort())) toast(NONE);
  else if (chosenBoard !== USB) location.href = boardAddress(USB, view);
}
