// The movements that moments of several kinds have in common.

import { act } from "../art/acts.js";
import { AT_REST, at, gap, move } from "./motion.js";

/** @import {Ring} from "./ring.js" */
/** @import {Scene} from "./scene.js" */
/** @import {SoundName} from "../widgets/sound.js" */
/** @typedef {{ring: Ring, scene: Scene, fact: Fact, beat: number, audible: boolean, seat: Ring["seats"][0], other: Ring["seats"][0]}} Moment */
/** @typedef {Record<string, [SoundName?, ((moment: Moment) => void)?]>} Effects By kind of fact. */

/** A bird leaps at another seat, some of the way, and comes back.
 * @type {(from: Moment["seat"], to: Moment["seat"], time: number) => void} */
export function lunge(from, to, time) {
  const [x, y] = gap(from.actor, to.actor);
  const reach = Math.min(0.3, from.actor.clientWidth / Math.hypot(x, y));
  const there = at(x * reach, y * reach, `rotate(${Math.sign(x) * 10}deg)`);
  move(from.actor, [AT_REST, { ...there, offset: 0.35 }, AT_REST], time);
  act(from.actor, "shove", time);
}

/** @param {Moment} moment */
export function rebuff({ seat, other, beat }) {
  const [x, y] = gap(seat.cards, other.cards);
  const stopped = at(x * 0.6, y * 0.6, "rotate(-10deg)");
  const frames = [
    { ...AT_REST, easing: "ease-in" },
    { ...stopped, offset: 0.25 },
    stopped,
    AT_REST,
  ];
  move(seat.cards, frames, beat * 0.8);
  move(other.cards, [AT_REST, { transform: "scale(1.4)", offset: 0.25 }, AT_REST], beat * 0.8);
  seat.feel("flinch", beat);
  other.feel("gloat", beat);
  lunge(seat, other, beat * 0.4);
  act(seat.actor, "flinch", beat * 0.5, beat * 0.48);
  act(other.actor, "gloat", beat * 0.7, beat * 0.25);
}

/** A low card is held up for the whole table to see. @param {Moment} moment */
export function holdUp({ ring, seat, beat }) {
  const [x, y] = gap(seat.cards, ring.middle);
  const aloft = at(x * 0.25, y * 0.25, "rotate(-6deg)scale(1.7)");
  move(seat.cards, [AT_REST, { ...aloft, offset: 0.25 }, { ...aloft, offset: 0.8 }, AT_REST], beat);
  seat.feel("flinch", beat);
  act(seat.actor, "flinch", beat * 0.6);
}
