// Lays out a pack's cards from its design. A picture above the numbers stands in sunshine in a gold
// frame. One below them hangs in the rain, on a dark flag that points down.

import { lettering } from "./pack-lettering.js";
import { MARKS } from "./pack-marks.js";
import { around, NIGHT, patch, rounded, star } from "./pack-paints.js";
import { GOLD, INK, line, mirrored, moved, outlined, PAPER, shape } from "./svg.js";

/** A picture is about 210 wide and 240 high, round the origin. A bust ends at y = 130.
 * @typedef {[name: string, picture: string, field: string, ...marks: (keyof typeof MARKS)[]]} Picture */

/** @typedef {object} Design
 * @property {Record<string, Picture>} low The cards below the numbers, from low to high.
 * @property {(value: number, small: boolean) => string} number
 * @property {Record<string, Picture>} high The cards above the numbers, from low to high.
 * @property {(small: boolean) => string} back */

const ASH = "#b9b4c7";
const CARD = rounded(125, 175, 18);
const FIELD = rounded(113, 163, 10);

/** Where a ray at this angle meets the frame. @param {number} degrees */
function toFrame(degrees) {
  const [x, y] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  const reach = Math.min(114 / Math.abs(x), 164 / Math.abs(y));
  return `${Math.round(x * reach)} ${Math.round(y * reach)}`;
}

const RAYS = around(14).map((angle) => `M0 0 ${toFrame(angle - 6)} ${toFrame(angle + 6)}Z`);
const RAIN = "M-92-92l-4 14M96-70l-4 14M-90-20l-4 14M98 6l-4 14M-92 48l-4 14M94 62l-4 14";

/** How far a card is from the numbers, as that many signs along its top.
 * @type {(count: number, gap: number, sign: string) => string} */
const tally = (count, gap, sign) =>
  Array.from({ length: count }, (_, i) =>
    moved(`translate(${(i - (count - 1) / 2) * gap} -143)`, sign),
  ).join("");

/** @type {(marks: (keyof typeof MARKS)[]) => string} */
const badges = (marks) =>
  outlined(3.5, ...marks.map((mark, i) => moved(`translate(${i ? 91 : -91} -141)`, MARKS[mark])));

/** @type {(picture: Picture, height: number, small: boolean) => string} */
function highCard([name, picture, field, ...marks], height, small) {
  // The frame goes on last, to trim a picture that runs under it.
  const frame = `<path d="${CARD + FIELD}" fill="${GOLD}" fill-rule="evenodd"/>${line(FIELD, 4)}`;
  if (small) {
    return shape(FIELD, field) + moved("translate(0 20)scale(1.1)", outlined(6, picture)) + frame;
  }
  return [
    shape(FIELD, field),
    patch(RAYS.join(""), "#ffffff38"),
    moved("translate(0 -2)scale(.97)", outlined(5, picture)),
    outlined(4, shape("M-113 116H113V163H-113Z", PAPER)),
    frame,
    moved("translate(0 141)", lettering(name, INK, 0.78, 200)),
    tally(height, 21, outlined(2.5, shape(star(5, 10.5, 5), PAPER))),
    badges(marks),
  ].join("");
}

/** @type {(picture: Picture, depth: number, small: boolean) => string} */
function lowCard([name, picture, field, ...marks], depth, small) {
  const flag = (/** @type {number} */ corner) =>
    shape(CARD, ASH) +
    shape(`M-103-163H103q10 0 10 10V${corner}L0 168-113 ${corner}V-153q0-10 10-10Z`, field);
  if (small) return flag(76) + moved("translate(0 -26)scale(1.02)", outlined(5, picture));
  return [
    flag(112),
    line(RAIN, 3, "#ffffff40"),
    moved("translate(0 -22)scale(.86)", outlined(5, picture)),
    moved("translate(0 106)", lettering(name, PAPER, 0.72, 190)),
    mirrored(line("M0 150 26 137", 6, ASH)),
    tally(depth, 26, shape("M-9-7H9L0 8Z", ASH)),
    badges(marks),
  ].join("");
}

/** @type {(design: Design) => import("./cards.js").PackArt} */
export function packArt({ low, number, high, back }) {
  const [falling, rising] = [Object.keys(low).reverse(), Object.keys(high)];
  return {
    back,
    face(card, small, sunk) {
      if (sunk && card in high) {
        const [name, picture, , ...marks] = high[card];
        return lowCard([name, picture, NIGHT.green, ...marks], falling.length + 1, small);
      }
      if (card in low) return lowCard(low[card], falling.indexOf(card) + 1, small);
      if (card in high) return highCard(high[card], rising.indexOf(card) + 1, small);
      return number(Number(card), small);
    },
  };
}
