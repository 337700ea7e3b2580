// Replaying a record.

import { download, get, live, post, why } from "./api.js";
import { chart } from "./chart.js";
import { ask, card, fill, h, isStale, note, toast } from "./dom.js";
import { rulesAddress } from "./house-rules.js";
import { seatChoice } from "./newgame.js";
import {
  askNames,
  boardPicture,
  counted,
  dateWords,
  gameFileName,
  KINDS,
  playerCards,
} from "./parts.js";
import { goToBoard } from "./play.js";
import { site } from "./site.js";
import { moveList, transport } from "./transport.js";

const HIDDEN = "A board has not finished this game, so its hands stay hidden. ";
const PLAY_ON =
  "The board starts a new game from this position, which is not rated. The game that is on it now is kept in the library.";
const NO_BOARD = "To play on from any move, plug in a board and run this again, or add ";

/** @param {View} view @param {string} key @param {string} startAt */
export async function replay({ main, setup, signal }, key, startAt) {
  const path = `games/${encodeURIComponent(key)}`;
  /** @type {Sent.Replay} */
  const game = await get(path, signal);
  document.title = `${game.title} replay · Ludolux`;
  const controls = transport(game.moves.length - 1, show, signal);
  const [board, players] = [boardPicture(), playerCards()];
  const told = h("p.told", { "aria-live": "polite" });
  const list = moveList(game.moves, controls.jump);
  const analysis = h("section.card", h("p.quiet.working", "Working out how the game swung…"));
  const playOn = h("button", { onclick: playOnFromHere }, "Play on from here");
  const watch = h("button", { "aria-pressed": "false", onclick: toggleWatch }, "Show on the board");
  /** @type {ReturnType<typeof chart> | undefined} */
  let swings;
  let [move, shown, fetching, onBoard] = [0, -1, false, false];
  let [address, addressTimer] = [location.hash, 0];

  /** @param {number} wanted */
  function show(wanted) {
    move = wanted;
    list.show(move);
    swings?.show(move);
    if (fetching) return;
    fetching = true;
    catchUp().finally(() => (fetching = false));
  }

  /** Fetch one picture at a time, so that fast scrubbing skips what it has already passed. */
  async function catchUp() {
    while (shown !== move) {
      /** @type {Sent.Scene} */
      const scene = await get(`${path}/moves/${move}`, signal);
      board.show(scene);
      players.show(scene.players);
      fill(told, scene.told, scene.finished && h("b", ` ${scene.status}.`));
      playOn.disabled = scene.finished;
      clearTimeout(addressTimer); // Browsers limit how often the address may change.
      addressTimer = setTimeout(keepPlace, 300);
      if (onBoard) await showOnBoard(scene.number);
      shown = scene.number;
    }
  }

  function keepPlace() {
    // A link changes the address some time before "hashchange" ends this view.
    if (location.hash !== address) return;
    history.replaceState(history.state, "", `#/replay/${encodeURIComponent(key)}/${move}`);
    address = location.hash;
  }

  async function playOnFromHere() {
    controls.jump(move);
    const seats = game.scene.players.map((one) =>
      h("label.field", one.name, seatChoice(KINDS[one.level])),
    );
    const content = [h("p", PLAY_ON), h(".seats", seats)];
    const form = await ask(`Play on from move ${move}?`, content, "Play on");
    if (!form) return;
    const levels = form.getAll("player").map((kind) => KINDS.indexOf(String(kind)));
    await post(`${path}/play-on`, { move, levels });
    if (!signal.aborted) goToBoard();
  }

  async function toggleWatch() {
    const before = onBoard;
    onBoard = !before;
    try {
      await (onBoard ? showOnBoard(move) : post("stop-watching"));
    } catch (error) {
      onBoard = before;
      throw error;
    } finally {
      watch.ariaPressed = String(onBoard);
    }
  }

  /** @param {number} move */
  async function showOnBoard(move) {
    await post(`${path}/watch`, { move });
    if (!onBoard) await post("stop-watching"); // An earlier stop may have overtaken this.
  }

  function leave() {
    clearTimeout(addressTimer);
    if (onBoard && !live.stopped) post("stop-watching", {}, { keepalive: true });
    onBoard = false;
  }

  const reopen = () => signal.aborted || dispatchEvent(new Event("hashchange"));
  const reveal = () => post("library/reveal", { key }).then(reopen);

  async function restore() {
    const restored = String(await post("library/restore", { key }));
    if (!signal.aborted) location.replace(`#/replay/${encodeURIComponent(restored)}/${move}`);
  }

  async function rename() {
    const names = await askNames(game.scene.players);
    if (!names) return;
    await post(`${path}/names`, { names });
    toast("The names are saved.");
    reopen();
  }

  async function addToLibrary() {
    toast(`The game is ${await post(`${path}/keep`)}.`);
  }

  /** @param {string} label @param {string} kind */
  function saveButton(label, kind, atMove = false) {
    function onclick() {
      const name = `${gameFileName(game)}${atMove ? `-move-${move}` : ""}.${kind}`;
      button.ariaBusy = "true";
      const saving = download(`${path}/file/${kind}${atMove ? `?move=${move}` : ""}`, name);
      saving.finally(() => (button.ariaBusy = null));
    }
    const button = h("button", { onclick }, label);
    return button;
  }

  const facts = [dateWords(game.date), counted(game.moves.length - 1, "move"), game.scene.status];
  const title = h(
    ".title",
    h("h1", game.title),
    h("p.quiet", facts.filter(Boolean).join(" · ")),
    h(
      "a.rules-title",
      { href: rulesAddress(game.name, game.rules) },
      game.rules_title || "The rules",
    ),
  );
  const naming = h("button", { onclick: rename }, "Name the players");
  const keeping = h("button", { onclick: addToLibrary }, "Add to the library");
  const keep = h(
    ".actions",
    !game.hidden && saveButton("Record file", "ludo"),
    saveButton("Web page", "html"),
    !site && [saveButton("Animated GIF", "gif"), saveButton("PNG", "png", true)],
    saveButton("SVG", "svg", true),
    !game.binned && (key === "live" || key.endsWith(".ludo") ? naming : keeping),
    !game.hidden && site?.linkButton(path),
  );
  const ways = h("div", note(NO_BOARD, h("code", "--virtual"), "."));
  live.follow("state", signal, ({ connected, playable }) => {
    if (!isStale(ways, connected, playable)) return;
    if (!connected) fill(ways, note("Plug the board in to play on from any move."));
    else if (!playable.includes(game.name))
      fill(ways, note(`This board can't play ${game.title}.`));
    else fill(ways, h(".actions", playOn, !setup.virtual && !game.hidden && watch));
  });
  const givenUp = h("button", { onclick: reveal }, "It was given up: show the hands");
  const beside = h(
    ".stack",
    players.element,
    game.binned &&
      h("p.notice", "This game is in the bin. ", h("button", { onclick: restore }, "Restore")),
    game.hidden && h("p.notice", HIDDEN, key.endsWith(".ludo") && !game.binned && givenUp),
    card("Moves", list.element),
    card("On the board", ways, h("h2", "Save or share"), keep),
  );
  const stage = h("section.card.stage", board.element, told, controls.element);
  fill(main, title, h(".columns", h(".stack", stage, analysis), beside));
  addEventListener("pagehide", leave, { signal });
  signal.addEventListener("abort", leave);
  controls.jump(Number.parseInt(startAt, 10) || 0);

  /** @type {Promise<Sent.Chart>} */
  const analysing = get(`${path}/analysis`, signal);
  analysing
    .then((found) => {
      swings = chart(found, game.scene.players, controls.jump);
      fill(analysis, swings.element);
      swings.show(move);
    })
    .catch((error) => fill(analysis, h("p.quiet", why(error))));
}
