// What a player holds, as elements: cards that can be turned over, and lives.

import { cardBack, cardFace } from "../art/cards.js";
import { egg } from "../art/pictures.js";
import { h, mark, redraw } from "../shared/dom.js";
import { cardNames, cardsOf, text } from "../shared/words.js";

/** @import {Scene} from "./scene.js" */

const MOST_IN_A_ROW = 5;

/** Fills `holder` with `count` cards, of which those in `known` have faces and those in `up`
 * show them. A face that is drawn ahead of time makes for a smooth flip.
 * @param {HTMLElement} holder
 * @param {{count: number, known: string, up: string, small?: boolean, pack?: string, sunk?: boolean}} hand */
export function layCards(holder, { count, known, up, small = true, pack, sunk }) {
  redraw(holder, [count, pack], () =>
    Array.from({ length: count }, () =>
      h("span", "card", h("span", "side back", cardBack({ small, pack })), h("span", "side front")),
    ),
  );
  const shown = cardsOf(up);
  for (const [i, card] of [...holder.children].entries()) {
    const face = cardsOf(known)[i];
    const drawn = redraw(
      card.children[1],
      [face, sunk],
      () => face && cardFace(face, { small, pack, sunk }),
    );
    // A new round's card must not be glimpsed as the last one turns back over.
    mark(card, { up: shown.includes(face), snap: drawn && !shown.includes(face) });
  }
}

/** A hand lying face up. @type {(hand: string, small?: boolean, pack?: string, sunk?: boolean) => HTMLElement} */
export const faceUp = (hand, small = true, pack = "standard", sunk = false) =>
  h(
    "span",
    { class: "cards", role: "img", "aria-label": text("seat.cards", { cards: cardNames(hand) }) },
    cardsOf(hand).map((card) => h("span", "card", cardFace(card, { small, pack, sunk }))),
  );

/** A seat's lives, or its losses in an endless game.
 * @type {(holder: HTMLElement, scene: Scene, seat: number) => void} */
export function showLives(holder, { rules, lives, losses }, seat) {
  const count = (rules.endless ? losses : lives)[seat];
  redraw(holder, [count, rules], () => {
    const places = Math.max(count, Number(rules.lives));
    const inRow = !rules.endless && places <= MOST_IN_A_ROW;
    const label = text(rules.endless ? "seat.losses" : "seat.lives", { count });
    return h(
      "span",
      { class: inRow ? "counters in-row" : "counters", role: "img", "aria-label": label },
      inRow
        ? Array.from({ length: places }, (_, i) => (i < count ? egg() : h("i", "", egg(true))))
        : !rules.endless && egg(),
      h("b", "", rules.endless && count ? `−${count}` : `${count}`),
    );
  });
}
