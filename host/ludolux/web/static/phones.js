// The links for phones, with their QR codes.

import { get, live, post } from "./api.js";
import { drawing, each, fill, h, isStale, note, toast } from "./dom.js";
import { counted } from "./parts.js";

const WHOSE = "Scan your own seat's code. Whoever has a link sees that seat's hand.";
const NETWORK =
  "The phones must be on this computer's network. This is plain HTTP, for a network that you trust.";
const FAR = "Send a friend their own seat's link, and nobody else's.";
const PLAIN = `${FAR} This is plain HTTP, so whoever carries it can read it.`;

/** @param {View} view */
export async function phones({ main, signal }) {
  document.title = "Phones · Ludolux";
  /** @type {Sent.Links} */
  let shared = await get("links", signal);
  const [cards, network] = [h("ul.links"), note()];
  const address = h("select", { onchange: load }, each("option", shared.addresses));

  async function load() {
    shared = await get(`links?address=${encodeURIComponent(address.value)}`, signal);
    show();
  }

  /** @param {Sent.Link[]} links */
  async function renew(links) {
    await post("links/renew", { seats: links.map(({ seat }) => seat) });
    await load();
    toast(`The old ${links.length > 1 ? "links have" : "link has"} stopped working.`);
  }

  /** @param {{link: Sent.Link, player?: string, words: string}} row */
  function card({ link, player, words }) {
    return h(
      "li.card",
      h("h2", link.name, player && player !== link.name && [": ", h("bdi", player)]),
      h(".code", { role: "img", "aria-label": `QR code for ${link.name}` }, drawing(link.code)),
      h("p.quiet", words),
      h("a.small", { href: link.url, target: "_blank", rel: "noreferrer" }, link.url),
      h("button", { onclick: () => renew([link]), "aria-label": `Renew ${link.name}` }, "Renew"),
    );
  }

  function show() {
    const players = live.state?.game?.scene.players ?? [];
    const rows = shared.links.map((link) => {
      const open = live.state?.phones[link.seat];
      let words = open ? `${counted(open, "phone")} connected` : "Nobody has it open";
      if (live.state?.levels[link.seat]) words = "The computer plays this seat";
      if (link.seat >= players.length) words = "Not in this game";
      return { link, player: players[link.seat]?.name, words };
    });
    const isLocal = !address.value.includes("://");
    fill(network, isLocal ? NETWORK : address.value.startsWith("http:") ? PLAIN : FAR);
    if (isStale(cards, rows)) fill(cards, rows.map(card));
  }

  show();
  live.follow("state", signal, show);
  const actions = h(
    ".actions",
    h("a.button.primary", { href: "#/play" }, "To the game"),
    h("button", { onclick: () => renew(shared.links) }, "Renew all links"),
    shared.addresses.length > 1 && h("label", "Address ", address),
  );
  const title = h(".title", h("h1", "Phones"), h("p.quiet", WHOSE));
  fill(main, title, h(".stack", cards, actions, network));
}
