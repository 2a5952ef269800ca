// Your own card, between your neighbours. Face down, nothing here depends on what it is.

import { playerBird } from "../art/birds.js";
import { cardBack } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { egg } from "../art/pictures.js";
import { h, mark, redraw, style } from "../shared/dom.js";
import { cardNames, cardsOf, faceOf, letterOf, list, ranks, say, text } from "../shared/words.js";
import { layCards, showLives } from "../table/cards.js";
import { showOf } from "../table/packs.js";
import { cardsEach, packOf } from "../table/scene.js";
import { beside, moodOf, rivalSide, sideOf } from "../table/staging.js";
import { nameplate } from "../widgets/people.js";

/** @import {Scene} from "../table/scene.js" */

/** A tap shows the card for this long, since it would be over before the card had turned. */
const GLIMPSE = 600;

const SIDES = [
  { side: "left", way: 1 },
  { side: "right", way: -1 },
];

/** Every rank from worst to best, with those in the hand standing out.
 * @type {(all: string[], hand: string) => HTMLElement} */
function ladder(all, hand) {
  const rungs = all.map((rank, i) => {
    const isHeld = cardsOf(hand).some((card) => faceOf(card) === rank);
    const rung = h(isHeld ? "b" : "span", "", letterOf(rank));
    style(rung, { "--height": i / (all.length - 1) });
    return rung;
  });
  const label = text("hand.ladder", { ranks: list(all.map(ranks)) });
  return h("p", { role: "img", "aria-label": label }, egg(true), rungs, icon("crown"));
}

/** @param {() => void} update Called when a peek starts or ends.
 * @param {import("./guide.js").Guide} [guide] */
export function hand(update, guide) {
  const cards = h("span", "cards");
  const note = h("p", { class: "peek-note", "aria-live": "polite" });
  const leaving = h("span", "leaving");
  const card = h("button", { class: "peek", type: "button" }, leaving, cards);
  const sides = SIDES.map((side) => ({ ...side, who: h("p"), lives: h("span", "lives") }));
  const [left, right] = sides.map(({ who, lives }) => h("div", "neighbour", who, lives));
  const strip = guide?.element ?? h("div", "ladder");
  const element = h(
    "div",
    { class: "hand", "data-unspoken": true },
    h("h2", "unseen", say("hand.title")),
    strip,
    left,
    h("div", "own", card, note),
    right,
  );
  let describe = () => "";
  let peeking = false;
  let [pressedAt, timer] = [0, 0];

  /** @param {boolean} on */
  const peek = (on) => {
    clearTimeout(timer);
    if (peeking === on) return;
    peeking = on;
    update();
  };
  card.onpointerdown = () => {
    pressedAt = performance.now();
    peek(true);
  };
  card.onpointerup = card.onpointerleave = () => {
    clearTimeout(timer);
    timer = setTimeout(() => peek(false), pressedAt + GLIMPSE - performance.now());
  };
  card.onpointercancel = card.onblur = () => peek(false);
  card.oncontextmenu = (event) => event.preventDefault();
  card.onkeydown = card.onkeyup = (event) => {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    peek(event.type === "keydown");
  };
  // Safari takes the focus off a button that is pressed, which would end the peek.
  card.onmousedown = (event) => event.preventDefault();
  // A screen reader or a switch can click but not hold.
  card.onclick = ({ detail }) => detail === 0 && peek(!peeking);

  /** @param {boolean} always */
  const isUp = (always) => peeking || (always && !document.hidden);

  /** @param {Scene} scene
   * @param {{seat: number, held: string[], always: boolean, stays: boolean, order: string[]}} own */
  function show(scene, { seat, held, always, stays, order }) {
    const brings = scene.arrivals.map((arrivals) => arrivals.has(seat));
    // The table has already said what the facts still to be shown will bring.
    const isBehind = brings.includes(true, scene.past.length);
    const received = brings.slice(0, scene.past.length).filter(Boolean).length;
    const had = held.slice(0, isBehind ? received + 1 : held.length);
    const [now = "", was] = had.reverse();
    const looking = isUp(always);
    const up = looking ? now : scene.face_up[seat];
    // Nobody needs to peek at what the whole table can see.
    const seen = looking || cardsEach(scene) === 1 ? up : "";
    const pack = packOf(scene);
    const sunk = showOf(pack)?.fateOf(scene.past, seat).sunk;
    layCards(cards, { count: cardsEach(scene), known: now, up, small: false, pack, sunk });
    redraw(leaving, pack, () => cardBack({ pack }));
    mark(element, { pair: cardsEach(scene) > 1 });
    const label = text(seen ? "hand.yours" : "hand.peek", { cards: cardNames(seen) });
    card.setAttribute("aria-label", label);
    describe = () =>
      `${text("hand.yours", { cards: cardNames(now) })}. ${guide?.inWords(scene, seat, now) ?? ""}`;
    if (guide) guide.show(scene, seat, seen);
    else redraw(strip, seen, () => seen && ladder(order, seen));
    redraw(note, [seen, looking && was, stays], () => {
      if (stays) return h("span", "", say("hand.stays"));
      if (!seen) return h("span", { "aria-hidden": "true" }, say("hand.peek"));
      if (!looking || !was) return h("span", "unseen", cardNames(seen));
      return h("span", "", say("hand.changed", { was: ranks(was), now: ranks(now) }));
    });

    for (const { side, way, who, lives } of sides) {
      // The last two face each other, as they do in the ring.
      const isOwn = scene.order.length === 2 && side !== rivalSide(scene);
      const next = isOwn ? seat : beside(scene, seat, way);
      const [person, mood, face] = [scene.players[next], moodOf(scene, next), scene.faces?.[next]];
      redraw(who, [person, mood], () => [
        next !== seat && h("span", "unseen", say(`hand.${side}`)),
        playerBird(person.look, mood),
        nameplate(person),
        face && h("span", "unseen", say(`seat.${face}`)),
      ]);
      showLives(lives, scene, next);
    }
  }

  /** Slides a new card in from where it came. @type {(scene: Scene, fact: Fact, seat: number) => void} */
  function receive(scene, fact, seat) {
    const from = fact.kind === "deal" ? null : scene.arriving.get(seat);
    if (from === undefined) return;
    card.dataset.from = from === null ? "stock" : sideOf(scene, seat, from);
    leaving.hidden = from === null;
    cards.onanimationend = () => delete card.dataset.from;
  }

  return {
    element,
    card,
    isUp,
    show,
    receive,
    inWords: () => describe().trim(),
    hide: () => peek(false),
  };
}
