// The library's list and its bin: finding, adding, saving, deleting and restoring games.

import { download, get, post, why } from "./api.js";
import {
  answered,
  ask,
  card,
  each,
  fill,
  h,
  iconButton,
  inBase64,
  note,
  ornament,
  remember,
} from "./dom.js";
import { choice, dayFields, failure, filterForm, nothingMatches, offer } from "./library-parts.js";
import { replayFile } from "./opening.js";
import { counted, dateWords, fileName } from "./parts.js";
import { site } from "./site.js";

const BIN = "Deleted games wait here. They count for nobody, and no sync brings them back.";
const FOR_GOOD = "What is in the bin is deleted for good, and no sync brings it back.";
const COMPUTERS = [
  ["computer", "The computer"],
  ...["easy", "medium", "hard"].map((level) => [level, `Computer (${level})`]),
  ["person", "A person"],
];
const RESULTS = [
  ["", "Any result"],
  ["won", "Won"],
  ["lost", "Lost"],
  ["shared", "Shared win"],
  ["finished", "Finished"],
  ["unfinished", "Unfinished"],
];
const ORDERS = [
  ["", "Newest first"],
  ["oldest", "Oldest first"],
  ["longest", "Longest first"],
  ["shortest", "Shortest first"],
  ["score", "Highest score"],
  ["game", "By game"],
  ["player", "By player"],
];

/** @param {Tab} view */
export async function gamesTab(view) {
  const { setup, signal, count, tab } = view;
  const binned = tab === "bin";
  /** @type {Sent.Games} */
  const first = await get(binned ? "games?bin" : "games", signal);
  const [list, nothing, faults] = [h("ul.games"), h(".stack"), h(".stack.faults")];
  const news = h(".news", { role: "status" });
  const more = h("button", { onclick: () => load(list.children.length) }, "Show more");
  const emptier = h("button", { onclick: empty }, "Empty the bin");
  const rowsBefore = history.state?.rows ?? 0;
  const people = [choice("player", "Player"), choice("opponent", "Opponent")];
  const order = choice("sort", "Order", ORDERS);
  const fields = [people, choice("result", "Result", RESULTS), dayFields(), order];
  const { form, query, offerRules } = filterForm(view, fields, load);
  let asked = 0;

  /** Resolves to whether the answer was still wanted. */
  async function load(skip = 0) {
    const turn = ++asked;
    if (!skip) more.hidden = true; // It would add the new filter's games to the old list.
    try {
      /** @type {Sent.Games} */
      const found = await get(`games?${query()}&skip=${skip}${binned ? "&bin" : ""}`, signal);
      if (turn === asked) show(found, skip);
    } catch (error) {
      if (turn !== asked || signal.aborted) return false;
      fill(list);
      fill(count);
      fill(nothing, failure(error));
    }
    return turn === asked;
  }

  /** @param {number} rows */
  async function loadUpTo(rows) {
    let wanted = true;
    while (wanted && !more.hidden && 0 < list.children.length && list.children.length < rows)
      wanted = await load(list.children.length);
    return wanted;
  }

  /** Load again as many rows as there were. */
  async function reload() {
    const [rows, top] = [list.children.length, scrollY];
    if ((await load()) && (await loadUpTo(rows))) scrollTo(0, top);
    answered();
  }

  /** @param {Sent.Games} found */
  function show(found, skip = 0) {
    const rows = found.games.map(row);
    fill(list, skip ? [...list.children] : [], rows);
    fill(count, counted(found.total, "game"));
    more.hidden = list.children.length >= found.total;
    form.hidden = !found.everything;
    emptier.hidden = !(found.everything || found.bad_count);
    remember({ rows: list.children.length });
    const players = [["", "Anyone"], ...found.players.map((name) => [name, name]), ...COMPUTERS];
    for (const select of [form.player, form.opponent]) offer(select, players);
    offerRules(found.rules);
    const unmatched = found.everything && nothingMatches(tab, form, "No game matches");
    fill(nothing, !found.total && h("section.card.empty", unmatched || emptiness(binned)));
    const bad = found.bad.map(([key, words]) => [words, " ", moveButton(key)]);
    const unread = notice(`${counted(found.bad_count, "file")} can't be read`, bad);
    fill(faults, unread, notice("Not understood", found.doubts));
    if (skip) (rows[0]?.querySelector("a") ?? rows[0]?.querySelector("button"))?.focus();
  }

  /** @param {string} key */
  function moveButton(key) {
    const onclick = () => (binned ? restore : remove)(key);
    return h("button", { onclick }, binned ? "Restore" : "Move to the bin");
  }

  /** @param {Sent.Row} entry */
  function row(entry) {
    const [game] = setup.games.filter(({ name }) => name === entry.game);
    const [key, about] = [encodeURIComponent(entry.key), summary(entry, game)];
    const link = h("a.game", { href: `#/replay/${key}` }, about);
    if (binned) return h("li.entry", link, h(".tools", moveButton(entry.key)));
    const names = entry.players.map(([name]) => name);
    const file = `${fileName(entry.game, entry.date, names)}.ludo`;
    const save = () => download(`library/files/${key}`, file);
    const tools = [
      entry.finished && iconButton("Download", save, `Download ${entry.file}`),
      iconButton("Delete", () => remove(entry.key), `Delete ${entry.file}`),
    ];
    return h("li.entry", link, h(".tools", tools));
  }

  /** @param {string} key */
  async function remove(key) {
    const inBin = await post("library/delete", { key });
    const undo = h("button", { onclick: () => restore(inBin) }, "Undo");
    tell(h("p", h("bdi", key), " is in the bin."), undo);
    await reload();
    undo.focus({ preventScroll: true });
  }

  /** @param {string | null} key */
  async function restore(key) {
    tell(h("p", h("bdi", await post("library/restore", { key })), " is back in the library."));
    await reload();
  }

  /** Only what was there when the question was asked. */
  async function empty() {
    /** @type {string[]} */
    const keys = await get("library/bin", signal);
    const title = `Empty the bin of ${counted(keys.length, "file")}?`;
    if (!(await ask(title, h("p", FOR_GOOD), "Empty the bin"))) return;
    await post("library/empty-bin", { keys });
    fill(news);
    await reload();
  }

  /** @param {Content[]} content */
  function tell(...content) {
    fill(news, h(".notice", content, h("button", { onclick: () => fill(news) }, "Close")));
  }

  /** Resolves to whether none was refused. @param {Iterable<File>} files */
  async function add(files, pasted = false) {
    const [lines, all] = [h("ul"), [...files]];
    const replay = h("button", { hidden: true, onclick: () => replayFile(all) }, "Replay it");
    tell(lines, replay);
    for (const [at, file] of all.entries()) {
      try {
        const told = site?.isBackup(file) ? site.bringBack(file) : addOne(file, pasted, at > 0);
        lines.append(...each("li", await told));
      } catch (error) {
        lines.append(h("li.refused", why(error)));
      }
    }
    const taken = !lines.querySelector(".refused");
    replay.hidden = !taken || all.length !== 1 || Boolean(site?.isBackup(all[0]));
    await reload();
    return taken;
  }

  show(first); // A filter that is refused must still leave the others to choose from.
  if (query().size) await load();
  await loadUpTo(rowsBefore);
  // A file may have been mended in an editor meanwhile.
  addEventListener("focus", () => faults.firstChild && reload(), { signal });
  const games = h("section.stack", { "aria-label": "Games" }, form, news, nothing, list, more);
  const about = binned ? card("The bin", h("p.quiet", BIN), emptier) : dropCard(add, signal);
  const folder = site?.backupCard(add) ?? note("The records are kept in ", h("code", first.folder));
  return h(".columns.library", games, h(".stack", about, faults, folder));
}

