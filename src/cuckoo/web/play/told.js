// A round for the ear. Listening is slow, so it leaves out what a listener can do without:
// keeps, other people's swaps, and the suspense.

import { knows, named, ranks, say, text } from "../shared/words.js";
import { inWords } from "../table/caption.js";
import { showOf } from "../table/packs.js";
import { packOf } from "../table/scene.js";

/** @import {Child} from "../shared/dom.js" */
/** @import {Scene} from "../table/scene.js" */

/** The loser's own line says what "tie_all" and "lowest" would. */
const UNTOLD = ["deal", "keep", "suspense", "showdown", "tie_all", "lowest"];
const ONLY_IF_OWN = ["swap", "draw", "undo", "timeout"];
/** These have named the card that lost. */
const CAUGHT = ["draw_loses", "pay_alone", "pay_sunk"];

/** @type {(scene: Scene, fact: Fact) => boolean} */
const namesHand = ({ reveal, past }, { kind, seat = -1 }) =>
  kind === "lose" &&
  Boolean(reveal?.beaten.includes(seat)) &&
  !past.some((fact) => fact.seat === seat && CAUGHT.includes(fact.kind));

/** @type {(scene: Scene, index: number, isOwn: boolean) => Child} */
export function factTold(scene, index, isOwn) {
  const { players, reveal } = scene;
  const past = scene.past.slice(0, index + 1);
  const fact = past[index];
  const { kind, seat = -1, count } = fact;
  if (UNTOLD.includes(kind) || !knows(`captions.${kind}`)) return;
  if (ONLY_IF_OWN.includes(kind) && !isOwn) return;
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
  return hands.length > 0 && `${hands.join(", ")}.`;
}
