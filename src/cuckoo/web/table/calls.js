// Calling the round's loser.

import { icon } from "../art/icons.js";
import { h, redraw } from "../shared/dom.js";
import { text } from "../shared/words.js";
import { isStruck } from "./staging.js";

/** @import {Child} from "../shared/dom.js" */
/** @import {Device} from "../shared/device.js" */
/** @import {Ring} from "./ring.js" */
/** @import {Scene} from "./scene.js" */

/** @type {(device: Device, game: GameView, seat: number, more: object, ...content: Child[]) => HTMLElement} */
export function callButton(device, { players, round }, seat, more, ...content) {
  const isCalled = device.state.you.prediction === seat;
  const attributes = {
    "aria-label": text("predict.pick", { name: device.player(players[seat])?.name }),
    "aria-pressed": `${isCalled}`,
    onclick: () => device.send({ type: "predict", round, seat }),
    ...more,
  };
  return h("button", attributes, content, isCalled && icon("target"));
}

/** Nobody gets credit for calling a seat that has been struck. @param {Scene} scene */
export const callable = (scene) => scene.order.filter((seat) => !isStruck(scene, seat));

/** Lays a button over each seat that can be called.
 * @type {(device: Device, game: GameView, ring: Ring, seats: number[]) => void} */
export function showPicks(device, game, ring, seats) {
  for (const [seat, { pick }] of ring.seats.entries()) {
    const offered = seats.includes(seat);
    const look = { class: "pick", id: `pick-${seat}` };
    redraw(
      pick,
      offered && [device.state.you.prediction === seat, game.round],
      () => offered && callButton(device, game, seat, look),
    );
  }
}
