// Cucù: numerals cut in stone, under the sun and the hills of Abruzzo.

import { fan } from "./anatomy.js";
import { CAT, HORSE, LION } from "./pack-beasts.js";
import { CROWNED_OWL } from "./pack-fowl.js";
import { packArt } from "./pack-layout.js";
import { lettering, roman } from "./pack-lettering.js";
import { around, DAY, dots, GREEN, NIGHT, PINE, rounded, star, TAN } from "./pack-paints.js";
import { FOOL, HUNTER } from "./pack-people.js";
import { BUCKET, INN, MASK } from "./pack-things.js";
import {
  circle,
  disc,
  GOLD,
  INK,
  line,
  mirrored,
  moved,
  outlined,
  PAPER,
  RED,
  shape,
} from "./svg.js";

/** Each letter's width, thick strokes and thin strokes, from its left edge.
 * @type {Record<string, [number, string, string]>} */
const CARVED = {
  I: [30, "M9-28H21V28H9Z", "M5-28H25M5 28H25"],
  V: [60, "M6-28H19L35 14 30 29Z", "M3-28H25M41-28H57M51-28 30 28"],
  X: [60, "M6-28H20L54 28H40Z", "M3-28H25M39-28H57M3 28H21M35 28H57M50-28 10 28"],
};

/** @param {number} value */
function carved(value) {
  let width = 0;
  const letters = [...roman(value)].map((letter) => {
    const [own, thick, thin] = CARVED[letter];
    width += own;
    return moved(`translate(${width - own})`, shape(thick, RED), line(thin, 5, RED));
  });
  return moved(`translate(${-width / 2})`, ...letters);
}

const SUN = shape(star(20, 94, 76), GOLD) + outlined(3, disc(0, 0, 70, PAPER));
/** Nulla's ring takes the sun's place. */
const RING =
  line(circle(0, 0, 76), 23) +
  line(circle(0, 0, 76), 17, GOLD) +
  line("M-66-38A76 76 0 0 1-26-71", 5, PAPER);
const CYPRESS = shape("M86 62C68 50 78 10 86-14C94 10 104 50 86 62Z", PINE);

/** @type {(value: number, small: boolean) => string} */
function number(value, small) {
  const numeral = value ? carved(value) : lettering("Nulla", RED, 1.2, 150);
  if (small) {
    return (
      moved("translate(0 -48)", lettering(`${value}`, INK, 5.4, 224)) +
      moved("translate(0 116)scale(1.25)", numeral)
    );
  }
  return [
    moved("translate(0 -62)", value ? SUN : RING, lettering(`${value}`, INK, 2.6, 112)),
    outlined(
      3,
      shape("M-113 50Q-70 20-10 52Q60 14 113 44V120H-113Z", "#b5dc82"),
      mirrored(CYPRESS),
      shape("M-113 84Q0 54 113 84V153q0 10-10 10H-103q-10 0-10-10Z", GREEN),
      shape("M-86 72H86V148H-86Z", PAPER),
      shape("M-94 62H94V73H-94ZM-94 148H94V163H-94Z", TAN),
    ),
    moved("translate(0 110)", numeral),
    line(rounded(113, 163, 10), 3),
  ].join("");
}

const TILES = [-108, -36, 36, 108].flatMap((y) => [-66, 0, 66].map((x) => [x, y]));
const ROSETTE =
  fan("0 0", around(8), shape("M0-5Q-9-14 0-23Q9-14 0-5Z", PINE)) + disc(0, 0, 6, RED);

/** Maiolica tiles. One large flower would pass for a picture from across the room.
 * @param {boolean} small */
function back(small) {
  const tiles = shape(TILES.map(([x, y]) => `M${x} ${y - 34}l32 34-32 34-32-34Z`).join(""), PAPER);
  if (small) return shape(rounded(107, 157, 12), PINE) + tiles + dots(22, RED, ...TILES.flat());
  return [
    shape(rounded(113, 163, 10), PINE),
    line(rounded(105, 154, 6), 3, GOLD),
    tiles,
    ...TILES.map((place) => moved(`translate(${place})`, ROSETTE)),
    mirrored(dots(16, GOLD, 33, -72, 33, 0, 33, 72)),
  ].join("");
}

export const art = packArt({
  low: {
    fool: ["Matto", FOOL, NIGHT.plum],
    lion: ["Leone", LION, NIGHT.green],
    mask: ["Mascherone", MASK, NIGHT.wine],
    bucket: ["Secchia", BUCKET, NIGHT.blue],
  },
  number,
  high: {
    inn: ["Taverna", INN, DAY.blue, "refuse"],
    cat: ["Gnaf", CAT, DAY.violet, "strike", "undo"],
    horse: ["Cavallo", HORSE, DAY.green, "pass"],
    hunter: ["Bum", HUNTER, DAY.red, "strike"],
    cuckoo: ["Cucù", CROWNED_OWL, DAY.yellow, "refuse"],
  },
  back,
});
