// Every word on the screen comes through here. text/templates.py describes the templates.

import { h, persist } from "./dom.js";
import { fetchJson } from "./link.js";
import { recall } from "./storage.js";

/** @import {Child} from "./dom.js" */
/** @typedef {Record<string, Child | number>} Blanks */
/** @typedef {string | number | Phrase} Item */

const BLANK = /(\{\w+(?::[A-Za-z_]+(?:\.\d)?)?\})/;

/** Each topic by its name, except that the screens' words need no "screens." before them.
 * @type {any} */
const words = {};
/** @type {Record<string, Promise<void>>} */
const loading = {};
/** @type {Intl.ListFormat} */
let lists;
/** @type {Intl.PluralRules} */
let plurals;
/** @type {Intl.PluralRules} */
let ordinals;
/** The cards that `ranks` and `cardNames` have named, for a line that wants another form of them.
 * @type {WeakMap<object, Phrase[]>} */
const cardsIn = new WeakMap();
/** Each is called when the language has changed. @type {Set<() => void>} */
export const listeners = new Set();

/** The code of this page's language. Whoever sent the page has chosen one for the browser. */
export const spoken = () => document.documentElement.lang;

/** It gives up, since there is another language to fall back on or to stay with.
 * @type {(code: string, part: string) => Promise<Record<string, object>>} */
const fetchPart = (code, part) => persist(() => fetchJson(`static/words/${code}/${part}.json`), 2);

/** Fetches a part of the words, once. text/browser.py says what is in each. A part that the
 * server refuses is asked for again the next time.
 * @param {string} [part] */
export const loadWords = (part = "first") =>
  (loading[part] ??= persist(() => (part === "first" ? begin() : addPart(part))).catch((error) => {
    delete loading[part];
    throw error;
  }));

/** A language that was picked may be out of reach, or gone. */
const begin = () => adopt(recall("language") || spoken()).catch(() => adopt("en"));

/** @type {(part: string) => Promise<void>} */
async function addPart(part) {
  const code = spoken();
  const topics = await fetchPart(code, part);
  return code === spoken() ? learn(topics) : addPart(part);
}

/** Nothing changes until every part in use has come.
 * @type {(code: string) => Promise<void>} */
async function adopt(code) {
  const parts = new Set(["first", ...Object.keys(loading)]);
  const all = await Promise.all([...parts].map((part) => fetchPart(code, part)));
  // A part that was first wanted meanwhile has come in the old language.
  if (Object.keys(loading).some((part) => !parts.has(part))) return adopt(code);
  for (const topics of all) learn(topics);
  document.documentElement.lang = code;
}

/** Changes the language of the page. @param {string} code */
export async function speak(code) {
  await adopt(code);
  for (const listener of listeners) listener();
}

/** @param {Record<string, object>} topics */
export function learn(topics) {
  Object.assign(words, topics, topics.screens);
  if (!topics.language) return;
  lists = new Intl.ListFormat(words.language.locale);
  plurals = new Intl.PluralRules(words.language.locale);
  ordinals = new Intl.PluralRules(words.language.locale, { type: "ordinal" });
}

/** One of the client's own lines.
 * @param {string} key Such as "home.join".
 * @param {Blanks} [blanks] */
export const say = (key, blanks = {}) =>
  fill(key, blanks, (value, style, places) => {
    if (typeof value === "number") return writeNumber(value, style, places);
    const cards = Array.isArray(value) && cardsIn.get(value);
    return cards ? writeBlank(cards, style) : value;
  });

/** As `say`, for where only a string will do. @type {(key: string, blanks?: Blanks) => string} */
export const text = (key, blanks) => textOf(say(key, blanks));

/** @type {(key: string) => any} */
const lookUp = (key) => key.split(".").reduce((table, part) => table?.[part], words);

/** Whether there is such a line. @param {string} key */
export const knows = (key) => Boolean(lookUp(key));

/** A phrase from the table, whose part must have loaded. @type {(phrase: Phrase) => Child[]} */
export const put = ({ key, blanks = {} }) => fill(key, blanks, writeBlank);

/** As `put`, for where only a string will do. @param {Phrase} phrase */
export const putText = (phrase) => textOf(put(phrase));

/** Fills in a template, or the one of its forms that suits the blanks.
 * @template Value
 * @param {string} key
 * @param {Record<string, Value>} blanks
 * @param {(value: Value, style?: string, places?: number) => Child} write
 * @returns {Child[]} */
function fill(key, blanks, write) {
  const found = lookUp(key);
  const template = typeof found === "string" ? found : chooseForm(found, blanks);
  return template.split(BLANK).map((part, i) => {
    if (i % 2 === 0) return part;
    const [name, style, places] = part.slice(1, -1).split(/[:.]/);
    return write(blanks[name], style, Number(places ?? 0));
  });
}

