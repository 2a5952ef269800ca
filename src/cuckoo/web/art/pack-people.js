// The packs' people, who are birds, like the courts of the ordinary pack.

import { fan, tube } from "./anatomy.js";
import {
  BROWN,
  dots,
  eye,
  GREEN,
  limbed,
  ORANGE,
  PINE,
  PINK,
  patch,
  SLATE,
  STEEL,
  star,
  TAN,
  WHITE,
  WOOD,
} from "./pack-paints.js";
import { BLUE, disc, GOLD, INK, line, mirrored, moved, PAPER, RED, SKY, shape } from "./svg.js";

const BEAK = shape("M26-10Q60-16 82 8Q58 24 28 18Q18 4 26-10Z", GOLD) + line("M26 6Q54 10 80 8", 3);

/** A head in profile, about 90 across, with a frown. @param {string} colour */
const sternHead = (colour) =>
  shape("M-42 40C-58-20-36-46 0-46S54-20 40 40Z", colour) +
  BEAK +
  eye(4, -8, 17, 5, 1) +
  line("M-14-28 24-17", 7);

/** A small horse for a large rider. @type {(coat: string, mane: string) => string} */
const steed = (coat, mane) =>
  [
    shape("M-68 48C-100 24-112 62-102 92Q-76 86-68 64Z", mane),
    shape("M58-22C28-30 16 10 12 44H44Z", mane),
    limbed(
      "M-74 64C-74 30-20 40 20 38Q34 30 40 4C46-28 72-20 98 10C114 30 92 46 70 30Q70 96 20 94H-40Q-74 94-74 64Z",
      "M-56 82-72 108M-32 86-38 110M22 86l4 24M48 74 76 80 78 98",
      14,
      coat,
    ),
    line("M-78 113h9M-42 115h9M22 115h9M74 104h9", 13),
    shape("M56-8Q56-26 68-31Q77-20 70-8Z", coat),
    eye(68, 4, 9, 2),
    dots(5, INK, 95, 22),
  ].join("");

export const HUNTER = [
  shape("M-100 130Q-100 30-38 26Q30 28 40 130Z", PINE),
  moved(
    "translate(-10 -14)scale(.94)",
    moved("translate(-30 -2)", sternHead(TAN)),
    shape("M-72 32H14L6 54-20 52-30 72-42 52-66 54Z", GOLD),
    shape("M-58-50Q-104-52-100-100Q-60-94-58-50Z", PAPER),
    shape("M-74-40Q-66-104-34-98Q-22-88-8-98Q14-86 16-40Z", GREEN),
    shape("M-73-54H15V-40H-74Z", BROWN),
    shape("M-96-30Q-86-48-30-44Q20-46 46-38Q0-24-96-30Z", PINE),
  ),
  moved(
    "translate(-8 78)rotate(-22)",
    moved("translate(94 -2)", shape(star(9, 36, 20), GOLD), patch(star(9, 20, 11), WHITE)),
    tube("M-22 10Q-20 32 2 24V10", 3, GOLD),
    tube("M-18-10l-8-14", 4, GOLD),
    shape("M-20-12H50Q68-12 80-26V22Q68 8 50 8H-20Z", STEEL),
    shape("M-88-12-34-6-20-12H-4V2H42Q42 14 30 14H-26L-86 32Z", WOOD),
    shape("M74-27h9v50h-9ZM22-13h8v28h-8Z", GOLD),
  ),
  shape("M-58 128Q-60 90-36 82Q-20 84-24 98Q-14 106-24 114Q-22 130-58 128Z", TAN),
].join("");

export const HUSSAR = [
  shape("M-98 130Q-96 58-20 54Q56 58 60 130Z", BLUE),
  line("M-46 84H8M-44 100H6M-42 116H4", 6, GOLD),
  dots(11, GOLD, -48, 84, 10, 84, -46, 100, 8, 100, -44, 116, 6, 116),
  shape("M-56 52Q-106 56-104 130H-76Q-78 84-50 70Z", WHITE),
  shape("M-62 44H18L14 68H-58Z", GOLD),
  moved("translate(-22 4)", sternHead(PAPER)),
  shape(
    "M14 24C0 16-10 40-26 38Q-38 36-34 24C-58 40-24 66 12 36C30 58 58 46 50 30Q44 38 34 32Q24 22 14 24Z",
    BROWN,
  ),
  shape("M-40-104Q-98-104-92-40Q-72-48-60-74Z", GOLD),
  shape("M-68-28C-80-76-70-106-24-106S32-76 20-32Q-24-42-68-28Z", INK),
  line("M-66-66Q-26-36 18-68", 5, GOLD),
  shape("M-2-86Q-14-116 22-126Q28-98-2-86Z", WHITE),
  disc(-5, -82, 10, GOLD),
  shape("M66 70C84 10 84-50 58-112C106-66 108 10 84 74Z", WHITE),
  tube("M36 128 68 98", 24, BLUE),
  tube("M56 68 96 78Q100 112 68 112", 6, GOLD),
  disc(72, 94, 15, PAPER),
].join("");

