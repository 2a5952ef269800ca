// One phone passed round: between turns it shows only whose it is next.

import { button, h, redraw } from "../dom.js";
import { badge, nameplate } from "../people.js";
import { say } from "../words.js";

/** @import {Party} from "../party.js" */
/** @import {Scene} from "./scene.js" */

/** Longer than a double tap, whose second half would land on the next screen. */
const DEAF = 450;

/** @param {Party} party */
export function cover(party) {
  const element = h("div", "cover");
  let lifted = 0;

  function close() {
    lifted = 0;
    if (element.isConnected) party.update();
  }
  window.onpopstate = close;

  /** A click from the keyboard is never half of a double tap. */
  function ignoreTaps() {
    const main = element.closest("main");
    main?.classList.add("deaf");
    setTimeout(() => main?.classList.remove("deaf"), DEAF);
  }

  /** @param {number} turn */
  function lift(turn) {
    lifted = turn;
    // Gives Back something to undo other than being at the table.
    if (!history.state) history.pushState("lifted", "");
    ignoreTaps();
    party.update();
  }

  /** Returns whether the cover is on.
   * @type {(game: Game, scene: Scene, due: boolean) => boolean} */
  function show({ turn, seat }, scene, due) {
    const person = due && lifted !== turn ? scene.players[seat ?? -1] : undefined;
    element.hidden = !person;
    const changed = redraw(element, person && turn, () => {
      if (!person) return null;
      const label = h("span", "", say("pass.ready", { name: nameplate(person) }));
      return [
        badge(person),
        h("h2", "", say("pass.to", { name: nameplate(person) })),
        button("primary big", () => lift(turn), label),
      ];
    });
    if (changed && person) {
      ignoreTaps();
      if (document.activeElement === document.body) element.querySelector("button")?.focus();
    }
    return Boolean(person);
  }
  return { element, show, close };
}
