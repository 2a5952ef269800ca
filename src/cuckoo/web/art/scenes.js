// Little scenes of birds at play, for the ways in and the sheet of rules.

import { BIRDS, playerBird } from "./birds.js";
import { cardBack, cardFace } from "./cards.js";
import { CROWN } from "./cuckoo.js";
import * as paint from "./svg.js";

const { BLUE, disc, GOLD, INK, line, mirrored, moved, outlined, PAPER, RED, SKY, shape } = paint;
const WOOD = "#c9793f";

/** Its feet are at a height of 0, and a negative size faces left.
 * @type {(name: string, mood: import("./moods.js").BirdMood, x: number, size?: number) => string} */
const bird = (name, mood, x, size = 1) =>
  moved(
    `translate(${x})scale(${size} ${Math.abs(size)})translate(0-102)`,
    playerBird(BIRDS.indexOf(name), mood).innerHTML,
  );

/** @type {(x: number, y: number, turn: number, size: number, ...parts: string[]) => string} */
const put = (x, y, turn, size, ...parts) =>
  moved(`translate(${x} ${y})rotate(${turn})scale(${size})`, ...parts);

const EDGE = line("M-107-175h214q18 0 18 18v314q0 18-18 18h-214q-18 0-18-18v-314q0-18 18-18Z", 14);
/** @param {string} [name] Face down if it has none. */
const card = (name) =>
  (name ? cardFace(name, { small: true }) : cardBack({ small: true })).innerHTML + EDGE;

/** @param {number} half */
const perch = (half) => line(`M${-half} 10H${half}`, 26) + line(`M${-half} 10H${half}`, 16, WOOD);

/** @param {string} screen */
const phone = (screen) =>
  outlined(6, shape("M-36-78h72q14 0 14 14V64q0 14-14 14h-72q-14 0-14-14V-64q0-14 14-14Z", BLUE)) +
  screen;

const BUNTING = outlined(
  4,
  line("M-300-262Q0-202 300-262", 4),
  ...[-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5].map((i) =>
    put(i * 54, -232 - i * i, -i * 2, 1, shape("M-19 0H19L0 36Z", [RED, PAPER, SKY][(i + 6) % 3])),
  ),
);
const GLASS = outlined(
  5,
  line("M8-60 22-128l26-8", 7, RED),
  shape("M-32-92H32L24 0H-24Z", PAPER),
  shape("M-29-62H29L24 0H-24Z", "#ffa12e"),
  disc(-32, -92, 17, "#cdf265"),
);
/** In the manner of the old packs, whose own pictures only their players download. */
const OLD_CARD =
  shape("M-125-175h250v350h-250Z", PAPER) +
  EDGE +
  outlined(
    10,
    shape("M-96-146H96V146H-96Z", GOLD),
    shape("M-58 146Q-64 40 0 40T58 146Z", INK),
    shape("M-66-100-26-62Q0-68 26-62L66-100Q84 58 0 58T-66-100Z", INK),
  ) +
  mirrored(disc(31, -14, 21, PAPER), line("M31-22v16", 12), line("M34 26l48 10", 6, PAPER)) +
  shape("M-12 16H12L0 32Z", RED);
const ASKING = line("M-22-26C-22-60 26-60 26-28C26-8 2-10 2 14M2 44h.1", 16, RED);

const DOOR = "-140 -215 280 230";
const OCCASION = "-250 -255 500 280";

/** Each has its frame, and what is in it. @satisfies {Record<string, [string, () => string[]]>} */
const SCENES = {
  flock: [
    "-480 -235 960 262",
    () => [
      perch(462),
      bird("toucan", "smug", -375),
      put(-292, -42, 10, 0.26, card("Ks")),
      bird("flamingo", "gloat", -165, 1.08),
      line("M-74-166q14-16 34-22M-66-140q10-12 26-17", 6, PAPER),
      put(18, -160, 20, 0.32, card("Ah")),
      bird("puffin", "panic", 120, -0.95),
      bird("chick", "flinch", 265, -0.62),
      bird("owl", "idle", 392, -0.95),
      put(338, -40, -12, 0.24, card()),
    ],
  ],
  together: [DOOR, () => [bird("parrot", "gloat", -62, 0.95), bird("penguin", "gloat", 72, -0.8)]],
  join: [
    DOOR,
    () => [
      bird("duck", "idle", -50, 0.9),
      put(88, -80, 10, 0.95, phone(put(0, 0, 0, 0.3, card("7h")))),
    ],
  ],
  pass: [
    DOOR,
    () => [
      bird("robin", "idle", -84, 0.66),
      bird("kingfisher", "calm", 88, -0.66),
      put(0, -150, 14, 0.75, phone(put(0, 0, 0, 0.3, card()))),
    ],
  ],
  alone: [DOOR, () => [bird("hoopoe", "smug", -25), put(85, -55, 12, 0.3, card("Qh"))]],
  bots: [
    DOOR,
    () => [bird("penguin", "gloat", 0, 0.9), put(8, -168, -10, 1.2, outlined(4, CROWN))],
  ],
  puzzles: [DOOR, () => [bird("owl", "idle", -35), put(92, -135, 10, 1.1, ASKING)]],
  party: [
    OCCASION,
    () => [
      BUNTING,
      perch(300),
      bird("parrot", "gloat", -160, 0.92),
      bird("rooster", "smug", 0, 0.9),
      bird("puffin", "panic", 175, -0.85),
      put(92, -48, -14, 0.25, card("Ah")),
    ],
  ],
  family: [
    OCCASION,
    () => [
      perch(300),
      bird("swan", "calm", -150, 1.1),
      bird("chick", "gloat", 0, 0.62),
      put(22, -182, 12, 0.26, card("Kh")),
      bird("duck", "panic", 160, -0.9),
    ],
  ],
  drinking: [
    OCCASION,
    () => [
      perch(300),
      bird("toucan", "smug", -150, 1.05),
      put(10, -2, 0, 1, GLASS),
      bird("flamingo", "flinch", 150, -1.1),
    ],
  ],
  packs: [
    OCCASION,
    () => [
      perch(300),
      bird("owl", "idle", -165),
      bird("dodo", "panic", 170, -0.92),
      put(0, -112, -6, 0.56, OLD_CARD),
    ],
  ],
};

/** @typedef {keyof typeof SCENES} SceneName */

/** @param {SceneName} name */
export const scene = (name) =>
  paint.overflowing(paint.svg("scene", SCENES[name][0], ...SCENES[name][1]()));

const STARS = { cucco: ["cat", "hunter"], gnav: ["horse", "dragoon"], kille: ["pig", "hussar"] };

/** Two of a pack's own cards. @param {keyof typeof STARS} pack */
export const packFan = (pack) => STARS[pack].map((name) => cardFace(name, { pack }));