/** @type {(forms: Record<string, string>, blanks: Record<string, unknown>) => string} */
function chooseForm(forms, blanks) {
  const count = Number(blanks.count);
  return (count === 0 ? forms.zero : undefined) ?? forms[plurals.select(count)] ?? forms.other;
}

/** @type {(child: Child) => string} */
const textOf = (child) =>
  Array.isArray(child)
    ? child.map(textOf).join("")
    : (typeof child === "object" ? child?.textContent : child) || "";

/** @type {(value: Item | Item[], style?: string, places?: number) => Child} */
function writeBlank(value, style, places) {
  if (style && /^[A-Z]/.test(style)) {
    return textOf(writeBlank(value, style.toLowerCase())).replace(/./, (it) => it.toUpperCase());
  }
  if (typeof value === "string") return value;
  if (typeof value === "number") return writeNumber(value, style, places);
  if (!Array.isArray(value)) return style ? inForm(value, style) : put(value);
  const separator = style && words.language.separators[style];
  if (!separator) return list(value.map((item) => writeBlank(item, style)));
  return value.map((item, i) => [i > 0 && separator, writeBlank(item)]);
}

/** Only cards have forms. @type {(phrase: Phrase, style: string) => Child} */
function inForm(phrase, style) {
  const { key, blanks = {} } = phrase;
  if (key === "cards.name") {
    return put({ key, blanks: { ...blanks, rank: textOf(writeBlank(blanks.rank, style)) } });
  }
  const [topic, face] = key.split(".ranks.");
  if (!face) return put(phrase);
  const rank = face in words[topic].forms[style] ? face : "any";
  return put({ key: `${topic}.forms.${style}.${rank}`, blanks: { rank: phrase } });
}

/** @type {(value: number, style?: string, places?: number) => string} */
function writeNumber(value, style, places) {
  if (style === "ordinal") {
    const forms = words.language.ordinals;
    return (forms[ordinals.select(value)] ?? forms.other).replace("{count}", writeNumber(value));
  }
  return value.toLocaleString(
    locale(),
    style === "decimal" || style === "percent"
      ? { style, minimumFractionDigits: places, maximumFractionDigits: places }
      : { useGrouping: false, maximumFractionDigits: 20 },
  );
}

/** A score in a column, with a true minus sign. @param {number} count */
export const score = (count) => `${count}`.replace("-", "−");

/** @returns {string} */
export const locale = () => words.language.locale;

/** "Ada, Bo and Cy". @param {Child[]} items */
export function list(items) {
  // The words matter: Spanish has "Ana e Inés".
  const parts = lists.formatToParts(items.map((item) => textOf(item) || "?"));
  let next = 0;
  return parts.map(({ type, value }) => (type === "element" ? items[next++] : value));
}

/** A name inside a sentence, isolated so that its direction cannot reorder the rest.
 * @param {{name: string} | undefined} person */
export const named = (person) => h("bdi", "", person?.name);

/** @param {{name: string}[]} people */
export const allNamed = (people) => list(people.map(named));

/** @param {string} hand */
export const cardsOf = (hand) => (hand ? hand.split(" ") : []);

/** The "h" of "Kh", or "" for a card that has no suit. @param {string} card */
export const suitOf = (card) => /^.([cdhs])$/.exec(card)?.[1] ?? "";

/** The "K" of "Kh", and the whole of "hussar" or "10". @param {string} card */
export const faceOf = (card) => card.slice(0, card.length - suitOf(card).length);

/** @param {Phrase[]} cards */
function nameAll(cards) {
  const named = list(cards.map(put));
  cardsIn.set(named, cards);
  return named;
}

/** @param {string} card */
export function rankOf(card) {
  const face = faceOf(card);
  return { key: `${face in words.cards.ranks ? "cards" : "packs"}.ranks.${face}` };
}

/** "Queen", or "5 and Queen". @param {string} hand */
export const ranks = (hand) => nameAll(cardsOf(hand).map(rankOf));

/** @type {(card: string) => Phrase} */
function nameOf(card) {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  return suit
    ? { key: "cards.name", blanks: { rank, suit: { key: `cards.suits.${suit}` } } }
    : rank;
}

/** "Queen of spades". @param {string} hand */
export const cardNames = (hand) => nameAll(cardsOf(hand).map(nameOf));

/** For a line that names a card for its place in the table's pack. @param {TableView} table */
export const endsOfPack = ({ ranks: faces }) => ({
  lowest: ranks(faces[0]),
  highest: ranks(faces[faces.length - 1]),
});

/** What a card of this rank has in its corners. @type {(rank: string) => string} */
export const letterOf = (rank) => (rank === "T" ? "10" : (words.cards?.letters[rank] ?? rank));
