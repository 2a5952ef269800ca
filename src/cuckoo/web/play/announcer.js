// What a game tells a screen reader, and so the voice, and when. It follows the scene on show.

import { h, redraw } from "../shared/dom.js";
import { loadWords, named, say } from "../shared/words.js";
import { isDrink, isSettled } from "../table/staging.js";
import { situation } from "./status.js";
import { cardsTold, factTold, isOwn } from "./told.js";

/** @import {Device} from "../shared/device.js" */
/** @import {Scene} from "../table/scene.js" */

/** Long enough to have been heard. It would then only be in the way of reading the page. */
const KEPT_FOR = 10_000;
const TURNS = ["status.your_turn", "status.turn_of", "status.break_tie"];
const ENDINGS = ["first_out", "win"];
const HOLD_UPS = ["status.paused", "status.tie", "status.away", "status.wake"];

/** @param {Device} device
 * @param {HTMLElement[]} regions The assertive one, and the polite one. */
export async function announcer(device, [urgent, polite]) {
  await loadWords("voice");
  const [aside, waitingFor] = [h("div"), h("div")];
  polite.append(aside, waitingFor);
  let round = "";
  /** How many of the round's facts have been told. */
  let told = 0;
  let hasToldCards = false;
  /** What "Your turn" would have cut short, and so follows it. @type {HTMLElement[]} */
  const heldBack = [];

  /** @param {HTMLElement[]} lines */
  function tell(...lines) {
    aside.before(...lines);
    for (const line of lines) setTimeout(() => line.remove(), KEPT_FOR);
  }

  /** @param {Scene} scene */
  function tellCards(scene) {
    if (!hasToldCards) tell(h("p", { "data-unspoken": true }, cardsTold(scene)));
    hasToldCards = true;
  }

  /** @type {(game: GameView, scene: Scene, hasNote: boolean) => void} */
  function tellFacts(game, scene, hasNote) {
    const { past } = scene;
    const now = `${game.number} ${game.round}`;
    // A page that arrives in the middle of a round begins with the latest fact.
    if (now !== round) [told, hasToldCards] = [round ? 0 : Math.max(0, past.length - 1), false];
    round = now;
    const isNext = !device.shared && game.seat !== null && game.seat === device.state.you.seat;
    for (; told < past.length; told++) {
      const fact = past[told];
      const isMine = isOwn(device, scene, fact);
      const words = !(isMine && hasNote && isDrink(fact)) && factTold(device, scene, told);
      if (!words) continue;
      if (ENDINGS.includes(fact.kind)) tellCards(scene); // The winner is the last word.
      if (isNext && isMine && !isDrink(fact)) heldBack.push(h("p", "", words));
      else tell(h("p", "", words));
    }
    if (!isNext) tell(...heldBack.splice(0));
    // After the loser, who matters more, and so never before the last card has turned.
    if (isSettled(scene)) tellCards(scene);
  }

  /** @type {(game: GameView, scene: Scene) => void} */
  function tellWait(game, scene) {
    const [key, person] = situation(device, game, scene);
    /** @param {string} key */
    const line = (key) => h("p", "", say(key, { name: named(person) }));
    const isTurn = TURNS.includes(key);
    redraw(urgent, isTurn && [round, person?.id], () => isTurn && [line(key), heldBack.splice(0)]);
    // A bot has moved before its name could be said.
    const isCalled = device.isTv && key === "status.deciding" && !person?.bot && !person?.gone;
    const wait = isCalled ? "status.turn_of" : HOLD_UPS.includes(key) && key;
    redraw(waitingFor, wait && [wait, person?.id], () => wait && line(wait));
  }

  /** @param {GameView} game
   * @param {Scene} scene
   * @param {{note?: string, isSecret?: boolean}} [own] What the caption says to this phone alone. */
  return (game, scene, { note = "", isSecret = false } = {}) => {
    tellFacts(game, scene, Boolean(note));
    tellWait(game, scene);
    redraw(aside, note, () => note && h("p", { "data-unspoken": isSecret }, note));
  };
}
