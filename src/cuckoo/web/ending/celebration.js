// The noise and the confetti for a winner.

import { h, style, wantsStillness } from "../shared/dom.js";
import { playSound } from "../widgets/sound.js";
import { CROWNING } from "./podium.js";

const HORNS = 780;
const CONFETTI = 48;

/** A roll of drums, and then horns whose chord comes as the crown does.
 * @param {import("../shared/device.js").Device} device */
export function fanfare({ isTv, alone, hosting }) {
  if (!(isTv || alone || hosting)) return;
  if (wantsStillness()) return playSound("podium");
  playSound("drumroll", 0, CROWNING - HORNS);
  setTimeout(playSound, CROWNING - HORNS, "podium");
}

export function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, i) => {
    const piece = h("i");
    style(piece, {
      left: `${(i * 37) % 97}%`,
      background: `var(--seat-${i % 8})`,
      "--late": `${(i * 173) % 1500}ms`,
    });
    return piece;
  });
  return h("div", "confetti", pieces);
}
