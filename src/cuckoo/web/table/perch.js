// The perch beside the table: whoever holds no card, and whom they have called to lose.

import { playerBird } from "../art/birds.js";
import { h, redraw } from "../shared/dom.js";
import { named, text } from "../shared/words.js";
import { badge } from "../widgets/people.js";
import { callsOf, isBeaten, isSettled } from "./staging.js";

/** @import {Scene} from "./scene.js" */

const [FEW, SOME] = [3, 8];

export function perch() {
  const element = h("ul", { class: "perch", "aria-label": text("perch.all") });
  /** Only a newcomer drops in. @type {number[]} */
  let landed = [];

  /** @param {Scene} scene */
  function show(scene) {
    const { players, order, latecomers = [] } = scene;
    const out = order.length ? players.filter((_, seat) => !order.includes(seat)) : [];
    const calls = callsOf(scene);
    const sitters = [...out, ...latecomers].map((person) => {
      const seat = calls.find(({ player }) => player === person.id)?.seat ?? -1;
      const verdict = seat >= 0 && isSettled(scene) && (isBeaten(scene, seat) ? "gloat" : "flinch");
      return /** @type {const} */ ([person, players[seat], verdict || "idle"]);
    });
    element.hidden = !sitters.length;
    element.dataset.size = sitters.length <= FEW ? "few" : sitters.length <= SOME ? "some" : "many";
    redraw(element, sitters, () =>
      sitters.map(([person, called, mood]) => {
        const blanks = { name: person.name, loser: called?.name };
        const label = called ? text("perch.calls", blanks) : person.name;
        const call = called && h("span", "call", badge(called), named(called));
        const sitter = [playerBird(person.look, mood), named(person), call];
        const look = landed.includes(person.id) ? mood : `${mood} landing`;
        return h("li", look, h("div", { role: "img", "aria-label": label }, sitter));
      }),
    );
    landed = sitters.map(([{ id }]) => id);
  }
  return { element, show };
}
