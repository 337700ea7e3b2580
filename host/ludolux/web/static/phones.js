// The links for phones, with their QR codes.

import { get, live, post } from "./api.js";
import { drawing, fill, h, toast, whenChanged } from "./dom.js";
import { counted } from "./parts.js";

export async function phonesView(main, { signal }) {
  document.title = "Phones · Ludolux";
  let shared = await get("links", signal);
  const cards = h("ul.links");
  const address = h(
    "select",
    { onchange: load },
    shared.addresses.map((each) => h("option", null, each)),
  );

  async function load() {
    shared = await get(`links?address=${address.value}`, signal);
    show(live.state);
  }

  async function renew(links) {
    await post("links/renew", { seats: links.map(({ seat }) => seat) });
    await load();
    toast(`The old ${links.length > 1 ? "links have" : "link has"} stopped working.`);
  }

  function card({ link, player, note }) {
    return h(
      "li.card",
      null,
      h("h2", null, link.name, player && [": ", h("bdi", null, player)]),
      h(".code", { role: "img", "aria-label": `QR code for ${link.name}` }, drawing(link.code)),
      h("p.quiet", null, note),
      h("a.small", { href: link.url, target: "_blank", rel: "noreferrer" }, link.url),
      h("button", { onclick: () => renew([link]), "aria-label": `Renew ${link.name}` }, "Renew"),
    );
  }

  const render = whenChanged((rows) => fill(cards, rows.map(card)));

  function show(state) {
    const players = state?.game?.scene.players ?? [];
    const rows = shared.links.map((link) => {
      const phones = state?.phones?.[link.seat];
      let note = phones ? `${counted(phones, "phone")} connected` : "Nobody has it open";
      if (state?.levels?.[link.seat]) note = "The computer plays this seat";
      if (link.seat >= players.length) note = "Not in this game";
      return { link, player: players[link.seat]?.name, note };
    });
    render(rows);
  }

  show(live.state);
  live.follow("state", show, signal);
  fill(
    main,
    h(
      ".title",
      null,
      h("h1", null, "Phones"),
      h("p.quiet", null, "Scan your own seat's code. Whoever has a link sees that seat's hand."),
    ),
    h(
      ".stack",
      null,
      cards,
      h(
        ".actions",
        null,
        h("a.button.primary", { href: "#/play" }, "To the game"),
        h("button", { onclick: () => renew(shared.links) }, "Renew all links"),
        shared.addresses.length > 1 && h("label", null, "This computer's address ", address),
      ),
      h(
        "p.quiet.small",
        null,
        "The phones must be on this computer's network. This is plain HTTP, for a network that you trust.",
      ),
    ),
  );
}
