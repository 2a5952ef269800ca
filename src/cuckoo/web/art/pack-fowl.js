// The cuckoos and the owl. Cucù's highest card is an owl too, so that one is white, wide awake and
// crowned, and Gnav's low one is dun and half asleep.

import { fan, tube } from "./anatomy.js";
import { bird } from "./cuckoo.js";
import { BROWN, dots, GREEN, ORANGE, PINE, patch, SLATE, WHITE, WOOD } from "./pack-paints.js";
import { BLUE, disc, GOLD, line, mirrored, moved, PAPER, RED, shape } from "./svg.js";

/** @param {string} colour */
const leaf = (colour) => shape("M0 0Q-19-20 0-44Q19-20 0 0Z", colour);

export const CUCKOO = [
  tube("M-96 140Q-84 96-96 40Q-108-30-84-72M-90 104Q-20 84 84 96", 13, WOOD),
  fan("-86 -70", [5, 95], leaf(PINE)),
  fan("-86 -70", [50], leaf(GREEN)),
  fan("-96 -28", [58], leaf(GREEN)),
  fan("68 94", [15, 65], leaf(GREEN)),
  moved("translate(0 -6)scale(1.06)", bird("calling")),
].join("");

export const CROWNED_OWL = [
  shape("M-50-10C-92 20-102 80-100 130H100C102 80 92 20 50-10Z", RED),
  shape("M-44 0C-66 50-56 110-30 130H30C56 110 66 50 44 0Z", WHITE),
  line("M-30 70q7 9 15 0q7 9 15 0q7 9 15 0q7 9 15 0M-22 92q7 9 15 0q7 9 15 0q7 9 15 0", 4, BLUE),
  mirrored(shape("M20 24 62 0Q92 18 88 50Q52 60 20 24Z", WHITE), line("M56 30v6M73 26v6", 5)),
  shape("M-78-76Q-56-62-36-62H36Q56-62 78-76C88-10 64 34 0 38C-64 34-88-10-78-76Z", WHITE),
  disc(0, 46, 11, BLUE),
  mirrored(disc(32, -16, 28, ORANGE), disc(30, -15, 11), line("M2-30Q26-52 66-50", 7)),
  dots(7, WHITE, -26, -20, 34, -20),
  shape("M0-10 13 4 0 28-13 4Z", GOLD),
  shape("M-40-58-54-108-24-88 0-122 24-88 54-108 40-58Z", ORANGE),
  shape("M-42-68H42L39-54H-39Z", RED),
  disc(0, -86, 7, BLUE),
  mirrored(disc(54, -108, 6, WHITE)),
].join("");

export const OWL = [
  patch("M96-140A24 24 0 1 0 118-104A21 21 0 0 1 96-140Z", GOLD),
  tube("M-96 104Q0 92 96 106", 11, BROWN),
  shape(
    "M-62-96Q-40-78-22-78H22Q40-78 62-96Q74-60 66-30C92 40 60 98 0 98S-92 40-66-30Q-74-60-62-96Z",
    "#b39b86",
  ),
  shape("M0 4C56 4 54 96 0 96S-56 4 0 4Z", "#eadcc6"),
  line("M-21 44l7 7 7-7M7 44l7 7 7-7M-7 66l7 7 7-7", 4, BROWN),
  mirrored(
    shape("M66-10C92 24 82 72 58 88Q36 40 66-10Z", "#85705f"),
    disc(29, -30, 28, PAPER),
    disc(27, -19, 7),
    shape("M2-32 56-20A28 28 0 1 0 2-32Z", SLATE),
    tube("M16 94v12M29 94v12", 5, GOLD),
  ),
  shape("M0-14 11 0 0 20-11 0Z", GOLD),
].join("");
