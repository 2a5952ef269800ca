// Playing cards. Even the indices are drawn, so a card is the same on every device.

import { faceOf, letterOf, suitOf } from "../shared/words.js";
import { bird, CROWN } from "./cuckoo.js";
import { drawIndex } from "./indices.js";
import {
  BLUE,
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
  SKY,
  shape,
  svg,
} from "./svg.js";

/** @type {Record<string, string>} */
const SUITS = {
  c: "M-4 18A23 23 0 1 1-16-11A23 23 0 1 1 16-11A23 23 0 1 1 4 18Q6 40 18 50H-18Q-6 40-4 18Z",
  d: "M0-52Q17-22 40 0Q17 22 0 52Q-17 22-40 0Q-17-22 0-52Z",
  h: "M0 48C-14 26-46 6-46-20C-46-50-8-54 0-24C8-54 46-50 46-20C46 6 14 26 0 48Z",
  s: "M0-52C14-28 45-12 45 12C45 36 14 40 4 20Q6 40 18 50H-18Q-6 40-4 20C-14 40-45 36-45 12C-45-12-14-28 0-52Z",
};

/** The heights of the pips in both side columns, then in the middle one.
 * @type {Record<string, [number[], number[]]>} */
const PIPS = {
  2: [[], [-108, 108]],
  3: [[], [-108, 0, 108]],
  4: [[-108, 108], []],
  5: [[-108, 108], [0]],
  6: [[-108, 0, 108], []],
  7: [[-108, 0, 108], [-54]],
  8: [
    [-108, 0, 108],
    [-54, 54],
  ],
  9: [[-108, -36, 36, 108], [0]],
  T: [
    [-108, -36, 36, 108],
    [-72, 72],
  ],
};

/** The upper half of each court: a jay for a page, a swan for a queen and an owl for a king.
 * @type {Record<string, (robe: string, trim: string) => string[]>} */
const COURTS = {
  J: (robe, trim) => [
    line("M58 0V-112", 4),
    shape("M58-142Q72-118 58-106Q44-118 58-142Z", SKY),
    shape("M-62 0Q-60-50-4-52Q52-50 54 0Z", robe),
    line("M-40-32V-3M-22-36V-3M14-36V-3M32-32V-3", 6, GOLD),
    shape("M-30-54C-46-120 32-122 24-54Z", SKY),
    shape("M-36-58H30L38-40 20-44 12-30-3-42-18-30-26-44-44-40Z", PAPER),
    shape("M18-90 50-78 18-68Q12-80 18-90Z", GOLD),
    disc(1, -82, 10, PAPER),
    disc(4, -82, 3),
    shape("M-42-90Q-34-132 6-122L36-100Z", trim),
    shape("M-12-104Q-8-140-42-143Q-42-114-12-104Z", GOLD),
  ],
  Q: (robe, trim) => [
    line("M58 0Q63-24 57-46", 3),
    shape("M57-42Q41-46 44-68l8 6 5-11 6 11 7-5Q73-46 57-42Z", RED),
    shape("M-8-24-56-46Q-62-64-46-66Q-44-84-28-76Q-8-90 8-72Q26-80 28-62Q44-60 38-44Z", trim),
    shape("M-66 0Q-58-44-8-44Q44-44 52 0Z", robe),
    shape(
      "M-34-38C-14-48-26-70-26-92C-26-124 20-122 18-92Q16-78 2-76Q0-52 18-38Q-8 2-34-38Z",
      "#fff",
    ),
    shape("M15-101Q26-90 40-88Q30-78 10-83Z", GOLD),
    line("M-8-98q7 7 14 0M-8-98l-4-2M-4-95l-3 4", 2.5),
    line("M-9-85h1", 7, "#ff9a8b"),
    moved("translate(-7 -111)rotate(-10)scale(.72)", CROWN),
    shape(circle(-25, -37, 4) + circle(-17, -31, 4) + circle(1, -31, 4) + circle(9, -37, 4), GOLD),
    disc(-8, -27, 6, SKY),
    line("M-52-9h.1M-38-9h.1M-24-9h.1M10-9h.1M24-9h.1M38-9h.1", 6, GOLD),
  ],
  K: (robe, trim) => [
    line("M60-20V-112", 9),
    line("M60-20V-112", 3.5, GOLD),
    shape("M60-144l6 11H54Z", GOLD),
    disc(60, -122, 10, trim),
    shape("M-72 0Q-70-56 0-58Q70-56 72 0Z", robe),
    shape("M-12 0V-40H12V0Z", trim),
    mirrored(
      shape("M0-50 40-62Q60-52 58-36Q34-30 26 0H12Z", "#fff"),
      line("M44-47v4M28-38v4M21-18v4", 4),
    ),
    shape("M-38-112-22-106H22L38-112Q50-62 26-44L16-44 0-26-16-44H-26Q-50-62-38-112Z", "#c9793f"),
    mirrored(disc(17, -80, 16, PAPER), disc(15, -78, 5), line("M2-87 34-97", 6)),
    shape("M0-74 8-65 0-48-8-65Z", GOLD),
    moved("translate(0 -104)", CROWN),
  ],
};

/** @type {(...parts: string[]) => string} */
const doubleHeaded = (...parts) => parts.join("") + moved("rotate(180)", ...parts);

/** @type {(x: number, y: number, radius: number, paint: string) => string} */
const panel = (x, y, radius, paint) =>
  `<rect x="${-x}" y="${-y}" width="${2 * x}" height="${2 * y}" rx="${radius}" fill="${paint}"/>`;

