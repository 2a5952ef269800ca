// The Cup itself, and the wings that hold it up.

import { bird } from "../art/cuckoo.js";
import { SPECIES } from "../art/species.js";
import {
  disc,
  GOLD,
  group,
  line,
  mirrored,
  moved,
  outlined,
  overflowing,
  PAPER,
  RED,
  SKY,
  shape,
  svg,
} from "../art/svg.js";

const SHADE = "#eb9420";
const HANDLE = "M56-48C108-66 108 6 42 20";
const BOWL = "M-62-62H62C64 6 40 36 0 40C-40 36-64 6-62-62Z";
const RAISED =
  "M14 96C4 50 40 40 44-6Q38-30 22-44Q36-58 52-38Q54-58 68-56Q78-48 76-30Q92-42 97-28Q98-14 88 2Q104 2 98 20Q94 34 80 44Q90 52 78 66Q60 100 14 96Z";

/** A two-handled cup with an egg on its side, and the cuckoo for its lid. */
export const trophy = () =>
  overflowing(
    svg(
      "trophy",
      "-105 -135 210 245",
      mirrored(line(HANDLE, 21), line(HANDLE, 11, GOLD)),
      moved("translate(0-101)scale(.4)", bird("calling")),
      outlined(
        5,
        mirrored(shape("M80-8 102 48 86 42 78 60 68 0Z", RED), disc(75, -2, 8, RED)),
        shape("M-11 34H11Q10 66 36 76H-36Q-10 66-11 34Z", SHADE),
        shape("M-17 44H17a6 6 0 0 1 0 12H-17a6 6 0 0 1 0-12Z", GOLD),
        shape("M-44 74H44L54 106H-54Z", "#8f4a26"),
        shape("M-24 83H24V97H-24Z", GOLD),
        shape(BOWL, GOLD),
        group('stroke="none"', shape("M44-60H60C61 4 38 33 4 37C34 22 46-10 44-60Z", SHADE)),
        line("M-46-40Q-45-12-36 4M-29 15h.1", 7, PAPER),
        shape("M-64-70H64a8 8 0 0 1 0 16H-64a8 8 0 0 1 0-16Z", GOLD),
        shape("M19-6C23 26-23 26-19-6C-17-22-10-37 0-37S17-22 19-6Z", PAPER),
      ),
      line("M4-22h.1M9-13h.1M-3 6h.1", 5, SKY),
    ),
  );

/** Both of a bird's wings, raised above its head. @param {number} look */
export function raisedWings(look) {
  const [, colour] = Object.values(SPECIES)[look].colours;
  const wing =
    shape(RAISED, colour) + line("M52-38Q60-22 60-6M76-30 72-6M88 2 74 18M80 44 66 48", 3);
  return overflowing(svg("wings", "-108 -60 216 216", outlined(5, mirrored(wing))));
}
