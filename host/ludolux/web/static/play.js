// The game on the board now: what to do next, its picture, and the virtual board if there is one.

import { download, image, live, post } from "./api.js";
import { command } from "./buttons.js";
import { each, fill, find, h, isStale, note } from "./dom.js";
import { lengthNote, rulesAddress } from "./house-rules.js";
import { askNewGame, playableGames } from "./newgame.js";
import {
  askNames,
  boardPicture,
  cellSpots,
  gameFileName,
  playerCards,
  showMoves,
} from "./parts.js";
import { rack } from "./rack.js";
import { senses } from "./senses.js";
import { site } from "./site.js";
import { touch, virtualBoard } from "./virtual.js";

const VIRTUAL =
  "This is a virtual board: the real firmware, with its lights and switches on your screen. The page tells you what to do at every step.";
const SAVED =
  "The game is saved. A real board plays on by itself. A virtual one carries on when you start Ludolux again.";
const STOPPED = {
  headline: "Ludolux has stopped",
  detail: SAVED,
  refusal: "",
  offers: [],
  next: null,
};
let welcomed = false;

/** Open at the board, even if its game has no move yet. */
export function goToBoard() {
  welcomed = true;
  location.hash = "#/play";
}

/** @param {View} view */
export function play({ main, setup, signal }) {
  document.title = "Play · Ludolux";
  if (!setup.has_board) return fill(main, noBoard());

  const table = setup.virtual && virtualBoard(setup.virtual, signal);
  const [advice, mirror] = [adviceCard(), mirrorCard(setup)];
  const moves = h("ol.moves", { tabindex: 0, "aria-label": "Moves, the latest first" });
  const movesCard = h("section.card.history", h("h2", "Moves"), moves);
  const warnings = h(".stack.warnings", { role: "status" });
  const heard = senses(signal, setup.virtual?.has_buzzer);
  const welcome = table && welcomeCard(setup, signal);
  const beside = h(
    ".stack",
    advice.element,
    warnings,
    table && mirror.element,
    movesCard,
    heard.element,
  );
  const columns = table
    ? h(".columns.virtual", h(".stack", table.element, table.legend), beside)
    : h(".columns", mirror.element, beside);
  const line = turnLine();
  fill(main, site?.boardChooser(signal), welcome, line.element, columns);

  live.follow("state", signal, (state) => {
    if (welcome) {
      welcomed ||= Boolean(state.game?.begun);
      [welcome.hidden, columns.hidden] = [welcomed, !welcomed];
    }
    line.show(state);
    line.element.hidden = columns.hidden || !state.game;
    advice.show(state);
    mirror.show(state);
    movesCard.hidden = !state.game?.moves.length;
    showMoves(moves, state.game?.moves ?? []);
    if (isStale(warnings, state.warnings)) fill(warnings, each("p.notice", state.warnings));
    table?.show(state);
    if (state.game) heard.follow(state.game, personToPlay(state), state.advice.refusal);
  });
}

function noBoard() {
  const after = ". With no Pico plugged in, it starts a virtual board.";
  const how = h("p", "To play, run ", h("code", "ludolux play"), after);
  const library = h("a.button.primary", { href: "#/library" }, "Open the library");
  return h("section.card.empty", h("h1", "No board here"), how, library);
}

