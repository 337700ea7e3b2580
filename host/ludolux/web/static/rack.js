// The one hand that this screen may show, over the lights of its rack if the board has one.

import { live } from "./api.js";
import { drawing, fill, h, whenChanged } from "./dom.js";

/** `lamps` holds each run's lamps, by the run's name. */
export function rack(lamps = {}) {
  const element = h(".rack", { hidden: true });
  const ask = (turn, ...label) => h("button", { onclick: () => live.send({ hand: turn }) }, label);
  const show = whenChanged((hand) => {
    element.hidden = !hand;
    if (!hand) return fill(element);
    const owner = h("bdi", null, hand.owner);
    if (!hand.picture) return fill(element, ask(hand.turn, "Show ", owner, "'s hand"));
    fill(
      element,
      h(".tiles", null, drawing(hand.picture), h(".row", null, lamps[hand.run])),
      hand.turn ? ask("", "Hide") : h("small", null, owner, "'s rack"),
    );
  });
  return { element, show };
}
