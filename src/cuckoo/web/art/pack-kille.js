// Kille: a number is that many lilies, in Sweden's blue and yellow.

import { CROWN } from "./cuckoo.js";
import { BOAR } from "./pack-beasts.js";
import { CUCKOO } from "./pack-fowl.js";
import { packArt } from "./pack-layout.js";
import { lettering } from "./pack-lettering.js";
import { DAY, dots, NIGHT, rounded } from "./pack-paints.js";
import { CAVALIER, HARLEQUIN, HUSSAR } from "./pack-people.js";
import { INN, MASK, POT, WREATH } from "./pack-things.js";
import { BLUE, GOLD, INK, line, mirrored, moved, outlined, shape } from "./svg.js";

/** About 90 wide and 100 high. */
const LILY =
  mirrored(
    shape(
      "M5 14C10-30 50-30 46-2Q42 14 28 10Q34-8 22-4Q16 2 15 14ZM5 20H14Q16 32 28 34Q16 48 5 30Z",
      BLUE,
    ),
  ) +
  shape("M0-52C28-24 8-8 4 14Q12 38 0 50Q-12 38-4 14C-8-8-28-24 0-52Z", BLUE) +
  line("M-16 17H16", 10, GOLD);

/** The lilies in each row, for one lily and upwards. */
const ROWS = ["1", "2", "12", "22", "212", "33", "232", "323", "333", "343", "434", "444"];

/** @param {number} value */
function lilies(value) {
  const rows = [...ROWS[value - 1]].map(Number);
  const gap = Math.min(204 / Math.max(...rows), 180 / rows.length, 160);
  const row = (/** @type {number} */ count, /** @type {number} */ i) =>
    Array.from({ length: count }, (_, place) => {
      const [x, y] = [
        (place - (count - 1) / 2) * gap,
        (i - (rows.length - 1) / 2) * Math.max(gap, 58),
      ];
      return moved(`translate(${x} ${y})scale(${(gap / 116).toFixed(2)})`, LILY);
    });
  return rows.flatMap(row).join("");
}

/** @type {(value: number, small: boolean) => string} */
function number(value, small) {
  if (small) {
    return (
      moved("translate(0 -48)", lettering(`${value}`, INK, 5.4, 224)) +
      moved("translate(0 116)scale(.95)", LILY)
    );
  }
  return [
    line(rounded(113, 163, 10), 4, BLUE),
    moved("translate(0 -98)", lettering(`${value}`, INK, 2.7, 140)),
    mirrored(line("M100-98H76", 4, GOLD), shape("M88-110l8 12-8 12-8-12Z", GOLD)),
    line("M-98-34H98", 4, GOLD),
    moved("translate(0 64)", lilies(value)),
  ].join("");
}

/** The three crowns. @param {boolean} small */
const back = (small) =>
  [
    shape(small ? rounded(105, 155, 12) : rounded(113, 163, 10), "#1f6fbf"),
    line(
      "M0-138Q40-104 88-104V104Q40 104 0 138Q-40 104-88 104V-104Q-40-104 0-138Z",
      small ? 9 : 4,
      GOLD,
    ),
    small ? "" : mirrored(dots(9, GOLD, 92, -142, 70, -132, 92, -122, 92, 142, 70, 132, 92, 122)),
    ...["-41 -14", "41 -14", "0 68"].map((place) =>
      moved(`translate(${place})scale(1.15 1.4)`, outlined(small ? 0 : 2.5, CROWN)),
    ),
  ].join("");

export const art = packArt({
  low: {
    mask: ["Blaren", MASK, NIGHT.plum],
    pot: ["Blompottan", POT, NIGHT.wine],
    wreath: ["Kransen", WREATH, NIGHT.blue],
  },
  number,
  high: {
    inn: ["Värdshus", INN, DAY.blue, "pass"],
    cavalier: ["Kavall", CAVALIER, DAY.green, "pass"],
    pig: ["Husu", BOAR, DAY.pink, "undo", "strike"],
    hussar: ["Husar", HUSSAR, DAY.red, "strike"],
    cuckoo: ["Kuku", CUCKOO, DAY.yellow, "stop"],
    harlequin: ["Harlekin", HARLEQUIN, DAY.violet, "fall"],
  },
  back,
});
