// A picture card steps into the middle of the table, large, and cries out in its own language.

import { fit, h, keepFitted, style } from "../shared/dom.js";
import { knows, text } from "../shared/words.js";
import { faceUp } from "./cards.js";
import { AT_REST, at, briefly, gap, move } from "./motion.js";
import { packOf } from "./scene.js";

/** @import {Moment} from "./gestures.js" */
/** @import {Scene} from "./scene.js" */

const ENTRANCE = 380;
/** The next fact takes a prop away, so this only saves it from a blink between the two. */
export const OVERLAP = 120;

/** @type {(scene: Scene, card: string | undefined, className: string) => HTMLElement | undefined} */
export function cryOf(scene, card, className) {
  const cries = `cries.${packOf(scene)}`;
  if (!knows(`${cries}.cards.${card}`)) return;
  const attributes = { class: className, lang: text(`${cries}.language`) };
  return h("strong", attributes, text(`${cries}.cards.${card}`), " ");
}

/** Puts the fact's card on show. The caption says the same, so screen readers skip it.
 * @param {Moment} moment
 * @param {{from?: HTMLElement, beside?: Element, sunk?: boolean, time?: number}} how */
export function star({ ring, scene, fact, beat }, { from, beside, sunk, time = beat + OVERLAP }) {
  const card = faceUp(fact.cards ?? "", false, packOf(scene), sunk);
  const look = { class: `star passing-prop star-${fact.kind}`, "aria-hidden": "true" };
  const prop = h("div", look, card, beside);
  style(prop, { "--beat": `${beat}ms` });
  ring.middle.prepend(briefly(prop, time));
  // On a TV the caption makes way for it.
  const caption = ring.middle.querySelector(".caption");
  if (caption instanceof HTMLElement) keepFitted(caption);
  if (beside instanceof HTMLElement) fit(beside);
  if (from) {
    const small = `scale(${from.offsetWidth / card.offsetWidth})`;
    const landing = { transform: "rotate(4deg)scale(1.12)", offset: 0.7 };
    move(card, [at(...gap(card, from), small), landing, AT_REST], Math.min(ENTRANCE, beat / 3));
  }
  return card;
}

/** A star with its cry in a bubble.
 * @type {(moment: Moment, from: HTMLElement, time?: number) => HTMLElement} */
export function crier(moment, from, time) {
  const cry = cryOf(moment.scene, moment.fact.cards, "");
  return star(moment, { from, time, beside: cry && h("p", "cry", cry) });
}
