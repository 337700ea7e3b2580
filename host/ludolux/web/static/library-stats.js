// Who is winning: the table, ratings over time, head to head, luck against skill, points a turn.

import { get, post, why } from "./api.js";
import { plot } from "./chart.js";
import { answered, card, each, fill, h, note, options, svg } from "./dom.js";
import { choice, dayFields, failure, filterForm, nothingMatches } from "./library-parts.js";
import { counted, dateWords } from "./parts.js";

const MOST_LINES = 6; // In the chart of ratings, each with a colour in library.css.
const MOST_BARS = 12;
const FEW = "too few games to tell";
const NOBODY =
  "Results count once a game is finished and its players are named. Open one to do so.";
const MERGES = "This changes every game. If another player has the new name, the two become one.";
const SEVERAL =
  "A game of three or four counts once against each other player, and the higher score wins. " +
  "So second place is a loss against the winner, and a win against the rest.";

/** @param {Tab} view */
export async function statsTab(view) {
  const { setup, signal, count, tab } = view;
  const cards = h(".stack");
  const focus = choice("focus", "Player", [["", "The leader"]]);
  const { form, query, offerRules } = filterForm(view, [dayFields(), focus], load);
  const names = renamer(load);
  let asked = 0;

  async function load(analysing = false, before = Infinity) {
    const turn = ++asked;
    /** @type {Promise<Sent.Stats>} */
    const asking = get(`library/stats?${query()}`, signal);
    const stats = await asking.catch((error) => {
      if (turn !== asked) return;
      fill(count);
      fill(cards, failure(error));
    });
    if (!stats || turn !== asked) return;
    const wanted = analysing || stats.lacking <= stats.unasked;
    const busy = wanted && stats.lacking > 0 && stats.lacking < before; // A full disk keeps none.
    offerRules(stats.rules);
    names.show(stats);
    fill(count, counted(stats.players.length, "player"));
    const unmatched = nothingMatches(tab, form, "No finished game of named players matches");
    const nobody = h("section.card.empty", unmatched || [h("h2", "Nobody yet"), h("p", NOBODY)]);
    fill(cards, stats.players.length ? report(stats, busy) : nobody);
    const next = async () => turn === asked && load(analysing, stats.lacking);
    if (busy) post(`library/analyse?${query()}`, {}, { signal }).then(next);
  }

  /** @param {Sent.Stats} stats @param {boolean} busy */
  function report(stats, busy) {
    const [select] = focus.querySelectorAll("select");
    const leader = stats.players.find(({ player }) => player === select.value) ?? stats.players[0];
    const chosen = leader.player === select.value ? select.value : "";
    const choices = options(stats.players.map(({ player }) => [player, player]));
    fill(select, select.options[0], choices).value = chosen;
    const players = [...new Set([leader, ...stats.players])];
    const waiting = counted(stats.lacking, "game");
    const more = busy
      ? h("p.quiet.working", `Working out luck and skill: ${waiting} to go…`)
      : h("button", { onclick: () => load(true) }, `Work out luck and skill in ${waiting}`);
    const rated = players.filter((one) => one.ratings.length).slice(0, MOST_LINES);
    const charts = [
      ratings(rated, stats.first_rating),
      headToHead(leader),
      byRules(leader, stats.rules),
      setup.games.map((game) => averages(game, players, stats.rules)),
    ];
    return [h(".stats", table(stats, query()), charts), stats.lacking > 0 && h(".actions", more)];
  }

  await load();
  return h(".stack", form, cards, names.element);
}

/** The form that renames a player, with the latest renaming and its undo.
 * @param {() => unknown} reload */
function renamer(reload) {
  const [said, latest] = [h("p", { role: "status" }), h("p.latest")];
  const oldField = choice("old", "Old name");
  const [old] = oldField.querySelectorAll("select");
  const fresh = h("input", { name: "new", required: true, maxlength: 60 });
  old.required = true;

  /** @param {string} path @param {object} body */
  async function act(path, body) {
    try {
      const words = await post(`library/${path}`, body);
      fresh.value = "";
      await reload();
      fill(said, path !== "rename" && words);
    } catch (error) {
      fill(said, why(error));
    }
    answered();
  }
  const form = h(
    "form.filters",
    oldField,
    h("label.field", "New name", fresh),
    h("button", "Rename"),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    act("rename", { old: old.value, new: fresh.value });
  });
  const element = card("Rename a player", note(MERGES), form, said, latest);

  /** @param {Sent.Stats} stats */
  function show({ names, renamed }) {
    element.hidden = !names.length && !renamed;
    fill(old, options([["", "Choose…"], ...names.map((name) => [name, name])], old.value));
    const undo = h("button", { onclick: () => act("undo-rename", { key: renamed?.[0] }) }, "Undo");
    fill(latest, renamed && [h("span", renamed[1]), undo]);
  }
  return { element, show };
}

