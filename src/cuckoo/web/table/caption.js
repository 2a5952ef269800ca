// The table's one caption: the latest fact in words, and after a reveal, how it came about.

import { mascot } from "../art/cuckoo.js";
import { h, isOverfull, keepFitted, mark, redraw } from "../shared/dom.js";
import { allNamed, cardNames, loadWords, named, ranks, say } from "../shared/words.js";
import { showOf } from "./packs.js";
import { packOf } from "./scene.js";
import { bluffInWords } from "./splash.js";
import { drinksOf, isBeaten, isDrink, isFinalTie, isSettled } from "./staging.js";

/** @import {Child} from "../shared/dom.js" */
/** @import {Scene} from "./scene.js" */

const LONGEST_PATH = 6;
const MOST_NOTES = 3;
const MOST_NAMES = 3;
/** The facts that the room should look up for. */
const LOUD = /^(duel|block|stop|strike|lose|free_ride|out|first_out|win)/;

/** @type {(fact: Fact, players: PlayerView[], key?: string) => Child} */
export function inWords(
  { kind, seat = -1, other = -1, cards = "", count = 0, seats = [] },
  players,
  key = kind === "hush" ? "reveal.hush" : `captions.${kind}`,
) {
  return say(key, {
    seat: named(players[seat]),
    other: named(players[other]),
    seats: allNamed(seats.map((each) => players[each])),
    cards: cardNames(cards),
    card: ranks(cards),
    count,
  });
}

/** "Ada → Bo → Cy". @type {(path: (number | null)[], players: PlayerView[]) => Child} */
function journey(path, players) {
  /** @type {Child[]} */
  const stops = path.map((seat) => (seat === null ? say("reveal.stock") : named(players[seat])));
  if (stops.length > LONGEST_PATH) stops.splice(2, stops.length - LONGEST_PATH + 1, "…");
  // The arrow is drawn, since not every font has one.
  const arrow = () => [" ", h("i", "onwards", h("i", "unseen", "→")), " "];
  return stops.map((stop, i) => [i > 0 && arrow(), stop]);
}

/** The cuckoo's line. @type {(comment: Comment, players: PlayerView[]) => Child} */
const quipOf = ({ kind, wording, seat = -1, other = -1, seats = [], card, count }, players) =>
  say(`commentary.${kind}.${wording}`, {
    seat: named(players[seat]),
    other: named(players[other]),
    seats: allNamed(seats.map((each) => players[each])),
    card: card && ranks(card),
    count,
  });

/** @type {(scene: Scene, reveal: Reveal) => Child} */
function rightCalls(scene, { predictions }) {
  const { players, latecomers = [] } = scene;
  const right = [...players, ...latecomers].filter(({ id }) =>
    predictions.some(({ player, seat }) => player === id && isBeaten(scene, seat)),
  );
  const key = right.length > MOST_NAMES ? "reveal.many_called" : "reveal.called";
  return right.length > 0 && say(key, { count: right.length, names: allNamed(right) });
}

/** @type {(scene: Scene, reveal: Reveal, reasons: Child[]) => Child[]} */
function aftermath(scene, reveal, reasons) {
  const { paths, bluffs, hands, losers, beaten } = reveal;
  const { players, past } = scene;
  // What the drawer held had nothing to do with it.
  const drawn = past.find(({ kind }) => kind === "draw_loses");
  if (drawn) return [inWords(drawn, players)];
  // The reasons have already named those who lose together.
  const isNews = (/** @type {Fact} */ { kind }) => !reasons.length || kind !== "tie_all";
  const ties = isFinalTie(scene)
    ? []
    : past
        .filter(({ kind }) => kind.startsWith("tie_"))
        .slice(-1)
        .filter(isNews);
  const journeys = paths.flatMap((path, i) => {
    const blanks = { ranks: ranks(hands[losers[i]]), path: journey(path, players) };
    return beaten.includes(losers[i]) &&
      (path.length > 1 || (paths.length === 1 && !reasons.length))
      ? [say(path.length > 1 ? "reveal.path" : "reveal.no_path", blanks)]
      : [];
  });
  const fibs = bluffs.map((bluff) => bluffInWords(bluff, players));
  const tie = ties.map((fact) => inWords(fact, players));
  const lines = [...journeys.slice(0, 2), ...fibs, rightCalls(scene, reveal)];
  return [...tie, ...lines.slice(0, Math.max(0, MOST_NOTES - reasons.length))];
}

