// Calling the round's loser with a card in hand, when the seats may be too small to tap.

import { playerBird } from "../art/birds.js";
import { h, stylesheet } from "../shared/dom.js";
import { say, text } from "../shared/words.js";
import { callable, callButton } from "../table/calls.js";
import { liveScene } from "../table/live.js";
import { moodOf, strikes } from "../table/staging.js";
import { follow, openDialog } from "../widgets/dialog.js";
import { nameplate } from "../widgets/people.js";

/** @import {Device} from "../shared/device.js" */

/** @param {Device} device */
export async function openCall(device) {
  await stylesheet("table/calls");
  const { game, you } = device.state;
  if (!game) return;
  const scene = liveScene(device, game);
  const choices = callable(scene).map((seat) => {
    const person = scene.players[seat];
    const bird = playerBird(person.look, moodOf(scene, seat));
    return callButton(device, game, seat, {}, bird, nameplate(person));
  });
  const list = h("div", { class: "suspects", onclick: closeOnChoice }, choices);
  const dialog = await openDialog(
    text("predict.title", { count: strikes(scene) }),
    "",
    game.order.includes(you.seat ?? -1) && h("p", "", say("predict.secret")),
    list,
  );

  /** @param {Event} event */
  function closeOnChoice({ target }) {
    if (target !== list) dialog.close();
  }

  follow(dialog, device, () => {
    const now = device.state;
    // A passed phone has moved on to somebody else once its seat has changed.
    const isOpen = now.you.may_predict && now.you.seat === you.seat;
    if (!isOpen || now.game?.round !== game.round) dialog.close();
  });
}