export const DRAGOON = [
  steed(WOOD, INK),
  shape("M-52 40H10V76Q-20 88-52 76Z", GOLD),
  shape("M-88-18Q-104-70-84-122Q-72-70-74-20Z", WHITE),
  tube("M-40 10Q-70 20-79 0", 14, BLUE),
  tube("M-96-15-64-19", 5, GOLD),
  disc(-80, -2, 10, PAPER),
  shape("M-52 52Q-58-10-22-12Q14-10 10 52Z", BLUE),
  line("M-42 4 4 42", 8, WHITE),
  line("M-20 52-8 70-12 88H0", 17),
  moved("translate(-24 -42)scale(.74)", sternHead(SKY)),
  shape("M-56-16H6L2-4H-52Z", GOLD),
  shape("M-26-96Q-24-128 12-122Q6-98-26-96Z", WHITE),
  shape("M-68-64Q-60-78-52-80Q-22-120 6-80Q20-78 30-66Q-20-54-68-64Z", INK),
  line("M-58-68Q-36-72-22-90Q-6-72 20-69", 4, GOLD),
].join("");

export const CAVALIER = [
  steed(WHITE, GOLD),
  shape("M-72 46Q-20 30 40 40L56 92 36 84 20 98 2 86-16 98-34 86-52 98-76 88Z", BLUE),
  shape("M-86-112-40-122-58-106-42-90-84-84Z", GOLD),
  tube("M-76 60-88-116", 5, PAPER),
  tube("M-40 10Q-62 26-78 12", 14, STEEL),
  disc(-79, 10, 11, SLATE),
  shape("M-52 52Q-58-10-22-12Q14-10 10 52Z", STEEL),
  shape("M-16-84C-36-122 16-136 44-104Q22-110 28-86Q8-102-6-80Z", RED),
  shape("M-56-8C-72-70-44-88-18-88S26-66 16-8Q-20 4-56-8Z", STEEL),
  shape("M-34-58H22V-38H-34Z", INK),
  dots(13, WHITE, -8, -48, 10, -48),
  dots(6, INK, -6, -48, 12, -48),
  shape("M-38-40H20Q38-40 48-28Q10-4-24-16Z", GOLD),
  dots(5, INK, 2, -27, 14, -27, 26, -26),
  disc(-40, -46, 7, SLATE),
  shape("M-40 16H6C8 50-4 66-17 74C-30 66-42 50-40 16Z", RED),
  line("M-17 26V58M-29 38H-5", 7, GOLD),
].join("");

export const FOOL = [
  mirrored(
    shape("M20 20Q70 26 88 74Q54 62 20 70Z", GREEN),
    shape("M0 30H34Q58 64 50 104Q26 80 0 76Z", RED),
    disc(88, 80, 9, GOLD),
    disc(50, 108, 9, GOLD),
  ),
  shape("M-20 40Q-24 84 0 112Q24 84 20 40Z", GOLD),
  shape("M-54-26C-76 92 76 92 54-26Z", PAPER),
  shape("M-26-40C-30-84-14-124 26-116Q8-96 26-40Z", GOLD),
  shape("M-54-22Q-62-56-92-42C-92-106-14-104 2-34Z", RED),
  shape("M54-22Q62-56 92-42C92-106 14-104-2-34Z", GREEN),
  shape("M-58-34Q0-56 58-34V-18Q0-38-58-18Z", GOLD),
  mirrored(disc(92, -32, 11, GOLD)),
  disc(34, -114, 10, RED),
  eye(-21, -2, 20, 6, -6),
  eye(22, -1, 16, -5, 5),
  dots(14, PINK, -40, 25, 40, 25),
  shape("M-22 26Q0 78 22 26Z", ORANGE),
  shape("M-11 34Q0 60 11 34Z", RED),
  shape("M-27 26Q0 0 27 26L0 40Z", ORANGE),
].join("");

const LOZENGE = "l18 26-18 26-18-26Z";

export const HARLEQUIN = [
  shape("M-90 130V104Q-80 52 0 50Q80 52 90 104V130Z", GOLD),
  shape(`M-72 78${LOZENGE}M0 78${LOZENGE}M72 78${LOZENGE}`, RED),
  shape(`M-36 78${LOZENGE}M36 78${LOZENGE}`, GREEN),
  shape(
    `M-54 56l18 22-18 26-18-26ZM54 56l18 22-18 26-18-26ZM-18 52${LOZENGE}M18 52${LOZENGE}`,
    BLUE,
  ),
  fan("0 18", [-72, 72, -48, 48, -24, 24, 0], shape("M0 0-15 50a15 15 0 0 0 30 0Z", WHITE)),
  shape("M-52-40C-74 70 74 70 52-40Z", PAPER),
  shape("M0-22Q30-42 68-36C66 10 24 16 0 0C-24 16-66 10-68-36Q-30-42 0-22Z", INK),
  mirrored(shape("M11-11Q28-36 50-21Q36 6 11-11Z", WHITE)),
  dots(12, INK, -25, -15, 35, -15),
  shape("M-20 14Q0-8 20 14L0 44Z", ORANGE),
  line("M-19 14Q0 26 19 14", 3),
  moved(
    "rotate(-7)",
    shape("M26-84Q40-126 88-108Q70-78 26-84Z", WHITE),
    shape("M-98-44C-60-54-56-112 4-112S68-54 106-44Q4-28-98-44Z", RED),
    shape("M4-112C64-112 68-54 106-44Q56-36 4-36Z", GREEN),
    shape("M4-102l20 28-20 28-20-28Z", GOLD),
  ),
].join("");