/** For several losers, who lost, who rides free and who is out, in place of the last one's own line.
 * @type {(scene: Scene, cause?: Fact) => Child | undefined} */
function sharedFate({ players, losers, lives, past }, cause) {
  if (losers.length < 2 || !/^(lose|free_ride|out)/.test(cause?.kind ?? "")) return;
  const out = losers.filter((seat) => !lives[seat]);
  const riders = past.flatMap(({ kind, seat = -1 }) => (kind === "free_ride" ? [seat] : []));
  /** @type {(key: string, seats: number[]) => Child} */
  const line = (key, seats) =>
    say(key, { count: seats.length, names: allNamed(seats.map((seat) => players[seat])) });
  return [
    out.length + riders.length < losers.length && [line("reveal.losers", losers), " "],
    riders.length > 0 && line("reveal.riders", riders),
    out.length > 0 && line("reveal.out", out),
  ];
}

let hasCommentary = false;

/** @param {() => void} [refresh] Called when the cuckoo's words arrive. */
export function captionBox(refresh) {
  const headline = h("p", "headline");
  const notes = h("p", "notes");
  const quip = h("p", { class: "quip", "data-aloud": true });
  const element = h("div", "caption", headline, notes, quip);

  /** A first card does not wait for the commentary, and a round is whole without it. */
  function fetchCommentary() {
    const arrived = () => {
      hasCommentary = true;
      refresh?.();
    };
    loadWords("commentary").then(arrived, () => {});
  }

  let room = "";

  /** If even the smallest text is too long, the last notes and then the headline give way. */
  function fitLines() {
    const lines = [...notes.querySelectorAll("span")];
    const size = `${element.clientWidth} ${element.clientHeight}`;
    if (size !== room) for (const line of lines) line.hidden = false;
    room = size;
    for (const part of [headline, quip]) mark(part, { unseen: false });
    keepFitted(element);
    for (const line of lines.slice(1).reverse()) {
      // Why somebody lost matters more than what the cuckoo thinks of it.
      if (isOverfull(element) && line.querySelector(".why")) mark(quip, { unseen: true });
      if (isOverfull(element)) line.hidden = true;
    }
    mark(headline, { unseen: lines.length > 0 && isOverfull(element) });
  }

  /** Returns whether the cuckoo has just spoken.
   * @param {Scene} scene
   * @param {string} [privateNote]
   * @param {number} [mine] The reader's seat. */
  function show(scene, privateNote, mine) {
    const { past, players, reveal, losers } = scene;
    const pack = showOf(packOf(scene));
    if (refresh && reveal && !hasCommentary) fetchCommentary();
    const comment = hasCommentary && isSettled(scene) ? reveal?.comment : undefined;
    const drinks = drinksOf(scene);
    const explained = isSettled(scene) && losers.length ? reveal : undefined;
    // A drink is a footnote: whatever caused it stays on the screen.
    const cause = past.filter((fact) => !isDrink(fact)).pop();
    const together = explained ? sharedFate(scene, cause) : undefined;
    mark(headline, { loud: LOUD.test(cause?.kind ?? "") });
    redraw(
      headline,
      [cause, Boolean(together)],
      () =>
        together ??
        (cause && [pack?.overheard(scene), inWords(cause, players, pack?.captionOf(cause, past))]),
    );
    const judged = pack && losers.length ? reveal : undefined;
    redraw(notes, [explained?.round, judged?.round, drinks, privateNote], () => {
      const reasons = (judged && pack?.whyLost(judged, players, mine)) ?? [];
      const first =
        privateNote || (drinks.length > 0 && drinks.map((it) => [inWords(it, players), " "]));
      const lines = [first, ...reasons, ...(explained ? aftermath(scene, explained, reasons) : [])];
      return lines.map((line) => line && [h("span", "", line), " "]);
    });
    const isNew = redraw(
      quip,
      comment,
      () => comment && [mascot("calling"), h("span", "", quipOf(comment, players))],
    );
    mark(element, { lengthy: comment || notes.childElementCount >= MOST_NOTES });
    fitLines();
    return isNew && Boolean(comment);
  }
  return { element, show };
}
