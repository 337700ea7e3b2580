// The hand that may be seen, over the lights of its rack if the board has one.

import { drawing, fill, h, whenChanged } from "./dom.js";

/** `lamps` holds each run's lamps, by the run's name. */
export function rack(lamps) {
  const element = h(".rack", { hidden: true });
  const show = whenChanged((hand) => {
    element.hidden = !hand;
    if (!hand) return fill(element);
    fill(
      element,
      h(".tiles", null, drawing(hand.picture), h(".row", null, lamps[hand.run])),
      h("small", null, h("bdi", null, hand.owner), "'s rack"),
    );
  });
  return { element, show };
}
