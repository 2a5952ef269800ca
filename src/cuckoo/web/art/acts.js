// How the drawings move: for each act, the transforms that each part goes through.

import { wantsStillness } from "../shared/dom.js";

const REST = "none";
const PECK = "translate(14px,22px)rotate(34deg)";
const FLAPS = [REST, "rotate(60deg)", REST, "rotate(60deg)", REST, "rotate(60deg)", REST];
const SQUAT = "scale(1.1,.86)";
const HOP = "translateY(-30px)scale(.95,1.06)";

const ACTS = {
  knock: {
    "bird-head": [REST, PECK, REST, PECK, REST],
    "bird-body": [REST, "rotate(30deg)", "rotate(-6deg)", "rotate(30deg)", REST],
  },
  shove: {
    "bird-body": [REST, "rotate(-12deg)", "translateX(34px)rotate(16deg)", "rotate(4deg)", REST],
    "bird-wing": [REST, "rotate(40deg)", "rotate(-150deg)", "rotate(-110deg)", REST],
  },
  flinch: {
    "bird-body": [REST, "rotate(-14deg)scale(1.1,.8)", "rotate(-8deg)scale(1.05,.9)", REST],
    "bird-head": [REST, "translateY(16px)", "translateY(10px)", REST],
  },
  gloat: { "bird-body": [REST, SQUAT, HOP, SQUAT, HOP, SQUAT, REST], "bird-wing": FLAPS },
  fall: {
    "bird-body": [
      REST,
      "rotate(12deg)",
      "rotate(-20deg)",
      "rotate(-80deg)",
      "translateY(90px)rotate(-170deg)scale(.8)",
      "translateY(320px)rotate(-260deg)scale(0)",
    ],
    "bird-wing": FLAPS,
  },
  crack: {
    "egg-top": [
      REST,
      "rotate(-8deg)",
      "translate(24px,-40px)rotate(50deg)",
      "translate(14px,-20px)rotate(32deg)",
    ],
    "egg-bottom": [REST, "rotate(-8deg)", "translateY(6px)rotate(-12deg)", REST],
  },
};

/** Plays an act on a bird, or `crack` on a broken egg. Nothing moves under reduced motion.
 * @param {Element} drawing Or anything that holds one.
 * @param {keyof typeof ACTS} name
 * @param {number} duration In milliseconds.
 * @param {number} [delay] */
export function act(drawing, name, duration, delay = 0) {
  if (wantsStillness()) return;
  // A fallen bird stays down until it is drawn again.
  const fill = name === "fall" ? "both" : "backwards";
  for (const [part, transform] of Object.entries(ACTS[name])) {
    drawing.querySelector(`.${part}`)?.animate({ transform }, { duration, delay, fill });
  }
}
