// The replay in a page that stands alone, which export/replay_page.py writes. It has no Python.

import { card, fill, find, h, note, saveAs } from "./dom.js";
import { boardPicture, counted, dateWords, gameFileName, playerCards } from "./parts.js";
import { moveList, transport } from "./transport.js";

const main = find("main");
const packed = Uint8Array.from(atob(main.dataset.game ?? ""), (letter) => letter.charCodeAt(0));
const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
/** @type {Sent.Exported} */
const { replay, pieces, scenes, record, opens_at } = await new Response(unpacked).json();

const controls = transport(scenes.length - 1, show, new AbortController().signal);
const [board, players] = [boardPicture(), playerCards()];
const list = moveList(replay.moves, controls.jump);
const told = h("p.told", { "aria-live": "polite" });

/** @param {number} move */
function show(move) {
  /** @type {Sent.Scene} */
  const scene = JSON.parse(scenes[move].map((piece) => pieces[piece]).join(""));
  board.show(scene);
  players.show(scene.players);
  list.show(move);
  fill(told, scene.told, scene.finished && h("b", ` ${scene.status}.`));
}

const facts = [dateWords(replay.date), counted(scenes.length - 1, "move"), replay.rules_title];
const title = h(".title", h("h1", replay.title), h("p.quiet", facts.filter(Boolean).join(" · ")));
const onclick = () => saveAs(new Blob([record ?? ""]), `${gameFileName(replay)}.ludo`);
const last = record
  ? h("button", { onclick }, "Save the record, for Ludolux")
  : note("A board has not finished this game, so its hands stay hidden.");
const stage = h("section.card.stage", board.element, told, controls.element);
const beside = h(".stack", players.element, card("Moves", list.element), last);
fill(main, title, h(".columns", h(".stack", stage), beside));
controls.jump(opens_at);
