// A drink fills its player's phone for a moment. It rises behind the card and the buttons, and
// takes no taps. The caption says the same in words, so screen readers skip it.

import { line, outlined, PAPER, SKY, shape, svg } from "../art/svg.js";
import { fit, h, mark, style, stylesheet } from "../shared/dom.js";
import { briefly } from "../table/motion.js";

/** @import {Device} from "../shared/device.js" */
/** @import {Scene} from "../table/scene.js" */
/** @typedef {{fact: Fact, words: string, isSoft: boolean}} Prompt */

const BEATS = 2.5;
/** Any shorter, and it would only be a flash. */
const SHORTEST = 1000;

/** @param {boolean} isSoft */
const glass = (isSoft) =>
  svg(
    "glass",
    "-50 -55 100 110",
    outlined(
      4,
      shape("M-36-46H36L27 44Q26 50 20 50H-20Q-26 50-27 44Z", PAPER),
      shape(
        "M-33-16Q-16-26 0-16T33-16L27 44Q26 50 20 50H-20Q-26 50-27 44Z",
        isSoft ? SKY : "#ff9f43",
      ),
    ),
    line("M-20-2-17 34M12 26h.1M4 8h.1M17 2h.1", 6, PAPER),
  );

/** @type {(device: Device, screen: HTMLElement) => Promise<(scene: Scene, prompts: Prompt[], moving: boolean) => void>} */
export async function sips(device, screen) {
  await stylesheet("play/sip");
  /** @type {WeakSet<Fact>} */
  const poured = new WeakSet();
  /** @type {Prompt[]} */
  let showing = [];

  return ({ facts }, prompts, moving) => {
    const old = screen.querySelector(".sip");
    // A turn needs the ring and its gold, and the caption still has the prompt.
    if (moving) return old?.remove();
    const fresh = prompts.filter(({ fact }) => !poured.has(fact));
    const time = device.state.table.beats.sip * BEATS;
    const awaitsBanner = !device.caughtUp && facts.some(({ kind }) => kind === "out");
    if (!fresh.length || awaitsBanner || time < SHORTEST) return;
    for (const { fact } of fresh) poured.add(fact);
    showing = old ? [...showing, ...fresh] : fresh;
    old?.remove();

    const soft = showing.every(({ isSoft }) => isSoft);
    const words = h(
      "p",
      "",
      showing.map((prompt) => h("strong", "", prompt.words)),
    );
    const sip = h(
      "div",
      { class: "sip", "aria-hidden": "true" },
      h("i", "drink"),
      glass(soft),
      words,
    );
    mark(sip, { soft });
    style(sip, { "--beat": `${time}ms` });
    screen.append(briefly(sip, time));
    fit(words);
  };
}
