// Badges for what a picture card does, each about 44 across.

import { PINE, patch, rounded, star } from "./pack-paints.js";
import { BLUE, disc, GOLD, line, PAPER, RED, shape } from "./svg.js";

const ROUNDEL = disc(0, 0, 22, PAPER);

export const MARKS = {
  strike: shape(star(10, 27, 19), GOLD) + patch("M7-17-11 3H-2L-6 17 11-4H2Z", RED),
  // An arrow that hops over a seat.
  pass: ROUNDEL + line("M-14 7C-13-15 8-15 11 4M4 0l7 7 5-9", 4.5, PINE) + line("M-3 9h.1", 9),
  stop: shape("M-9-22H9L22-9V9L9 22H-9L-22 9V-9Z", RED) + patch(rounded(14, 4.5, 2), PAPER),
  refuse:
    shape("M0-23Q10-16 20-17C22 6 14 18 0 25C-14 18-22 6-20-17Q-10-16 0-23Z", BLUE) +
    line("M-7-8 7 7M7-8-7 7", 5.5, PAPER),
  undo: ROUNDEL + line("M-11-6H4a8.5 8.5 0 0 1 0 17H-5M-5-13l-7 7 7 7", 4.5, BLUE),
  // High until it changes hands, and then low.
  fall: ROUNDEL + patch("M0-17 12-2H-12Z", PINE) + patch("M0 17 12 2H-12Z", RED),
};