/** @param {Sent.Stats} stats @param {URLSearchParams} filters */
function table({ players, enough, unrated, first_rating: first }, filters) {
  filters.delete("focus");
  const columns = ["Player", "Games", "Won", "Shared", "Lost", "Rating"];
  const head = columns.map((word) => h("th", { scope: "col" }, word));
  const rows = players.map(({ player, games, won, shared, lost, rating, too_few }) => {
    filters.set("player", player);
    const href = `#/library/games?${filters}`;
    const name = h("th", { scope: "row" }, h("a", { href }, h("bdi", player)));
    const rated = rating === null ? "–" : `${rating}${too_few ? "?" : ""}`;
    return h("tr", name, each("td", [games, won, shared, lost, rated]));
  });
  return card(
    "Results",
    h("table", h("thead", h("tr", head)), h("tbody", rows)),
    note(`Ratings start at ${first}, and move with each game against someone who is named.`),
    players.some((one) => one.too_few) && note(`? is ${FEW}: fewer than ${enough}.`),
    unrated > 0 &&
      note(`This leaves out ${counted(unrated, "game")} that the list marks as not rated.`),
  );
}

/** @param {Sent.Standing[]} players @param {number} first */
function ratings(players, first) {
  if (!players.length) return card("Ratings over time", note("No dated game has two names yet."));
  const points = players.flatMap((one) => one.ratings);
  const days = points.map(([day]) => day).sort();
  const [start, end] = [days[0], days[days.length - 1]];
  const span = Date.parse(end) - Date.parse(start);
  const values = [first, ...points.map(([, rating]) => rating)].sort((a, b) => a - b);
  const low = Math.floor(values[0] / 25) * 25;
  const high = Math.floor(values[values.length - 1] / 25) * 25 + 25;
  /** @param {string} day */
  const x = (day) => (span ? 3 + (97 * (Date.parse(day) - Date.parse(start))) / span : 100);
  /** @param {number} rating */
  const y = (rating) => (100 * (high - rating)) / (high - low);
  const lines = players.map((one, at) => {
    const line = one.ratings.map(([day, rating]) => `${x(day)},${y(rating)}`);
    const from = `${span ? x(one.ratings[0][0]) - 3 : 0},${y(first)}`;
    return svg("polyline", { points: [from, ...line].join(" "), class: `series-${at}` });
  });
  const latest = players.map((one) => `${one.player} ${one.rating}`);
  const rule = svg("path", { class: "rule", d: `M0 ${y(first)}H100` });
  const picture = plot(100, `Ratings over time, ending at ${latest.join(", ")}`, rule, lines);
  const up = h(".up", each("span", [high, low]));
  const along = h(".along", each("span", [dateWords(start), span > 0 && dateWords(end)]));
  const names = latest.map((words, at) => h(`bdi.series-${at}`, words));
  return card("Ratings over time", h(".ratings", up, picture, along), h("p.reading", names));
}

/** A name and its figures, above its bars.
 * @param {Content} name @param {string} figures @param {Content} bars */
function barRow(name, figures, bars) {
  return h("li", h("p", h("bdi", name), h("span.quiet", figures)), bars);
}

/** @param {[kind: string, from: number, share: number][]} parts */
function bar(...parts) {
  const spans = parts.map(([kind, from, share]) =>
    h(`span.${kind}`, { "--from": from, "--share": share }),
  );
  return h(".bar", { "aria-hidden": "true" }, spans);
}

/** @param {string[]} kinds */
function legend(...kinds) {
  return h("p.reading", ...kinds.map((kind) => h(`bdi.${kind}`, kind)));
}

