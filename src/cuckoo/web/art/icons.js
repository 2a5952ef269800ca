// Interface icons, in the text colour, and the tokens and faces that keep their own colours.

import { circle, disc, GOLD, INK, line, outlined, PAPER, RED, SKY, shape, svg } from "./svg.js";

/** @param {string} d */
const pen = (d) => line(d, 2.4, "currentColor");

/** @param {string} d */
const solid = (d) => shape(d, "currentColor") + pen(d);

const SPEAKER = solid("M3 10h3l5-5v14l-5-5H3Z");

const ICONS = {
  chip: outlined(
    1.6,
    disc(12, 12, 10.5, RED),
    line("M12 4.2v15.6M5.2 8l13.6 8M5.2 16l13.6-8", 2.2, PAPER),
    line("M12 12h0", 12, RED),
    line("M12 12h0", 7, GOLD),
  ),
  dealer: outlined(
    1.4,
    disc(12, 12, 11, GOLD),
    shape("M5 8.5l7-2.5 3.5 10-7 2.5Z", PAPER),
    shape("M11.5 5.5l7.5 2-2.8 10.5-7.5-2Z", RED),
  ),
  bot: pen("M7 8h10q4 0 4 4v5q0 4-4 4H7q-4 0-4-4v-5q0-4 4-4ZM12 8V3M9 13v2M15 13v2"),
  crown: solid("M5 19 3 8l5 4 4-7 4 7 5-4-2 11Z"),
  cup: solid("M7 3h10v6a5 5 0 0 1-10 0Z") + pen("M7 5H3q0 6 5 6M17 5h4q0 6-5 6M12 14v6M8 21h8"),
  menu: pen("M4 6h16M4 12h16M4 18h16"),
  sound_on: SPEAKER + pen("M15 9q2 3 0 6M19 6q4 6 0 12"),
  sound_off: SPEAKER + pen("M16 9l6 6m0-6-6 6"),
  voice: pen("M6 4h12q3 0 3 3v6q0 3-3 3h-6l-5 5v-5H6q-3 0-3-3V7q0-3 3-3ZM8 9v2M12 7.5v5M16 9v2"),
  lock: pen("M8 11V7a4 4 0 0 1 8 0v4") + solid("M5 12h14v8H5Z"),
  pause: solid("M6 5h3v14H6ZM15 5h3v14h-3Z"),
  play: solid("M7 5l12 7-12 7Z"),
  up: pen("M5 15l7-7 7 7"),
  down: pen("M5 9l7 7 7-7"),
  left: pen("M15 5l-7 7 7 7"),
  right: pen("M9 5l7 7-7 7"),
  back: pen("M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15"),
  bulb: pen("M9 17C9 14 5.5 13 5.5 9a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8ZM10 21h4"),
  close: pen("M6 6l12 12M18 6 6 18"),
  download: pen("M12 3v12m-5-5 5 5 5-5M4 20h16"),
  eye: pen("M2 12C7 3 17 3 22 12 17 21 7 21 2 12Z") + solid(circle(12, 12, 2)),
  eye_shut: pen("M2 9C7 17 17 17 22 9M12 15v4M6 13l-2 3.5M18 13l2 3.5"),
  target: pen(`${circle(12, 12, 7.5)}M12 1v6M12 17v6M1 12h6M17 12h6`),
  asleep: pen("M3 11h8l-8 9h8M15 4h6l-6 7h6"),
};

const FACES = {
  groan:
    line("M11 17l8 4-8 4M37 17l-8 4 8 4", 3) + shape("M15 38C14 24 34 24 33 38Q24 34 15 38Z", INK),
  smirk:
    line("M10 20h10M27 20h10M27 13q5-4 10-1M17 35q12 3 18-6", 3) + line("M17 22h.1M34 22h.1", 5),
  sweat:
    line("M10 16l8-4M28 12l5 3", 3) +
    line("M16 22v1M30 22v1", 5) +
    shape("M16 30h16a4 4 0 0 1 0 8H16a4 4 0 0 1 0-8ZM20 30v8M28 30v8", PAPER) +
    shape("M40 4c12 15 3 17 0 17S28 19 40 4Z", SKY),
  take_it:
    line("M11 13l9 5M37 13l-9 5", 3) +
    line("M16 21h.1M32 21h.1", 5) +
    shape("M11 27H37C35 44 13 44 11 27Z", INK) +
    shape("M18 35q6-4 12 0c1 14-13 14-12 0Z", RED),
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export const icon = (name) => svg("icon", "0 0 24 24", ICONS[name]);

/** @param {Reaction} name */
export const reaction = (name) =>
  svg("reaction-face", "0 0 48 48", outlined(2.4, disc(24, 24, 22, GOLD), FACES[name]));
