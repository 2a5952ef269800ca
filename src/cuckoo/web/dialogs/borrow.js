// "That's me" on a phone that is playing already, for a friend whose own has died.

import { button, h, redraw } from "../dom.js";
import { badge } from "../people.js";
import { whomToAsk } from "../screens/join.js";
import { named, say } from "../words.js";

/** @import {Device} from "../device.js" */

/** @param {Device} device */
export function borrowing(device) {
  const element = h("div", { class: "stack", role: "status" });
  /** @param {number | null} player */
  const claim = (player) => device.send({ type: "claim", player });

  /** @param {ClaimView} asked */
  const waiting = (asked) => [
    h("h3", "", say("claim.asking", { name: named(asked) })),
    h("p", "", whomToAsk(device, asked)),
    button("", () => claim(null), say("menu.cancel")),
  ];

  /** @param {PlayerView} person */
  function offer(person) {
    const label = h("span", "", say("claim.i_am", { name: named(person) }));
    return button("", () => claim(person.id), badge(person), label);
  }

  function update() {
    const { away, state } = device;
    const asked = state.you.claim;
    element.hidden = !device.seated || !away.length;
    redraw(element, [asked, away, state.table.host], () =>
      asked && !asked.refused
        ? waiting(asked)
        : [
            h("h3", "", say("claim.borrow")),
            asked && h("p", "", say("claim.refused", { name: named(asked) })),
            h("div", "row", away.map(offer)),
          ],
    );
  }
  return { element, update };
}
