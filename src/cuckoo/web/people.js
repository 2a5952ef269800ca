// How a player is shown: a name that stays text and fits, a colour and a bird.

import { portrait, seatColour } from "./art/birds.js";
import { h, style } from "./dom.js";

const ruler = /** @type {CanvasRenderingContext2D} */ (h("canvas").getContext("2d"));
ruler.font = `800 20px ${getComputedStyle(document.body).fontFamily}`;

/** A name on its own, which the style sheet shrinks and then wraps to fit its --room.
 * @param {{name: string}} person */
export function nameplate({ name }) {
  const ems = ruler.measureText(name).width / 19;
  const element = h("bdi", ems > 11 ? "name long" : "name", name);
  style(element, { "--ems": Math.max(ems, 1) });
  return element;
}

/** @param {PlayerView} person */
export function badge({ look }) {
  const element = h("span", "badge", portrait(look));
  style(element, { "--seat": seatColour(look) });
  return element;
}
