// Every word on the screen comes from text/en/, through here.

import { fetchJson, h } from "./dom.js";

/** @import {Child} from "./dom.js" */
/** @typedef {Record<string, Child | number>} Blanks */

/** @type {any} */
let words;
/** @type {Intl.ListFormat} */
let lists;

export async function loadWords() {
  const { screens, captions, cards } = await fetchJson("/words.json");
  words = { ...screens, captions, cards };
  lists = new Intl.ListFormat(words.locale);
}

/** Fills in a template, or the one of its `zero`, `one` and `other` forms that suits `count`.
 * @param {string} key Such as "home.host".
 * @param {Blanks} [blanks]
 * @returns {Child[]} */
export function say(key, blanks = {}) {
  const found = key.split(".").reduce((table, part) => table[part], words);
  const form = ["zero", "one"][Number(blanks.count)];
  /** @type {string} */
  const template = typeof found === "string" ? found : (found[form] ?? found.other);
  return template.split(/\{(\w+)\}/).map((part, i) => {
    const value = i % 2 ? blanks[part] : part;
    return typeof value === "number" ? `${value}` : value;
  });
}

/** As `say`, for where only a string will do. @type {(key: string, blanks?: Blanks) => string} */
export const text = (key, blanks) => h("p", "", say(key, blanks)).textContent;

/** "Ada, Bo and Cy". @param {Child[]} items */
export function list(items) {
  const parts = lists.formatToParts(items.map((_, i) => `${i}`));
  return parts.map(({ type, value }) => (type === "element" ? items[Number(value)] : value));
}

/** @param {string} hand */
export const cardsOf = (hand) => (hand ? hand.split(" ") : []);

/** "Queen", or "5 and Queen". @param {string} hand */
export const ranks = (hand) => list(cardsOf(hand).map((card) => say(`cards.ranks.${card[0]}`)));

/** "Queen of spades". @param {string} hand */
export const cardNames = (hand) =>
  list(
    cardsOf(hand).map((card) =>
      say("cards.name", { rank: ranks(card), suit: say(`cards.suits.${card[1]}`) }),
    ),
  );
