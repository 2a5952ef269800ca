// The sounds of picture cards that answer back. They join the others when a pack is fetched.

import { horn, learnSounds, note, puff, tone, wood } from "./sounds.js";

/** @satisfies {Record<string, (timing: import("./sounds.js").Timing) => void>} */
const SOUNDS = {
  /** A herald's call. */
  cry() {
    for (const at of [0, 0.11]) horn(at, -5, 0.1);
    for (const pitch of [0, 7]) horn(0.22, pitch, 0.5);
  },
  /** A blade through the air. The blow has a sound of its own, so that it can land on time. */
  swish: () => puff(0, 3000, 0.3, 1, 0.24),
  blow() {
    wood(0, 210, 0.42);
    puff(0, 1100, 0.3, 0.9);
    for (const [i, pitch] of [19, 16, 19, 16].entries()) {
      tone(0.22 + i * 0.09, note(pitch), 0.14, { level: 0.3 });
    }
  },
  /** Hooves and a spring, higher with each seat that is passed. */
  hop({ step = 0 }) {
    for (const at of [0, 0.09, 0.18]) wood(at, 420 + at * 500, 0.06, 0.7);
    tone(0.26, note(Math.min(step, 4) * 2), 0.3, { bend: 2.2 });
  },
  /** A swap played backwards, and lower each time. */
  rewind({ step = 0 }) {
    puff(0, 1800, 0.3, 0.3, 0.24);
    tone(0, note(14 - Math.min(step, 10)), 0.42, { bend: 0.6, attack: 0.2 });
  },
  sink() {
    for (const [i, pitch] of [2, 1, 0].entries()) horn(i * 0.2, pitch, 0.19);
    horn(0.6, -1, 0.5, 0.85);
  },
  rap() {
    for (const at of [0, 0.2, 0.4]) wood(at, 230, 0.16);
  },
};

/** @typedef {keyof typeof SOUNDS} AnswerSound */

learnSounds(SOUNDS, { cry: -14, swish: -14, blow: -8, hop: -11, rewind: -14, sink: -15, rap: -8 });
