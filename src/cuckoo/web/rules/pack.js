// One of the game's own packs, card by card. Ordinary cards never fetch this.

import { cardFace } from "../art/cards.js";
import { button, h, items, stylesheet } from "../shared/dom.js";
import { loadWords, put, ranks, say, text } from "../shared/words.js";
import { packOf } from "../table/scene.js";

/** @import {Child} from "../shared/dom.js" */

/** @type {(table: TableView, card: string, small?: boolean) => HTMLElement} */
const picture = (table, card, small = false) =>
  h(
    "span",
    { class: "card", "aria-hidden": "true" },
    cardFace(card, { pack: packOf(table), small }),
  );

/** @type {(phrases: Phrase[]) => Child} */
export const inTurn = (phrases) => phrases.map((phrase) => [put(phrase), " "]);

/** @type {(table: TableView, card: string) => HTMLElement} */
const powerRow = (table, card) =>
  h(
    "li",
    "power",
    picture(table, card),
    h("p", "", h("b", "", ranks(card)), " ", inTurn(table.powers[card])),
  );

/** @type {(table: TableView, cards: string[]) => HTMLElement} */
function plainRun(table, cards) {
  const each = cards.map((card) => h("li", "", picture(table, card), h("b", "", ranks(card))));
  return h("li", "plain", h("p", "", say("packs.sheet.plain_run")), h("ol", "", each));
}

/** From high to low, with plain cards that follow each other side by side. @param {TableView} table */
function rows(table) {
  /** @type {string[][]} */
  const runs = [];
  for (const card of table.ranks) {
    if (!runs.length || table.powers[card] || table.powers[runs[0][0]]) runs.unshift([]);
    runs[0].unshift(card);
  }
  return runs.map((run) => (table.powers[run[0]] ? powerRow(table, run[0]) : plainRun(table, run)));
}

/** It marks no card as the reader's, since a neighbour may be looking on. @param {TableView} table */
export async function openPack(table) {
  const [{ openDialog }] = await Promise.all([
    import("../widgets/dialog.js"),
    loadWords("rules"),
    stylesheet("rules/pack"),
  ]);
  const pack = say(`rules.settings.pack.values.${packOf(table)}.label`);
  const notes = table.phrases.filter(({ key }) => /^packs\.(?!card|order)/.test(key));
  await openDialog(
    text("packs.sheet.title", { pack }),
    "prose pack-sheet",
    h("p", "muted", say("packs.sheet.about")),
    h("ol", "", rows(table)),
    h("small", "", inTurn(notes)),
  );
}

/** For a lobby's list. The pack's own lines are on its sheet, but nobody can tap a TV.
 * @type {(table: TableView, withCards: boolean) => HTMLElement[]} */
export function differences(table, withCards) {
  const others = table.differences.filter(({ key }) => !key.startsWith("packs."));
  const cards = withCards ? Object.keys(table.powers).reverse() : [];
  return [...items(others.map(put)), ...cards.map((card) => powerRow(table, card))];
}

/** The cards that do something, fanned out on a button that opens the rest. @param {TableView} table */
export function packButton(table) {
  const fan = Object.keys(table.powers).map((card) => picture(table, card, true));
  return button(
    "secondary fan",
    () => openPack(table),
    h("span", "cards", fan),
    say("packs.sheet.open"),
  );
}
