// What a shared link shows: the board, and for a seat its hand and its choices.

import { changes, chapter } from "./chapters.js";
import { drawing, each, fill, find, h, isStale } from "./dom.js";
import { boardPicture, cellSpots, playerCards, showMoves } from "./parts.js";
import { seatSocket } from "./seat-socket.js";
import { senses } from "./senses.js";

const DOUBLE_TAP_MS = 350;
const OFFLINE = {
  lost: [
    "Looking for the laptop…",
    "The game carries on when it is back in reach. If Ludolux was stopped, you need a new link.",
  ],
  gone: ["This link doesn't work any more", "Scan your code on the laptop again."],
  ousted: ["This link is open in a newer tab", "Too many had it open, so the oldest was cut off."],
};

/** @type {PhoneState | null} Null while the laptop is out of reach. */
let online = null;
let refusal = ""; // Why the last tap did nothing. It stays until the next, or the turn moves on.
let lastTap = { at: -Infinity, x: 0, y: 0 };

/** The second half of a double tap lands on whatever has taken the first one's place.
 * @param {MouseEvent} event @param {object} message */
function send({ timeStamp: at, clientX: x, clientY: y }, message) {
  const doubled = at - lastTap.at < DOUBLE_TAP_MS && Math.hypot(x - lastTap.x, y - lastTap.y) < 16;
  lastTap = { at, x, y };
  if (doubled || !online?.turn) return;
  refuse("");
  socket({ ticket: online.turn.ticket, ...message });
}

/** @param {MouseEvent} event @param {number} choice */
function choose(event, choice) {
  const why = online?.turn?.choices[choice].refusal;
  if (why) refuse(why);
  else send(event, { choice });
}

/** @param {number} cell @param {MouseEvent} event */
function touch(cell, event) {
  const choice = online?.turn?.choices.findIndex(({ cells }) => cells.includes(cell)) ?? -1;
  if (choice >= 0) choose(event, choice);
  else if (online)
    refuse(online.turn ? (online.turn.refusals[cell] ?? online.turn.detail) : online.idle);
}

const [who, hand, things] = [h("p.you"), h(".own-hand"), h(".things.actions")];
const say = h(".say", { "aria-live": "polite", "aria-atomic": "true" });
const [picture, players] = [boardPicture(), playerCards()];
const showSpots = cellSpots(picture.element, touch);
const moves = h("ol.moves", { "aria-label": "The latest moves" });
const [rulesTitle, rules] = [h("summary"), h(".stack")];
const help = h("details.rules", { ontoggle: loadRules }, rulesTitle, rules);
const heard = senses();
const rest = h(".stack.rest", things, players.element, moves, heard.element, help);
const playHere = h("button.primary", { onclick: () => location.reload() }, "Play here instead");
fill(find("main"), h("header.advice", who, say), picture.element, hand, rest);

async function loadRules() {
  if (!help.open) return;
  const answer = await fetch(`${location.pathname}/rules/${online?.game?.name}`).catch(() => null);
  if (!answer?.ok) return fill(rules, OFFLINE.lost[0]);
  /** @type {Sent.Rules} */
  const page = await answer.json();
  fill(rules, page.rules_title && changes(page), page.chapters.map(chapter));
}

/** @param {Sent.Turn} turn */
function buttons({ choices, can_hint }) {
  const hint = h("button.plain", { onclick: (event) => send(event, { hint: true }) }, "Hint");
  const others = choices.map(({ label, plays, minor, refusal }, at) => {
    const kind = refusal ? "refused" : plays ? "primary" : minor ? "plain" : "choice";
    return label && h(`button.${kind}`, { onclick: (event) => choose(event, at) }, label);
  });
  return [others, can_hint && hint];
}

/** @param {PhoneState | null} state */
function whoWords(state) {
  if (!state?.game) return "Ludolux";
  if (state.seat === null || state.seatless) return `${state.game.title} · Watching`;
  const player = state.game.scene.players[state.seat];
  const who = [...new Set([player?.seat_name, player?.name])].join(": ");
  return `${state.game.title} · ${who}`;
}

/** A headline, and then details. @param {PhoneState} state */
function advice({ turn, headline, notice, seatless }) {
  return turn ? [turn.headline, turn.detail, notice] : [headline, seatless, notice];
}

/** A refusal takes the details' place, so that the board stays under the finger.
 * @param {string[]} words */
function showAdvice([headline, ...details]) {
  if (!isStale(say, headline, details, refusal)) return;
  const under = refusal ? h("p.refusal", refusal) : each("p", details.filter(Boolean));
  fill(say, h("h1", headline), under);
}

/** @param {string} words */
function refuse(words) {
  refusal = words;
  if (online) show(online, "");
}

/** @param {PhoneState | null} state @param {"" | keyof typeof OFFLINE} offline */
function show(state, offline) {
  online = offline ? null : state;
  const turn = online?.turn;
  if (isStale(rest, offline, turn?.ticket, online?.idle)) refusal = "";
  showAdvice(online ? advice(online) : OFFLINE[offline || "lost"]);
  document.body.classList.toggle("your-turn", Boolean(turn));
  document.title = `${turn ? "Your turn · " : ""}Ludolux`;
  if (isStale(who, whoWords(state))) fill(who, h("bdi", whoWords(state)));
  if (offline === "ousted") picture.element.before(playHere);
  if (isStale(hand, state?.hand)) fill(hand, state?.hand && drawing(state.hand));
  if (isStale(things, turn)) fill(things, turn && buttons(turn));
  picture.element.hidden = rest.hidden = !state?.game;
  if (!state?.game) return;
  const { name, rules_title, scene } = state.game;
  if (isStale(help, name, rules_title)) {
    help.open = false;
    fill(rulesTitle, rules_title || "Rules");
  }
  picture.show(scene, turn && state.preview);
  const open = turn?.choices.filter(({ label, refusal, minor }) => label && !refusal && !minor);
  showSpots(state.centres, open?.flatMap(({ cells }) => cells.slice(0, 1)) ?? [], Boolean(turn));
  players.show(scene.players, state.levels, state.open_hands);
  showMoves(moves, state.game.moves);
  if (online) heard.follow(state.game, turn ? state.seat : null, refusal);
}

const socket = seatSocket(show, refuse);
