// Cards as elements that can be turned over.

import { cardBack, cardFace } from "../art/cards.js";
import { h, mark, redraw } from "../dom.js";
import { cardNames, cardsOf, text } from "../words.js";

/** Fills `holder` with `count` cards, of which those in `known` have faces and those in `up`
 * show them. A face that is drawn ahead of time makes for a smooth flip.
 * @param {HTMLElement} holder
 * @param {{count: number, known: string, up: string, small?: boolean}} hand */
export function layCards(holder, { count, known, up, small = true }) {
  redraw(holder, count, () =>
    Array.from({ length: count }, () =>
      h("span", "card", h("span", "", cardBack({ small })), h("span")),
    ),
  );
  const shown = cardsOf(up);
  for (const [i, card] of [...holder.children].entries()) {
    const face = cardsOf(known)[i];
    const drawn = redraw(card.children[1], face, () => face && cardFace(face, { small }));
    // A new round's card must not be glimpsed as the last one turns back over.
    mark(card, { up: shown.includes(face), snap: drawn && !shown.includes(face) });
  }
}

/** A hand lying face up. @type {(hand: string, small?: boolean) => HTMLElement} */
export const faceUp = (hand, small = true) =>
  h(
    "span",
    { class: "cards", role: "img", "aria-label": text("seat.cards", { cards: cardNames(hand) }) },
    cardsOf(hand).map((card) => h("span", "card", cardFace(card, { small }))),
  );
