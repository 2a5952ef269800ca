// What a pack's cards have done to each seat in a round, and so why each loser lost.

import { GOLD, outlined, PAPER, RED, shape, svg } from "../art/svg.js";
import { h, image, mark } from "../shared/dom.js";
import { allNamed, knows, list, ranks, say, text } from "../shared/words.js";

/** @import {Child} from "../shared/dom.js" */
/** @typedef {ReturnType<typeof fateOf>} Fate */

const POINTS = 22;
/** The facts that leave a card out of the comparison, though it may be lower than the loser's. */
const SETS_ASIDE = ["dead", "pay_alone", "pay_sunk", "rise", "tie_safe"];

/** A blow, as a comic draws it. */
export function burst() {
  const points = Array.from({ length: POINTS }, (_, i) => {
    const [angle, reach] = [(i / POINTS) * 2 * Math.PI, i % 2 ? 31 : i % 4 ? 42 : 47];
    return [Math.sin(angle) * reach, -Math.cos(angle) * reach].map(Math.round);
  });
  const bolt = shape("M9-29-17 5H-3L-9 29 17-7H3Z", GOLD);
  const edge = `<path d="M${points.join("L")}Z" fill="${RED}" stroke="${PAPER}" stroke-width="5"/>`;
  return svg("burst", "-50 -50 100 100", edge, outlined(3, bolt));
}

export const wound = () => image("wound", text("answers.struck"), burst());

/** @type {(past: Fact[], seat: number) => {struck: boolean, sunk: boolean, dead: boolean, spared: boolean, discarded: boolean}} */
export function fateOf(past, seat) {
  /** @param {string} kind */
  const had = (kind) => past.some((fact) => fact.kind === kind && fact.seat === seat);
  // A hand stays low wherever it goes, so it is known by where it was dealt.
  const sunk = new Set();
  /** @type {Changes["origins"]} */
  let origins;
  for (const fact of past) {
    origins = fact.leaves?.origins ?? origins;
    if (fact.kind === "sink") sunk.add(origins?.[fact.seat ?? -1]);
  }
  const isUp = past.some(({ kind }) => kind === "showdown");
  return {
    struck: had("strike"),
    sunk: sunk.has(origins?.[seat]),
    dead: had("dead"),
    spared: had("safe") || past.some((fact) => fact.kind === "rise" && fact.seats?.includes(seat)),
    discarded: isUp && !had("extra_card"),
  };
}

/** Dresses an element that holds a seat's card, and returns the marks to put in it.
 * @type {(element: Element, fate: Fate) => Child} */
export function marksOf(element, { struck, sunk, dead, spared, discarded }) {
  mark(element, { dead, spared, discarded });
  return [
    sunk && h("span", "unseen", " ", say("answers.low")),
    dead && h("span", "unseen", " ", say("answers.dead")),
    struck && wound(),
  ];
}

/** @type {(fact: Fact, past: Fact[]) => string | undefined} */
export function captionOf({ kind }, past) {
  // A duel has no riddle to ask once a card has been shown.
  if (kind === "suspense" && past.some(({ cards }) => cards)) return "reveal.hush";
  if (kind === "strike" && past[past.length - 2].kind === "undo") return "answers.strike_home";
  return knows(`answers.captions.${kind}`) ? `answers.captions.${kind}` : undefined;
}

/** A line for each way of losing, with the reader's own first.
 * @type {(reveal: Reveal, players: {name: string}[], mine?: number) => Child[]} */
export function whyLost({ facts, losers, beaten, hands }, players, mine) {
  const lowest = facts.some(({ kind }) => SETS_ASIDE.includes(kind)) ? "lowest_left" : "lowest";
  /** @param {number} seat */
  function reasons(seat) {
    const own = facts.filter((fact) => fact.seat === seat && knows(`answers.why.${fact.kind}`));
    const charges = own.filter(({ kind }) => kind !== "lowest");
    const isOutranked = beaten.includes(seat) && charges.every(({ kind }) => kind === "strike");
    const all = [...charges, ...(isOutranked ? [{ kind: lowest, cards: hands[seat] }] : [])];
    return all.map(({ kind, cards = "" }) => text(`answers.why.${kind}`, { card: ranks(cards) }));
  }
  const ordered = [...losers].sort((a, b) => Number(b === mine) - Number(a === mine));
  /** @type {Map<string, number[]>} */
  const alike = new Map();
  for (const seat of ordered) {
    const key = `${reasons(seat)}`;
    alike.set(key, [...(alike.get(key) ?? []), seat]);
  }
  return [...alike.values()].map((seats) =>
    h(
      "b",
      "why",
      say("answers.why.line", {
        names: allNamed(seats.map((seat) => players[seat])),
        reasons: list(reasons(seats[0])),
      }),
    ),
  );
}
