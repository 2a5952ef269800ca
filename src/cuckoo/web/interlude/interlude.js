// What the table offers for the wait between games, and its tips and history in turn.

import { mascot } from "../art/cuckoo.js";
import { h, stylesheet } from "../shared/dom.js";
import { fetchJson } from "../shared/link.js";
import { endsOfPack, loadWords, say } from "../shared/words.js";
import { repeat } from "../widgets/carousel.js";

/** @import {Device} from "../shared/device.js" */

const HISTORY = ["malcontent", "poem", "own_pack", "le_her", "travels", "pawns", "ranter"];
const TIME_TO_READ = 11_000;
const RETRY = 5000;

/** Follows the rules in force. `now` is undefined until the table has answered for them.
 * @param {Device} device */
export async function interludeOf(device) {
  await Promise.all([stylesheet("interlude/interlude"), loadWords("interlude")]);
  let asked = "";
  let quietUntil = 0;
  /** @type {Interlude | undefined} */
  let answer;

  /** @param {string} rules */
  async function ask(rules) {
    [asked, answer] = [rules, undefined];
    try {
      const fetched = await fetchJson(`${device.code}/interlude`);
      if (asked === rules) answer = fetched;
    } catch {
      [asked, quietUntil] = ["", performance.now() + RETRY];
    }
  }
  function now() {
    const rules = JSON.stringify(device.state.table.rules);
    if (rules === asked) return answer;
    if (performance.now() >= quietUntil) ask(rules);
  }
  now();
  return now;
}

/** @type {(name: string, table: TableView) => import("../shared/dom.js").Child} */
const tip = (name, table) => [
  h(
    "b",
    "",
    say("interlude.lore.tip", { tip: say(`interlude.tips.${name}.says`, endsOfPack(table)) }),
  ),
  say(`interlude.tips.${name}.verdict`),
];

/** @param {string} name */
const history = (name) => [
  h("b", "", say("interlude.lore.history")),
  say(`interlude.history.${name}`),
];

/** The cuckoo tells a tip and a line of history by turns, starting further on after each game.
 * @type {(device: Device, now: () => Interlude | undefined) => HTMLElement} */
export function lore(device, now) {
  const line = h("p");
  const element = h("div", "lore", mascot("calling"), line);
  let turn = device.state.tally.games * 3;
  /** @type {string[] | undefined} */
  let tips;
  let due = 0;

  function tell() {
    const index = Math.floor(turn / 2);
    // A Cup has no tips, and its answer can come before its screen does.
    const told =
      tips?.length && turn % 2 === 0
        ? tip(tips[index % tips.length], device.state.table)
        : history(HISTORY[index % HISTORY.length]);
    line.replaceChildren(h("span", "", told));
  }
  // A tip goes as soon as the rules do, so this looks more often than it speaks.
  repeat(element, 300, (isHeld) => {
    const isStale = tips !== now()?.tips;
    const isDue = !isHeld && performance.now() >= due;
    tips = now()?.tips;
    if (isDue && due) turn++;
    if (isDue || isStale) {
      due = performance.now() + TIME_TO_READ;
      tell();
    }
    return 300;
  });
  return element;
}
