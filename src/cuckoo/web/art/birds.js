// The players' birds, put together from a species and a mood.

import { cone, QUILLS, ROUND_HEAD, RUFFED_HEAD, tube, WING } from "./anatomy.js";
import { MOODS } from "./moods.js";
import { SPECIES } from "./species.js";
import { GOLD, group, line, moved, outlined, overflowing, RED, shape, svg } from "./svg.js";

/** @import {Beak} from "./anatomy.js" */
/** @import {BirdMood, Expression} from "./moods.js" */
/** @import {Species} from "./species.js" */

/** The name of each look, which is also the end of its key in the words. */
export const BIRDS = Object.keys(SPECIES);

/** @type {Species[]} */
const LOOKS = Object.values(SPECIES);
const COLOURS = 13;
/** @type {Pick<Species, "colours" | "beak">} */
const ANYBIRD = { colours: [GOLD, GOLD], beak: cone(42, 13, "#ff8a2b") };

/** The CSS colour that goes with a bird. @param {number} look */
export const seatColour = (look) => `var(--seat-${look % COLOURS})`;

/** A part that can be animated. Its own transform is left free, and turns it about its joint.
 * @type {(name: string, joint: string, ...parts: string[]) => string} */
const part = (name, joint, ...parts) => moved(joint, group(`class="bird-${name}"`, ...parts));

/** Every transform on the screen adds to the cost of each frame, so a shut beak has none.
 * @type {(angle: number, drawing: string) => string} */
const turned = (angle, drawing) => (angle ? moved(`rotate(${angle})`, drawing) : drawing);

/** @type {(beak: Beak, gape: number) => string} */
const beakOf = ([upper, lower, colour, marks = ""], gape) =>
  moved(
    "translate(6 16)",
    gape ? shape(`M-2 0 32-6 ${32 - gape / 6} ${gape / 1.8}Z`, RED) : "",
    turned(gape, shape(lower, colour)),
    turned(-gape / 4, shape(upper, colour) + marks),
  );

/** @type {(species: Pick<Species, "colours" | "beak"> & Partial<Species>, feeling: Expression) => string} */
const headOf = ({ colours, beak, neck, crest = "", mask = "" }, { eyes, props = "", gape = 0 }) =>
  crest +
  shape(neck ? ROUND_HEAD : RUFFED_HEAD, colours[3] ?? colours[0]) +
  mask +
  beakOf(beak, gape) +
  eyes +
  props;

/** @type {(species: Species, feeling: Expression) => string} */
function figure(species, feeling) {
  const { build, colours, tail = "", front = "", neck, wing } = species;
  const [coat, wingColour, belly, skin = coat] = colours;
  const [x, y, size] = build.head;
  const { tilt = 0, flap = 0 } = feeling;
  const body = moved(
    "translate(0-100)",
    tail,
    tube(build.legs, 4, GOLD),
    neck ? line(neck, 31) : "",
    shape(build.body, coat),
    belly ? shape(build.belly ?? "", belly) : "",
    neck ? line(neck, 21, skin) : "",
    front,
    part(
      "wing",
      `translate(${build.shoulder})translate(${-Math.max(flap, 0) / 3})rotate(${flap})`,
      shape(wing ?? WING, wingColour),
      wing ? "" : line(QUILLS, 3),
    ),
    part("head", `translate(${x} ${y})scale(${size})rotate(${tilt})`, headOf(species, feeling)),
  );
  return outlined(5, part("body", "translate(0 100)", body));
}

/** A whole bird, facing right, with its feet on the bottom edge of a square.
 * @param {number} look 0 to 25.
 * @param {BirdMood} [mood] */
export const playerBird = (look, mood = "idle") =>
  overflowing(svg("bird", "-108 -113 216 216", figure(LOOKS[look], MOODS[mood])));

/** Head and shoulders, to fill a round frame.
 * @param {number} look
 * @param {BirdMood} [mood] */
export function portrait(look, mood = "idle") {
  const [x, y, size] = LOOKS[look].build.head;
  const view = [x - 66 * size, y - 84 * size, 156 * size, 156 * size];
  return svg("portrait", view.join(" "), figure(LOOKS[look], MOODS[mood]));
}

/** The picture on a face's button. @param {"calm" | "panic" | "smug"} name */
export const face = (name) =>
  overflowing(svg("face", "-68 -78 148 148", outlined(5, headOf(ANYBIRD, MOODS[name]))));
