// The packs' buildings and still lifes.

import { fan, tube } from "./anatomy.js";
import {
  BROWN,
  blossom,
  dots,
  eye,
  GREEN,
  PINE,
  PINK,
  patch,
  SLATE,
  STEEL,
  TAN,
  WHITE,
  WOOD,
} from "./pack-paints.js";
import {
  BLUE,
  circle,
  disc,
  GOLD,
  INK,
  line,
  mirrored,
  moved,
  PAPER,
  RED,
  SKY,
  shape,
} from "./svg.js";

const LAWN = shape("M-108 130V106Q0 88 108 106V130Z", GREEN);

/** @type {(x: number, y: number) => string} */
const litWindow = (x, y) =>
  shape(`M${x - 13} ${y - 15}h26v30h-26Z`, GOLD) + line(`M${x} ${y - 15}v30m-13-15h26`, 3);

export const INN = [
  LAWN,
  shape("M-84-104h22v50h-22Z", TAN),
  shape("M-90 112V-34L-30-96 30-34V112Z", PAPER),
  line("M-87 22H27M-87-30H27M-30-80v48", 7, BROWN),
  shape("M-30-118 48-36 34-22-30-86-94-22-108-36Z", RED),
  litWindow(-56, -4),
  litWindow(-4, -4),
  shape("M-56 112V68a26 26 0 0 1 52 0v44Z", BROWN),
  line("M-30 44v66", 3),
  dots(7, GOLD, -38, 82, -22, 82),
  // The sign is a tankard, and far too large, since it is all that tells an inn from a house.
  line("M32-14H100M54-14V6M78-14V6", 6),
  tube("M84 26C108 22 108 58 84 56", 6, GOLD),
  shape("M42 14H86V70H42Z", GOLD),
  line("M56 34V58M72 34V58", 4, WOOD),
  shape("M42 24C26 18 36-2 50 4Q64-10 76 4C94-2 100 22 82 24Q72 20 66 28Q56 34 54 22Z", WHITE),
  shape("M30 114Q22 98 30 82H66Q74 98 66 114Z", WOOD),
  line("M28 92H68M28 104H68", 3),
].join("");

export const HOUSE = [
  LAWN,
  shape("M50-92C34-102 48-120 60-112C70-130 100-120 90-104Q80-92 66-98Z", WHITE),
  shape("M38-82H62V-30H38Z", STEEL),
  shape("M-78 110V-10L0-84 78-10V110Z", RED),
  line("M-74 10H74M-74 34H74M-74 58H74M-74 82H74M-50-14H50", 2.5, "#8e1d22"),
  mirrored(shape("M68-4H80V110H68Z", WHITE)),
  shape("M0-108 104-14 90 4 0-76-90 4-104-14Z", PINE),
  line("M-88 2 0-76 88 2", 7, WHITE),
  disc(0, -28, 15, GOLD),
  line("M0-42v28M-14-28h28", 3),
  mirrored(litWindow(44, 44)),
  shape("M-19 110V46a19 19 0 0 1 38 0v64Z", WHITE),
  dots(7, INK, 9, 78),
  shape("M-30 104H30V116H-30Z", STEEL),
].join("");

export const BUCKET = [
  tube("M-72-24C-84-146 84-146 72-24", 7, STEEL),
  shape("M-76-32-56 96Q0 120 56 96L76-32Z", WOOD),
  line("M-42-14-32 102M0-10V106M42-14 32 102", 3),
  shape("M-73-4Q0 24 73-4L70 16Q0 44-70 16ZM-62 62Q0 88 62 62L59 82Q0 108-59 82Z", STEEL),
  shape("M-76-32C-76-64 76-64 76-32S-76 0-76-32Z", SKY),
  line("M-44-32q10-8 20 0t20 0M14-36q10-8 20 0", 4, WHITE),
  mirrored(disc(73, -22, 8, SLATE)),
  // It leaks.
  tube("M40 48Q82 36 92 84", 7, SKY),
  shape("M94 98q16 22 0 22t0-22Z", SKY),
].join("");

export const POT = [
  line("M0 20V-70M-6 20Q-20-30-58-50M6 20Q20-30 58-50", 7, GREEN),
  fan("0 22", [-58, 58], shape("M0 0Q-26-50 0-96Q22-50 0 0Z", GREEN)),
  blossom(-60, -62, 32, PINK, GOLD),
  blossom(60, -62, 32, GOLD, RED),
  shape("M0-56C-32-58-32-94-26-116L-11-100 0-122 11-100 26-116C32-94 32-58 0-56Z", RED),
  mirrored(tube("M36 34C80 14 84 70 48 76", 6, PAPER)),
  shape(
    "M-40 8H40Q26 24 34 34C68 56 54 94 24 104L34 118H-34L-24 104C-54 94-68 56-34 34Q-26 24-40 8Z",
    PAPER,
  ),
  line("M-32 36H32M-24 101H24", 6, BLUE),
  line("M-42 68q10-18 21 0t21 0 21 0 21 0", 7, BLUE),
].join("");

export const WREATH = [
  moved(
    "translate(0 -14)",
    line(circle(0, 0, 72), 30, "#9bd66a"),
    mirrored(
      fan(
        "0 0",
        [10, 36, 62, 88, 114, 140, 166],
        shape("M10-72Q2-104-30-100Q-26-72 10-72Z", GREEN) +
          shape("M10-72Q-22-78-26-48Q2-44 10-72Z", "#9bd66a"),
      ),
      blossom(58, -46, 21, WHITE, GOLD),
      blossom(68, 26, 21, PINK, GOLD),
    ),
    blossom(0, -76, 23, GOLD, RED),
  ),
  mirrored(shape("M0 68 44 106 26 106 22 122Z", RED), shape("M0 66C50 20 70 100 0 70Z", RED)),
  disc(0, 68, 11, RED),
].join("");

const STONE = "#a9d6a0";

export const MASK = [
  mirrored(
    shape("M30-74Q74-82 72-120C104-92 88-56 58-46Z", TAN),
    shape("M60-26Q84-44 104-42Q98 6 62 16Z", STONE),
  ),
  shape(
    "M0-92C56-92 72-56 68-10C86 40 56 70 40 92Q22 100 0 122Q-22 100-40 92C-56 70-86 40-68-10C-72-56-56-92 0-92Z",
    STONE,
  ),
  line("M-22-72q22-9 44 0", 4),
  shape("M-50 30Q0 48 50 30C50 96-50 96-50 30Z", INK),
  shape("M-20 60Q0 52 20 60C34 120-22 122-20 60Z", RED),
  line("M0 62 3 86", 3),
  patch("M-30 38-12 41V54H-28ZM12 41 28 38V50H12Z", WHITE),
  eye(-31, -24, 23, 8, 3),
  eye(31, -20, 17, -6, -2),
  shape("M-8-52Q-34-78-66-44Q-38-58-8-46ZM8-40Q34-62 64-32Q38-42 8-34Z", PINE),
  mirrored(line("M44 20q12 0 16 12", 4)),
  shape("M-6-14Q-10 0-20 6C-34 24-16 30-10 25Q0 36 10 25C16 30 34 24 20 6Q10 0 6-14", STONE),
].join("");
