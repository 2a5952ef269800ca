// The packs' four-legged pictures.

import { fan, tube } from "./anatomy.js";
import {
  around,
  BROWN,
  dots,
  eye,
  limbed,
  ORANGE,
  PINK,
  patch,
  WHITE,
  WOOD,
} from "./pack-paints.js";
import { disc, GOLD, INK, line, mirrored, moved, PAPER, RED, shape } from "./svg.js";

export const CAT = [
  tube("M40 100C104 108 96 60 86 42Q76 18 94 10", 17, ORANGE),
  line("M84 72l14 2M80 48l13-5", 5, BROWN),
  shape("M-36 10C-72 46-76 112-40 112H40C76 112 72 46 36 10Z", ORANGE),
  shape("M-24 20C-34 56-14 80 0 86C14 80 34 56 24 20Z", PAPER),
  mirrored(
    line("M57 62l-13 4M61 82l-14 2", 5, BROWN),
    shape("M2 113C-2 88 38 88 36 113Z", PAPER),
    line("M14 105v7M24 105v7", 3),
    shape("M18-82Q44-112 68-118Q82-86 68-50Z", ORANGE),
    patch("M40-80Q50-96 61-101Q66-84 62-66Z", PINK),
  ),
  shape("M-38 14Q0 30 38 14V28Q0 46-38 28Z", RED),
  shape(
    "M0-88C50-88 74-62 74-34L86-22 74-16 80-4C56 32-56 32-80-4L-74-16-86-22-74-34C-74-62-50-88 0-88Z",
    ORANGE,
  ),
  disc(0, 42, 10, GOLD),
  line("M0-84v20M-17-82l3 13M17-82l-3 13", 6, BROWN),
  shape("M-17 0Q0 38 17 0Z", RED),
  mirrored(
    shape("M13-32Q20-56 56-55C66-16 22-14 13-32Z", "#e8f77a"),
    line("M35-46v15", 9),
    shape("M0-14C30-28 42 8 16 8Q4 8 0-2Z", PAPER),
    line("M40-8 98-12M40 0 94 12", 3),
  ),
  shape("M-10-20H10L0-8Z", PINK),
].join("");

export const HORSE = [
  shape("M-66 26C-98-4-114 36-98 62Q-92 78-104 94C-68 92-76 60-64 46Z", GOLD),
  tube("M-18 52 10 74-2 100M28-6 68-18 86 6", 15, "#dcd8ee"),
  shape("M16-100C-12-120-42-100-36-84Q-58-72-46-54Q-64-38-48-26Q-54-6-26-6L4-60Z", GOLD),
  limbed(
    "M-70 58C-88 24-56 4-28-12C-22-40-20-76 6-96C30-110 48-94 80-78C102-66 90-34 66-40Q48-44 38-52C36-36 54-20 46 6C40 34 14 48-10 62C-26 84-58 80-70 58Z",
    "M-46 56-32 80-50 102M26 18 62 22 60 48",
    17,
    WHITE,
  ),
  shape(
    "M-64 100h26l4 15h-34ZM-15 98h25l4 15h-32ZM47 48h26l2 16H45ZM76 10 95-3l11 14-23 15Z",
    BROWN,
  ),
  shape("M-54 3-26-13Q-4 2 2 24Q-8 42-28 44Q-34 18-54 3Z", RED),
  dots(6, GOLD, -10, 22, -21, 31, -18, 8),
  shape("M2-90Q-6-112 6-124Q22-112 20-96Z", WHITE),
  shape("M18-100Q38-118 54-98Q36-88 18-100Z", GOLD),
  line("M62-84 52-46", 6, RED),
  eye(30, -74, 13, 3),
  dots(7, INK, 79, -66),
  line("M68-52q7 5 16 1", 3),
].join("");

export const BOAR = [
  line("M-88 20c-22-4-20-26-8-22s-4 16-10 0", 5),
  tube("M-34 70l6 30M52 66l16 30", 18, "#5b3226"),
  shape("M-84 0-92-30-70-28-72-58-48-50-44-80-22-64-8-92 6-68 28-84 30-50Z", INK),
  limbed(
    "M-90 24C-90-36-30-62 14-60C60-58 70 0 60 50C40 96-90 100-90 24Z",
    "M-62 62-72 100M8 70 6 102",
    20,
    BROWN,
  ),
  line("M-76 107h10M1 108h10M-32 106h10M65 102h9", 16),
  line("M-66 8l-8 9M-50-16l-9 7M-48 26l-8 9M-64 42l-6 8", 4),
  moved(
    "translate(32 2)rotate(-6)",
    mirrored(
      shape("M18-52Q42-84 66-80Q72-52 50-30Z", WOOD),
      patch("M38-52Q48-68 57-69Q58-54 50-44Z", PINK),
    ),
    shape("M0-60C44-60 62-20 64 14C64 74-64 74-64 14C-62-20-44-60 0-60Z", WOOD),
    mirrored(
      eye(22, -16, 14, -2, 2),
      line("M6-24 40-38", 8),
      shape("M22 48C58 56 76 24 62-10Q54 24 28 28Z", WHITE),
    ),
    shape("M0 2C42 2 44 50 0 50S-42 2 0 2Z", PINK),
    line("M-11 21v10M11 21v10", 9),
  ),
].join("");

export const LION = [
  line("M-46 100C-100 108-78 60-88 44", 16),
  line("M-46 100C-100 108-78 60-88 44", 7, GOLD),
  shape("M-88 52Q-112 36-94 10Q-68 30-88 52Z", WOOD),
  shape("M-38 10C-66 50-68 90-56 100Q-72 116-40 116H40L36 10Z", GOLD),
  line("M-24 56V100q-12 4-10 14", 4),
  moved(
    "translate(-4 -38)",
    fan("0 0", around(12), shape("M-22-52Q-24-78 0-88Q24-78 22-52Z", WOOD)),
    patch("M0-60A60 60 0 1 0 1-60Z", WOOD),
    mirrored(disc(38, -40, 14, GOLD)),
    shape("M0-50C64-50 64 56 0 56S-64-50 0-50Z", GOLD),
    shape("M-13 34Q0 60 13 34Z", RED),
    mirrored(
      eye(20, -12, 13, -2, 2),
      line("M9-35 34-27", 5),
      shape("M0 14C32 0 42 40 14 38Q4 38 0 28Z", PAPER),
    ),
    shape("M-12 8H12L0 22Z", INK),
  ),
  shape("M6 34Q52 42 98 34C102 84 82 108 52 122C22 108 2 84 6 34Z", PAPER),
  patch("M9 78 52 50 95 78 86 96 52 74 18 96Z", RED),
  line("M6 34Q52 42 98 34C102 84 82 108 52 122C22 108 2 84 6 34Z", 5),
  disc(8, 54, 14, GOLD),
].join("");