/** @param {Sent.Setup} setup @param {AbortSignal} signal */
function welcomeCard(setup, signal) {
  function enter() {
    welcomed = true;
    live.dispatchEvent(new Event("state"));
    find(".advice").focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** @param {Sent.GameCard} game */
  function gameCard({ name, title, aim, seat_counts: counts, has_lesson }) {
    function learn() {
      command(`lesson ${name}`);
      enter();
    }
    const lesson = has_lesson && h("button", { onclick: learn }, "Learn it in two minutes");
    const onclick = async () => (await askNewGame(setup, name)) && enter();
    const read = h("a.button.plain", { href: rulesAddress(name) }, "Read the rules");
    return h(
      "article.card",
      image(`covers/${name}`),
      h("h2", title),
      h("p", aim),
      note(
        counts[0],
        counts.length > 1 && ` to ${counts.at(-1)}`,
        " players, or play the computer",
      ),
      h(".actions", h("button.primary", { onclick }, `Play ${title}`), lesson, read),
    );
  }

  const cards = h(".game-cards");
  live.follow("state", signal, ({ playable }) => {
    if (isStale(cards, playable)) fill(cards, playableGames(setup).map(gameCard));
  });
  return h(
    "section.welcome",
    { hidden: true },
    h("h1", "What shall we play?"),
    h("p.lead", VIRTUAL),
    cards,
    setup.shared && h("a.button", { href: "#/phones" }, "Links for phones"),
    h("button.plain", { onclick: enter }, "Go straight to the board"),
  );
}

/** @param {Sent.Offer} offer @param {number} index */
function offerButton({ label, kind, acts }, index) {
  if (!acts) return h("span.choice", label);
  const onclick = () =>
    live.state?.ticket && live.send({ ticket: live.state.ticket, offer: index });
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => event.repeat && event.key === "Enter" && event.preventDefault();
  return h(`button.${kind}`, { onclick, onkeydown }, label);
}

/** On a small screen the advice is out of sight while the board is in it. */
function turnLine() {
  const element = h("p.turn-line", { "aria-hidden": "true", hidden: true });
  /** @param {Sent.PageState} state */
  function show({ game, in_lesson, advice: { headline, refusal } }) {
    const mover = game?.scene.players.find((one) => one.to_play);
    const status = in_lesson && !refusal ? headline : game?.scene.status;
    if (!isStale(element, status, mover?.colour, refusal)) return;
    element.style.setProperty("--seat", mover?.colour ?? null);
    const why = refusal && h("span", `. ${refusal}`);
    fill(element, h("span", h("b", status), why));
  }
  return { element, show };
}

function adviceCard() {
  const words = h(".say", { "aria-live": "polite", "aria-atomic": "true" });
  const things = h(".things.actions");
  const element = h(
    "section.card.advice",
    { tabindex: -1, "aria-label": "What to do" },
    words,
    things,
  );

  /** @param {Sent.Advice} advice */
  function render({ headline, detail, refusal, offers, next }) {
    const [hadFocus, buttons] = [element.contains(document.activeElement), offers.map(offerButton)];
    // A refusal takes the detail's place, so that the board below stays under the pointer.
    fill(words, h("h1", headline), h(refusal ? "p.refusal" : "p", refusal || detail));
    fill(things, buttons);
    if (hadFocus) (next === null ? element : buttons[next]).focus({ preventScroll: true });
  }

  /** With no ticket, the offers have only just come up, or one is being carried out.
   * @param {Sent.PageState} state */
  function show({ advice, busy, ticket }) {
    element.ariaBusy = String(busy);
    if (isStale(element, advice, live.stopped)) render(live.stopped ? STOPPED : advice);
    for (const button of things.querySelectorAll("button")) button.ariaDisabled = String(!ticket);
  }
  return { element, show };
}

function saveRecord() {
  const game = live.state?.game;
  if (game) download("games/live/file/ludo", `${gameFileName(game)}.ludo`);
}

/** The person to move, if it is a person's turn. @param {Sent.PageState} state */
function personToPlay({ game, levels }) {
  const seat = game?.scene.players.findIndex((one) => one.to_play) ?? -1;
  return seat >= 0 && !levels[seat] ? seat : null;
}

async function rename() {
  const names = await askNames(live.state?.game?.scene.players ?? []);
  if (names) await post("games/live/names", { names });
}

/** @param {Sent.Setup} setup */
function mirrorCard(setup) {
  const [picture, players] = [boardPicture(), playerCards()];
  const [heading, ruled] = [h(".heading"), h(".ruled")];
  const told = h("p.told", { "aria-live": "polite" });
  const showSpots = cellSpots(picture.element, (cell) => touch(setup.virtual, cell));
  const ownRack = setup.virtual ? null : rack(); // A virtual board has its own.
  const parts = [heading, ruled, players.element, picture.element, told, ownRack?.element];
  const element = h("section.card.stage", { hidden: true }, parts);

  /** A lesson's game has no record and no players. @param {Sent.Game} game @param {boolean} own */
  function showHeading({ name, title, rules, scene }, own) {
    if (!isStale(heading, name, rules, scene.finished, own)) return;
    const taught = setup.games.some((game) => game.name === name && game.has_lesson);
    const actions = h(
      ".actions",
      h("a.button.plain", { href: rulesAddress(name, rules) }, "Rules"),
      own && [
        taught && h("button.plain", { onclick: () => command(`lesson ${name}`) }, "Lesson"),
        h("a.button.plain", { href: "#/replay/live" }, "Replay"),
        h("button.plain", { onclick: rename }, "Names"),
        scene.finished && h("button.plain", { onclick: saveRecord }, "Download the record"),
      ],
      h("button", { onclick: () => askNewGame(setup, name) }, "New game"),
    );
    fill(heading, h("h2", title), actions);
  }

  /** Other rules than the standard ones are named, and until the first move so is their length.
   * @param {Sent.Game} game @param {boolean} own */
  function showRules({ name, rules, rules_title, moves }, own) {
    if (!isStale(ruled, name, rules, !moves.length, own)) return;
    const length = lengthNote(name);
    ruled.hidden = !rules_title;
    fill(ruled, h("p.rules-title", rules_title), length.element);
    if (own && rules_title && !moves.length) length.show(rules);
  }

  /** @param {Sent.PageState} state */
  function show(state) {
    const { game, surface, picked, preview, previewed, levels, hand, open_hands } = state;
    element.hidden = !game;
    if (!game) return;
    showHeading(game, !state.in_lesson);
    showRules(game, !state.in_lesson);
    picture.show(game.scene, preview);
    players.show(game.scene.players, levels, open_hands);
    const [words, ...reasons] = previewed ? [previewed] : game.latest;
    if (isStale(told, words, reasons)) fill(told, words, each("small", reasons));
    showSpots(surface.centres, picked, Boolean(setup.virtual?.has_cells));
    ownRack?.show(hand);
  }
  return { element, show };
}
