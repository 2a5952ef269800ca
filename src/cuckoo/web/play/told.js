// A round for the ear. Listening is slow, so it leaves out what a listener can do without:
// keeps, swaps that are no news to them, and the suspense.

import { knows, named, ranks, say, text } from "../shared/words.js";
import { inWords } from "../table/caption.js";
import { showOf } from "../table/packs.js";
import { packOf } from "../table/scene.js";

/** @import {Child} from "../shared/dom.js" */
/** @import {Device} from "../shared/device.js" */
/** @import {Scene} from "../table/scene.js" */

/** The loser's own line says what "tie_all" and "lowest" would. */
const UNTOLD = ["deal", "keep", "draw", "suspense", "showdown", "tie_all", "lowest"];
const ONLY_IF_OWN = ["draw_again", "draw_void", "undo", "timeout"];
const ONLY_ON_TV = ["last_life", "turn_up"];
/** These have named the card that lost. */
const CAUGHT = ["draw_loses", "pay_alone", "pay_sunk"];

/** @type {(scene: Scene, fact: Fact) => boolean} */
const namesHand = ({ reveal, past }, { kind, seat = -1 }) =>
  kind === "lose" &&
  Boolean(reveal?.beaten.includes(seat)) &&
  !past.some((fact) => fact.seat === seat && CAUGHT.includes(fact.kind));

/** @type {(device: Device, scene: Scene, fact: Fact) => boolean} */
export const isOwn = (device, { players }, { seat = -1, other = -1 }) =>
  [seat, other].some((each) => device.holds(players[each]?.id));

/** @type {(device: Device, scene: Scene, fact: Fact) => boolean} */
function isWorthTelling(device, scene, fact) {
  const { kind, other } = fact;
  // Whoever asked for a swap knows of it.
  if (kind === "swap") return isOwn(device, scene, { kind, other });
  if (ONLY_IF_OWN.includes(kind)) return isOwn(device, scene, fact);
  if (ONLY_ON_TV.includes(kind)) return device.isTv;
  return !UNTOLD.includes(kind) && knows(`captions.${kind}`);
}

/** @type {(device: Device, scene: Scene, index: number) => Child} */
export function factTold(device, scene, index) {
  const { players, reveal } = scene;
  const past = scene.past.slice(0, index + 1);
  const fact = past[index];
  const { seat = -1, count } = fact;
  if (!isWorthTelling(device, scene, fact)) return;
  if (namesHand(scene, fact)) {
    const card = ranks(reveal?.hands[seat] ?? "");
    return say("voice.lose", { seat: named(players[seat]), card, count });
  }
  const pack = showOf(packOf(scene));
  return [pack?.overheard({ ...scene, past }), inWords(fact, players, pack?.captionOf(fact, past))];
}

/** The cards that no loser's line has named. @param {Scene} scene */
export function cardsTold(scene) {
  const { past, order, players, face_up } = scene;
  const hands = order
    .filter((seat) => face_up[seat])
    .filter((seat) => !past.some((fact) => fact.seat === seat && namesHand(scene, fact)))
    .map((seat) => text("voice.hand", { name: players[seat].name, ranks: ranks(face_up[seat]) }));
  return hands.length > 0 && text("voice.cards", { hands: hands.join(", ") });
}
