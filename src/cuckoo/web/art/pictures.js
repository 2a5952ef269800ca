// A life that can break, and the three moves as pictures.

import {
  disc,
  GOLD,
  group,
  line,
  moved,
  outlined,
  overflowing,
  PAPER,
  RED,
  shape,
  svg,
} from "./svg.js";

const CRACK = "M-32 6-18 14-8-2 6 14 16-2 32 6";
const DOME = "C29-18 17-43 0-43S-29-18-32 6Z";
const CUP = "C38 56-38 56-32 6";
const HIGH_SPECKLES = line("M7-24h.1M15-12h.1", 7, "#c9793f");
const LOW_SPECKLES = line("M14 26h.1M-4 32h.1", 7, "#c9793f");

/** A life. A broken one lies in two halves, `egg-top` and `egg-bottom`, with the yolk between.
 * @param {boolean} [broken] */
export function egg(broken = false) {
  const whole = shape(`M32 6${CUP}C-29-18-17-43 0-43S29-18 32 6Z`, PAPER);
  const halves =
    disc(0, 2, 21, GOLD) +
    group('class="egg-bottom"', shape(`${CRACK}${CUP}Z`, PAPER), LOW_SPECKLES) +
    group(
      'class="egg-top" transform="translate(14-20)rotate(32)"',
      shape(CRACK + DOME, PAPER),
      HIGH_SPECKLES,
    );
  const drawing = broken ? halves : whole + HIGH_SPECKLES + LOW_SPECKLES;
  return overflowing(svg("egg", "-50 -50 100 100", outlined(6, drawing)));
}

/** @param {string} place */
const card = (place) =>
  moved(
    place,
    shape("M-15-27h30q5 0 5 5v44q0 5-5 5h-30q-5 0-5-5v-44q0-5 5-5Z", PAPER),
    group('stroke="none"', shape("M-13-20h26v40h-26Z", RED), disc(0, 0, 9, GOLD), disc(0, 0, 3.5)),
  );

const ARROW = shape("M-24-8H2V-20L28 0 2 20V8H-24Z", GOLD);
const MOVES = {
  // A fist knocks on the table.
  keep:
    shape("M-46 32H46V45H-46Z", "#c9793f") +
    shape(
      "M-17-45H19V-30Q30-24 30-10V17a7.5 8 0 0 1-15 0 7.5 9 0 0 1-15 0 7.5 9 0 0 1-15 0 7.5 8 0 0 1-15 0V-10Q-30-24-17-30Z",
      GOLD,
    ) +
    line("M-15 17V3M0 17V3M15 17V3M-38 22l-8-6M38 22l8-6M-39 7l-6-8M39 7l6-8", 4),
  swap: card("translate(-17 0)rotate(-8)scale(1.3)") + moved("translate(18 4)", ARROW),
  draw:
    card("translate(-16 18)") +
    card("translate(-16 10)") +
    card("translate(4-14)rotate(16)") +
    moved("translate(28 16)rotate(-90)scale(.85)", ARROW),
};

/** @param {keyof typeof MOVES} move
 * @param {"left" | "right"} [side] Of the screen, for a swap to point at. */
export const movePicture = (move, side = "right") =>
  svg(
    "move-picture",
    "-50 -50 100 100",
    moved(`scale(${side === "left" ? -1 : 1} 1)`, outlined(4, MOVES[move])),
  );
