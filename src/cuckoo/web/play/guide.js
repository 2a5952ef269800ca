// With one of the game's own packs: where your card stands, what it does, and the way to the rest.
// Its size never depends on the card, and it says nothing of one that is face down.

import { cardBack } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { egg } from "../art/pictures.js";
import { inTurn, openPack } from "../rules/pack.js";
import { button, h, keepFitted, redraw, style, stylesheet } from "../shared/dom.js";
import { ranks, say, text } from "../shared/words.js";
import { packOf } from "../table/scene.js";

/** @import {Device} from "../shared/device.js" */
/** @import {Scene} from "../table/scene.js" */
/** @typedef {Awaited<ReturnType<typeof guide>>} Guide */

/** So many names would not fit, so only the card that is held has one.
 * @type {(order: string[], card: string, powers: TableView["powers"]) => HTMLElement} */
function rungs(order, card, powers) {
  const each = order.map((rank, i) => {
    const rung = rank === card ? h("b", "", ranks(card)) : h("i", powers[rank] && "special-rung");
    style(rung, { "--height": i / (order.length - 1) });
    return rung;
  });
  const label = text("packs.sheet.place", { place: order.indexOf(card) + 1, count: order.length });
  return h(
    "span",
    { class: "rungs", role: "img", "aria-label": label },
    egg(true),
    each,
    icon("crown"),
  );
}

/** Only a swap brings a card from another seat, and only a swap turns this kind up.
 * @type {(scene: Scene, seat: number) => boolean} */
const wasSwapped = ({ origins, face_up }, seat) =>
  (origins[seat] ?? seat) !== seat || Boolean(face_up[seat]);

/** @param {Device} device */
export async function guide(device) {
  await stylesheet("play/guide");
  const open = () => openPack(device.state.table);
  const back = () => cardBack({ small: true, pack: packOf(device.state.table) });
  const words = h("span", { class: "guide-words", "aria-live": "polite" });
  const element = button("guide", open, words, h("span", "unseen", say("packs.sheet.open")));

  /** @type {(card: string, isSwapped: boolean) => import("../shared/dom.js").Child} */
  function about(card, isSwapped) {
    const { ranks: order, powers } = device.state.table;
    const sinks = isSwapped && powers[card]?.find(({ key }) => key === "packs.swapped.sink");
    const now = sinks ? [card, ...order.filter((it) => it !== card)] : order;
    // The deal is over, so what the card does then is no longer worth the room.
    const still = powers[card]?.filter(({ key }) => !key.startsWith("packs.dealt."));
    const does = sinks ? [{ ...sinks, key: "packs.swapped.sunk" }] : still;
    return [
      rungs(now, card, powers),
      h("span", "says", does ? inTurn(does) : say("packs.sheet.plain")),
    ];
  }

  /** @type {(scene: Scene, seat: number, card: string) => void} With no card, it is not shown. */
  function show(scene, seat, card) {
    const isSwapped = wasSwapped(scene, seat);
    const inputs = card && [card, isSwapped];
    redraw(words, inputs, () =>
      card
        ? about(card, isSwapped)
        : h(
            "span",
            { class: "says invitation", "aria-hidden": "true" },
            back(),
            say("packs.sheet.open"),
          ),
    );
    keepFitted(words);
  }

  /** @type {(scene: Scene, seat: number, card: string) => string} */
  const inWords = (scene, seat, card) =>
    h("p", "", about(card, wasSwapped(scene, seat))).querySelector(".says")?.textContent ?? "";
  return { element, show, inWords, open, back };
}