/** @type {(...parts: string[]) => SVGSVGElement} */
const onPaper = (...parts) =>
  svg("card-art", "-125 -175 250 350", panel(125, 175, 18, PAPER), ...parts);

/** One of the game's own packs, as markup to lay on a blank card.
 * @typedef {object} PackArt
 * @property {(card: string, small: boolean, sunk: boolean) => string} face
 * @property {(small: boolean) => string} back */

/** @type {Record<string, PackArt>} */
const packs = {};

/** Fetches a pack's pictures, which those who play with ordinary cards never download.
 * @param {string} name The setting `pack`. */
export async function loadPack(name) {
  if (name !== "standard") packs[name] ??= (await import(`./pack-${name}.js`)).art;
}

/** A card that is drawn before its pack has come is blank until then.
 * @type {(pack: string, draw: (art: PackArt) => string) => SVGSVGElement} */
function fromPack(pack, draw) {
  if (packs[pack]) return onPaper(draw(packs[pack]));
  const blank = onPaper();
  loadPack(pack).then(() => blank.replaceChildren(...fromPack(pack, draw).childNodes));
  return blank;
}

/** @param {string} card Rank then suit, such as "Td", or a name in `pack`, such as "hussar".
 * @param {{small?: boolean, pack?: string, sunk?: boolean}} [options] `small` is one big index or
 * picture, for thumbnails and far walls. `sunk` draws a high picture as the lowest of all, as a
 * Harlequin is once it has been swapped. */
export function cardFace(card, { small = false, pack = "standard", sunk = false } = {}) {
  if (pack !== "standard") return fromPack(pack, (art) => art.face(card, small, sunk));
  const rank = faceOf(card);
  const suit = suitOf(card);
  const colour = ["d", "h"].includes(suit) ? RED : INK;
  const index = drawIndex(letterOf(rank), colour);
  /** @type {(x: number, y: number, size: number, flip?: boolean) => string} */
  const pip = (x, y, size, flip = false) =>
    moved(`translate(${x} ${y})scale(${flip ? -size : size})`, shape(SUITS[suit] ?? "", colour));

  if (small) return onPaper(moved("translate(0 -64)scale(4.3)", index), pip(0, 96, 1.25));

  const corners = doubleHeaded(
    moved("translate(-100 -140)scale(1.05)", index),
    pip(-100, -100, 0.29),
  );
  const court = COURTS[rank];
  if (court) {
    const figure = colour === RED ? court(RED, BLUE) : court(BLUE, RED);
    return onPaper(
      corners,
      outlined(2, panel(76, 152, 8, PAPER)),
      doubleHeaded(outlined(3, ...figure), pip(-58, -132, 0.24)),
      outlined(2, panel(76, 5, 0, GOLD)),
    );
  }
  if (rank === "A") return onPaper(corners, wreath(colour), pip(0, 0, 1.15));

  const [sides, middle] = PIPS[rank] ?? [[], []];
  return onPaper(
    corners,
    mirrored(...sides.map((y) => pip(46, y, 0.5, y > 0))),
    ...middle.map((y) => pip(0, y, 0.5, y > 0)),
  );
}

/** @param {string} colour */
function wreath(colour) {
  return (
    `<path d="${circle(0, 0, 88)}" fill="none" stroke="${GOLD}" stroke-width="9" stroke-dasharray="0 13.823"/>` +
    line(circle(0, 0, 77), 2.5, colour) +
    doubleHeaded(sprig(colour))
  );
}

/** A folk-art tulip that stands on the medallion of an Ace or a back.
 * @param {string} bloom */
const sprig = (bloom) =>
  mirrored(
    shape("M3-100Q14-126 50-116Q36-96 3-100Z", GOLD),
    shape("M-.5-104Q20-116 17-140L7-132-.5-148Z", bloom),
    disc(62, -102, 4, bloom),
  );

/** @param {{small?: boolean, pack?: string}} [options] `small` leaves out what would be too fine
 * to see. */
export function cardBack({ small = false, pack = "standard" } = {}) {
  if (pack !== "standard") return fromPack(pack, (art) => art.back(small));
  if (small) {
    return onPaper(
      panel(105, 155, 12, RED),
      shape(
        "M0-72Q-30-90-22-126l12 10L0-136l10 20 12-10Q30-90 0-72ZM0 72Q30 90 22 126l-12-10L0 136l-10-20-12 10Q-30 90 0 72Z",
        PAPER,
      ),
      shape(
        "M0-66Q-24-104-70-90Q-48-60 0-66Q48-60 70-90Q24-104 0-66ZM0 66Q24 104 70 90Q48 60 0 66Q-48 60-70 90Q-24 104 0 66Z",
        GOLD,
      ),
      outlined(7, disc(0, 0, 54, GOLD), disc(0, 0, 30, PAPER)),
      disc(7, 3, 13),
    );
  }
  return onPaper(
    panel(113, 163, 10, RED),
    line("M-86-152H86q0 16 16 16V136q-16 0-16 16H-86q0-16-16-16V-136q16 0 16-16Z", 3, GOLD),
    doubleHeaded(moved("translate(0 4)", sprig(PAPER))),
    outlined(4, disc(0, 0, 84, GOLD)),
    moved("translate(2 0)scale(.7)", bird("calm")),
  );
}
