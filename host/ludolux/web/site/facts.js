// What `make site` has written about this site, and which board the visitor has chosen.

import { memory } from "../static/dom.js";

export const USB = "usb"; // In place of a build's name.

/** @type {Sent.SiteFacts} */
export const facts = await (await fetch(new URL("facts.json", import.meta.url))).json();

const known = [USB, ...facts.builds.map(({ name }) => name)];
const wanted = [new URLSearchParams(location.search).get("board"), memory?.board];

/** The one in the address, or else the last that was used. */
export const chosenBoard = wanted.find((name) => known.includes(name)) ?? facts.usual_build;
memory?.setItem("board", chosenBoard);

/** Another board means another session, so the page is loaded afresh.
 * @param {string} name @param {string} view */
export function boardAddress(name, view = "#/play") {
  return `?board=${name}${view}`;
}