/** @param {Content} name @param {Sent.Tally} tally */
function resultsRow(name, { games, won, shared, lost }, verdict = "") {
  const figures = `won ${won}${shared ? `, shared ${shared}` : ""}, lost ${lost}`;
  const [good, even, bad] = [won / games, shared / games, lost / games];
  const shares = bar(["won", 0, good], ["shared", good, even], ["lost", 1 - bad, bad]);
  return barRow(name, verdict ? `${figures}: ${verdict}` : figures, shares);
}

/** @param {Sent.Standing} standing */
function headToHead({ player, head_to_head: rivals }) {
  const title = ["Head to head: ", h("bdi", player)];
  const rows = rivals.map((rival) => resultsRow(rival.opponent, rival, rival.verdict));
  if (!rows.length) return card(title, note("No opponent has a name."));
  return card(title, h("ul.bars", rows), legend("won", "shared", "lost"), note(SEVERAL));
}

/** @param {Sent.Standing} standing @param {Sent.Stats["rules"]} sets */
function byRules({ player, by_game: games }, sets) {
  const title = ["By rule set: ", h("bdi", player)];
  const rows = Object.values(games)
    .flatMap((game) => Object.entries(game.by_rules ?? {}))
    .map(([rules, results]) => resultsRow(new Map(sets).get(rules), results));
  return rows.length > 1 && card(title, h("ul.bars", rows), legend("won", "shared", "lost"));
}

/** A game's averages, and apart for each of its rule sets if the library has others.
 * @param {Sent.GameCard} game @param {Sent.Standing[]} players @param {string[][]} sets */
function averages({ name, title, house_rules: house }, players, sets) {
  const apart = house && sets.some(([rules]) => rules !== house.sets[0].name);
  return (apart ? sets : [[]]).map(([rules, rulesTitle]) => {
    const all = players.flatMap(({ player, by_game }) => {
      const facts = apart ? by_game[name]?.by_rules?.[rules] : by_game[name];
      return facts ? [{ player, ...facts }] : [];
    });
    const heading = apart ? `${title} (${rulesTitle})` : title;
    const analysed = all.filter((one) => one.analysed).slice(0, MOST_BARS);
    const scored = all.filter((one) => "points_a_turn" in one).slice(0, MOST_BARS);
    return [luckAndSkill(heading, analysed), pointsATurn(heading, scored)];
  });
}

/** @param {string} kind @param {number} value @param {number | null} [margin] */
function signed(kind, value, margin) {
  const spread = margin === null ? "" : ` ± ${margin}`;
  return `${kind} ${value < 0 ? "−" : "+"}${Math.abs(value).toFixed(1)}${spread}`;
}

/** @param {string} title @param {(Sent.Averages & {player: string})[]} players */
function luckAndSkill(title, players) {
  if (!players.length) return false;
  const most = Math.max(
    1,
    ...players.flatMap(({ luck = 0, skill = 0 }) => [luck, -luck, skill, -skill]),
  );
  const rows = players.map(({ player, luck = 0, skill = 0, luck_margin, skill_margin }) => {
    const figures = `${signed("luck", luck, luck_margin)}, ${signed("skill", skill, skill_margin)}`;
    const bars = Object.entries({ luck, skill }).map(([kind, value]) =>
      bar([kind, 0.5 + Math.min(0, value) / most / 2, Math.abs(value) / most / 2]),
    );
    return barRow(player, luck_margin === null ? `${figures}: ${FEW}` : figures, bars);
  });
  return card(
    `${title}: luck against skill`,
    h("ul.bars.centred", rows),
    legend("luck", "skill"),
    note("What the throws and the moves added to the chance of winning, in points a game."),
    players.some((one) => !one.fitted) &&
      note("Take these as a rough guide: the win chances were not fitted to these rules."),
  );
}

/** @param {string} title @param {(Sent.Averages & {player: string})[]} players */
function pointsATurn(title, players) {
  const scores = players.map(({ points_a_turn: points = 0, ...rest }) => ({ points, ...rest }));
  scores.sort((one, other) => other.points - one.points);
  const rows = scores.map(({ player, points, too_few }) => {
    const share = bar(["skill", 0, points / Math.max(1, scores[0].points)]);
    return barRow(player, `${points.toFixed(1)}${too_few ? `: ${FEW}` : ""}`, share);
  });
  return rows.length > 0 && card(`${title}: points a turn`, h("ul.bars", rows));
}