/** @param {File} file @param {boolean} pasted @param {boolean} follows */
async function addOne(file, pasted, follows) {
  const sending = { name: file.name, base64: await inBase64(file), pasted, follows };
  return [await post("library/add", sending)];
}

/** @param {(files: Iterable<File>, pasted?: boolean) => Promise<boolean>} add
 * @param {AbortSignal} signal */
function dropCard(add, signal) {
  const input = h("input", { type: "file", multiple: true, hidden: true });
  input.onchange = () => add(input.files ?? []).finally(() => (input.value = ""));
  const box = h("textarea", { rows: 3, placeholder: "Or paste a record, or its mail" });
  box.ariaLabel = box.placeholder;
  async function paste() {
    if (!box.value.trim()) box.focus();
    else if (await add([new File([box.value], "pasted")], true)) box.value = "";
  }
  const element = h(
    "section.card.drop",
    h("h2", "Add games"),
    h("p.quiet", "Drop records or mails on this page. Each is checked, and none is doubled."),
    h("button", { onclick: () => input.click() }, "Choose files"),
    input,
    box,
    h("button", { onclick: paste }, "Add pasted game"),
  );
  /** @param {Event} event */
  function handle(event) {
    if (!(event instanceof DragEvent && event.dataTransfer?.types.includes("Files"))) return;
    event.preventDefault();
    element.classList.toggle("over", event.type === "dragover");
    if (event.type === "drop") add(event.dataTransfer.files);
  }
  for (const type of ["dragover", "dragleave", "drop"]) addEventListener(type, handle, { signal });
  return element;
}

/** @param {boolean} binned */
function emptiness(binned) {
  if (binned) return h("h2", "The bin is empty");
  const words = h("p", "Every game that you play is kept here, ready to replay.");
  return [h("h2", "No games yet"), words, h("a.button.primary", { href: "#/play" }, "Play a game")];
}

/** @param {Sent.Row} entry @param {Sent.GameCard} game */
function summary(entry, game) {
  const players = entry.players.map(([name, score, won], seat) =>
    h(won ? "span.result.won" : "span.result", { "--seat": game.colours[seat] }, [
      h("bdi", name),
      " ",
      h("b", score),
    ]),
  );
  const about = h(
    "span.about",
    h("span", h("b", game.title), h("span.quiet", ` ${dateWords(entry.date)}`)),
    entry.rules_title && h("span.rules-title", entry.rules_title),
    h("span.results", players),
    entry.unrated && h("span.quiet.small", `Not rated: ${entry.unrated}`),
    entry.copies > 0 && h("span.quiet.small", `In ${entry.copies + 1} files, counted once`),
  );
  const badge = h(entry.finished ? "span.badge.done" : "span.badge", entry.standing);
  return [ornament("emblem", game.emblem), about, badge];
}

/** @param {string} title @param {Content[]} lines */
function notice(title, lines) {
  return lines.length > 0 && h("section.notice", h("h2", title), h("ul", each("li", lines)));
}
