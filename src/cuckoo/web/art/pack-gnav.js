// Gnav: numerals knitted into a Norwegian jumper.

import { fan } from "./anatomy.js";
import { CAT, HORSE } from "./pack-beasts.js";
import { CUCKOO, OWL } from "./pack-fowl.js";
import { packArt } from "./pack-layout.js";
import { lettering, roman } from "./pack-lettering.js";
import { around, DAY, NIGHT, rounded } from "./pack-paints.js";
import { DRAGOON, FOOL } from "./pack-people.js";
import { HOUSE, POT } from "./pack-things.js";
import { BLUE, INK, line, mirrored, moved, PAPER, RED, shape } from "./svg.js";

/** Knitting charts, row by row. @type {Record<string, string>} */
const CHARTS = {
  I: "## ## ## ## ## ## ##",
  V: "##...## ##...## ##...## .##.##. .##.##. ..###.. ...#...",
  X: "##...## .##.##. ..###.. ..###.. ..###.. .##.##. ##...##",
  O: "..###.. .##.##. ##...## ##...## ##...## .##.##. ..###..",
};
const STITCH = 11;

/** @param {number} value */
function knitted(value) {
  let [stitches, left] = ["", 0];
  for (const letter of roman(value) || "O") {
    const rows = CHARTS[letter].split(" ");
    for (const [y, row] of rows.entries()) {
      for (const [x, cell] of [...row].entries()) {
        if (cell === "#") stitches += `M${(left + x) * STITCH + 2} ${(y - 3) * 10 - 3}l3.5 6 3.5-6`;
      }
    }
    left += rows[0].length + 1;
  }
  return moved(`translate(${((1 - left) * STITCH) / 2})`, line(stitches, 5.5, PAPER));
}

/** The eight-leaved rose of Selbu's mittens, 200 across. @param {string} colour */
const rose = (colour) => fan("0 0", around(4), mirrored(shape("M4-10V-60L44-100V-50Z", colour)));

/** @type {(y: number, colour: string) => string} */
const zigzag = (y, colour) => line(`M-100 ${y + 5}${"l10-10 10 10".repeat(10)}`, 5, colour);

/** @type {(value: number, small: boolean) => string} */
function number(value, small) {
  if (small) {
    return (
      moved("translate(0 -48)", lettering(`${value}`, INK, 5.4, 224)) +
      moved("translate(0 120)", shape(rounded(113, 44, 10), RED), knitted(value))
    );
  }
  return [
    zigzag(-150, BLUE),
    moved("translate(0 -62)", lettering(`${value}`, INK, 3.2, 136)),
    mirrored(moved("translate(90 -62)scale(.19)", rose(RED))),
    zigzag(22, BLUE),
    moved("translate(0 87)", shape(rounded(113, 48, 6), RED), knitted(value)),
    zigzag(152, BLUE),
  ].join("");
}

/** @param {boolean} small */
const back = (small) =>
  [
    shape(small ? rounded(105, 155, 12) : rounded(113, 163, 10), BLUE),
    moved(`scale(${small ? 0.84 : 0.9})`, rose(PAPER)),
    fan(
      "0 0",
      [0, 180],
      small
        ? shape("M-105 108H105V134H-105Z", RED)
        : shape("M-113 112H113V144H-113Z", RED) +
            zigzag(128, PAPER) +
            mirrored(moved("translate(82 82)scale(.15)", rose(PAPER))),
    ),
  ].join("");

export const art = packArt({
  low: {
    fool: ["Narren", FOOL, NIGHT.plum],
    owl: ["Uglen", OWL, NIGHT.blue],
    pot: ["Potten", POT, NIGHT.wine],
  },
  number,
  high: {
    house: ["Huset", HOUSE, DAY.blue, "pass"],
    horse: ["Hesten", HORSE, DAY.green, "pass"],
    cat: ["Katten", CAT, DAY.violet, "strike", "undo"],
    dragoon: ["Dragonen", DRAGOON, DAY.red, "strike"],
    cuckoo: ["Gjøken", CUCKOO, DAY.yellow, "stop"],
  },
  back,
});
