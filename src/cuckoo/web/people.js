// How a player is shown: a name that stays text and fits, a colour and a bird.

import { portrait, seatColour } from "./art/birds.js";
import { h, style } from "./dom.js";

const ruler = /** @type {CanvasRenderingContext2D} */ (h("canvas").getContext("2d"));
ruler.font = `800 20px ${getComputedStyle(document.body).fontFamily}`;

/** @param {string} words */
const emsOf = (words) => ruler.measureText(words).width / 19;
/** How much of a name the style sheet has room for on each of two lines. */
const EVEN_SHARE = 1 / 1.75;

/** A name on its own, which the style sheet shrinks and then wraps to fit its --room.
 * @param {{name: string}} person */
export function nameplate({ name }) {
  const ems = emsOf(name);
  const breaksEvenly = [...name.matchAll(/ /g)].some(({ index }) =>
    [name.slice(0, index), name.slice(index + 1)].every((line) => emsOf(line) < ems * EVEN_SHARE),
  );
  const element = h("bdi", ems > 11 && !breaksEvenly ? "name long" : "name", name);
  style(element, { "--ems": Math.max(ems, 1) });
  return element;
}

/** @param {PlayerView} person */
export function badge({ look }) {
  const element = h("span", "badge", portrait(look));
  style(element, { "--seat": seatColour(look) });
  return element;
}
