// The table from above: the ring of seats, with the stock and the pot in the middle.

import { cardBack } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { GOLD, group, line, moved, PAPER, RED, shape, svg } from "../art/svg.js";
import { h, mark, redraw, style, stylesheet } from "../shared/dom.js";
import { text } from "../shared/words.js";
import { arrange, faceToFace } from "./layout.js";
import { move } from "./motion.js";
import { cardsEach, packOf } from "./scene.js";
import { seatFor } from "./seat.js";
import {
  isShowdown,
  isUndone,
  keptBack,
  keptWaiting,
  losingPaths,
  rivalSide,
  swapsOf,
} from "./staging.js";

/** @import {Layout, Pair} from "./layout.js" */
/** @import {Scene} from "./scene.js" */

/** Room for the stock and the pot. @type {Pair} */
export const SMALL_MIDDLE = [0.26, 0.22];
const FLAT = 110;
const SNUG = 13;
const MOST_CHIPS = 9;
const TRAIL_POINTS = 48;
const CLOSING_UP = 700;

/** A ring can be shown once these have come. */
export const ringStyles = () =>
  Promise.all(["table/ring", "table/seat", "table/seat-shapes", "table/calls"].map(stylesheet));

/** @param {Pair[]} points */
const through = (points) => `M${points.map((point) => point.map((n) => n.toFixed(1))).join("L")}`;

export class Ring {
  /** How much of the width and height the middle takes. */
  share = SMALL_MIDDLE;
  /** Whether faces matter more than cards, as they do to somebody who holds one. */
  isCloseUp = false;
  /** @type {ReturnType<typeof seatFor>[]} */
  seats = [];
  /** @type {Layout | undefined} */
  layout;
  felt = h("div", "layer");
  trails = h("div", "layer");
  arrows = h("div", "layer arrows");
  list = h("ol", { class: "seats", "aria-label": text("seat.all") });
  stock = h("span", "card stock");
  pot = h("span", "pot");
  piles = h("div", "piles", this.stock, this.pot);
  middle = h("div", "middle", this.piles);
  element = h("div", "ring", this.felt, this.trails, this.middle, this.list, this.arrows);
  /** @type {Map<string, ReturnType<typeof seatFor>>} */
  #known = new Map();
  /** The seats that have a place in the ring, clockwise. @type {number[]} */
  #present = [];
  #arranged = "";
  /** Kept from the last arranging, since measuring in mid-update costs a layout. */
  #viewBox = "";

  /** Seats the players. A seat is made once, so that it can glide as the ring closes up.
   * @param {PlayerView[]} players
   * @param {number | undefined} mine The seat to put at the bottom, or the left one of two.
   * @param {number} cards
   * @param {number[]} [present] The seats that are still in, if some are not. */
  seat(players, mine, cards, present = [...players.keys()]) {
    const keys = players.map(({ id, name, look }) => `${id} ${look} ${name}`);
    this.seats = players.map((player, i) => this.#known.get(keys[i]) ?? seatFor(player));
    for (const [key, seat] of this.#known) if (!keys.includes(key)) seat.element.remove();
    this.#known = new Map(keys.map((key, i) => [key, this.seats[i]]));
    for (const [i, { element }] of this.seats.entries()) {
      if (this.list.children[i] !== element) this.list.insertBefore(element, this.list.children[i]);
    }

    const { clientWidth: width, clientHeight: height } = this.element;
    const { share, isCloseUp } = this;
    mark(this.element, { flat: height < FLAT });
    const arranged = JSON.stringify([keys, mine, cards, width, height, present, share, isCloseUp]);
    if (arranged === this.#arranged || !height) return;
    this.#arranged = arranged;
    this.#viewBox = `${-width / 2} ${-height / 2} ${width} ${height}`;
    /** @type {Pair} */
    const middle = [width * share[0], height * share[1]];
    const [before, wasPresent] = [this.layout, this.#present];
    const own = present.indexOf(mine ?? -1);
    // By the screen's shape and not the ring's, which changes from one turn to the next.
    const bottom = own >= 0 ? own : innerWidth > innerHeight ? -0.5 : 0;
    const isDuel = present.length === 2;
    this.#present = present;
    this.layout = isDuel
      ? faceToFace(Math.max(own, 0), [width, height], middle, cards)
      : arrange(present.length, bottom, [width, height], middle, cards, isCloseUp);
    const { unit, size, at, rim: points } = this.layout;
    this.element.dataset.shape = this.layout.shape;
    // Names are small or not beside the rest of the page, whose text the reader may have enlarged.
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const snug = unit < SNUG * Math.max(1, rem / 16);
    mark(this.element, { snug, tiny: unit < 7, duel: isDuel });
    style(this.element, {
      "--unit": `${unit}px`,
      "--seat-width": `${size[0]}px`,
      "--seat-height": `${size[1]}px`,
      "--lift": `${this.layout.lift}px`,
      "--middle-width": `${middle[0]}px`,
      "--middle-height": `${middle[1]}px`,
    });
    for (const [i, { element }] of this.seats.entries()) {
      const place = present.indexOf(i);
      element.hidden = place < 0;
      if (place < 0) continue;
      // A seat is a layer of its own, whose text would blur between two pixels.
      const [x, y] = at(place).map(Math.round);
      const transform = `translate(${x}px, ${y}px)`;
      style(element, { "--place": transform, "--turn": place / present.length });
      // Every bird faces the middle.
      mark(element, { mirrored: x > 1 });
      if (before && wasPresent.length > present.length && wasPresent.includes(i)) {
        // The table may have shrunk as well, to make room for a hand.
        const [oldX, oldY] = before.at(wasPresent.indexOf(i));
        const fromX = oldX * Math.min(1, this.layout.width / before.width);
        const fromY = oldY * Math.min(1, this.layout.height / before.height);
        const from = `translate(${fromX}px, ${fromY}px) scale(${before.unit / unit})`;
        move(element, [{ transform: from }, { transform }], CLOSING_UP);
      }
    }
    const rim = `${through(points)}Z`;
    this.#paint(this.felt, 0, () => [
      moved(`translate(0 ${unit * 0.4})`, line(rim, unit * 1.3, "#06252c80")),
      shape(rim, "var(--felt)"),
      line(rim, unit * 1.3),
      line(rim, unit * 0.95, "var(--wood)"),
    ]);
  }

  /** The centre of a seat, if it has a place in the ring. @param {number} seat */
  spotOf(seat) {
    return this.#present.includes(seat) ? this.layout?.at(this.#present.indexOf(seat)) : undefined;
  }

  /** Returns whether anyone has just put on a face.
   * @param {Scene} scene
   * @param {{mine?: number, active?: number | null}} [viewer] */
  show(scene, { mine, active } = {}) {
    const present = scene.order.length ? [...scene.order].sort((a, b) => a - b) : undefined;
    const facesLeft =
      present?.length === 2 && present.includes(mine ?? -1) && rivalSide(scene) === "left";
    const first = facesLeft ? present.find((seat) => seat !== mine) : mine;
    this.seat(scene.players, first, cardsEach(scene), present);
    let hasNewFace = false;
    const [awaited, waiting] = [keptBack(scene), keptWaiting(scene)];
    for (const i of this.#present) {
      const seat = this.seats[i];
      seat.showSigns(scene.players[i], i === scene.dealer);
      seat.showHand(scene, i);
      hasNewFace = seat.showBird(scene, i) || hasNewFace;
      mark(seat.element, { active: i === active, awaited: awaited.includes(i) });
      mark(seat.element, { brink: waiting.includes(i), next: i === waiting[0] });
    }
    const final = present?.length === 2 && scene.players.length > 2;
    mark(this.element, { final, turning: isShowdown(scene), tense: waiting.length });
    const pack = packOf(scene);
    redraw(this.stock, pack, () => cardBack({ small: true, pack }));
    this.#showPot(scene);
    this.#showSwaps(scene);
    return hasNewFace;
  }

  /** @param {Scene} scene */
  #showPot({ pot, rules, lives }) {
    const lost =
      lives.reduce((sum, left) => sum + 1 - left / Number(rules.lives), 0) / lives.length;
    const chips = 1 + Math.ceil(Math.max(lost, 0) * (MOST_CHIPS - 1));
    redraw(this.pot, [pot, chips], () => {
      if (!pot) return null;
      const heap = Array.from({ length: chips }, () => icon("chip"));
      return [h("span", "heap", heap), h("b", "", text("seat.pot", { count: pot }))];
    });
  }

  /** Each swap lights the rim and leaves an arrow, until the losing card's path takes over.
   * @param {Scene} scene */
  #showSwaps(scene) {
    if (!this.layout) return;
    const { onRim: at, unit, shape: seatShape } = this.layout;
    // Wide seats lie close together on the rim, where a large arrow would cover a name.
    const size = unit / (seatShape === "wide" ? 17 : 12);
    const traced = scene.losers.length > 0;
    const hops = traced ? losingPaths(scene).flatMap(hopsOf) : swapsOf(scene);
    const [colour, tip] = traced ? [RED, PAPER] : [PAPER, GOLD];
    const spans = hops
      .filter((hop) => !isUndone(scene, hop))
      .map(([from, to]) => [this.#present.indexOf(from), span(scene, from, to)]);
    this.#paint(this.trails, [spans, traced], () =>
      spans.map(([from, by]) =>
        line(
          through(
            Array.from({ length: TRAIL_POINTS + 1 }, (_, i) => at(from + (by * i) / TRAIL_POINTS)),
          ),
          unit * 0.95,
          colour,
        ),
      ),
    );
    this.#paint(this.arrows, [spans, traced], () =>
      spans.map(([from, by]) => {
        const between = from + Math.sign(by) / 2;
        const [[x, y], [aheadX, aheadY]] = [at(between), at(between + by / 100)];
        const angle = (Math.atan2(aheadY - y, aheadX - x) * 180) / Math.PI;
        return moved(
          `translate(${x} ${y})rotate(${angle})scale(${size})`,
          group('stroke="var(--ink)" stroke-width="2"', shape("M-8-11 11 0-8 11-3 0Z", tip)),
        );
      }),
    );
  }

  /** @type {(layer: HTMLElement, inputs: unknown, draw: () => string[]) => void} */
  #paint = (layer, inputs, draw) => {
    redraw(layer, [inputs, this.#arranged], () => svg("", this.#viewBox, ...draw()));
  };
}

/** @type {(path: (number | null)[]) => [number, number][]} */
const hopsOf = (path) =>
  path.filter((seat) => seat !== null).flatMap((to, i, seats) => (i ? [[seats[i - 1], to]] : []));

/** How many places clockwise a card went, taking the way that passes fewest players.
 * @type {(scene: Scene, from: number, to: number) => number} */
function span({ order, rules }, from, to) {
  const turns = (order.indexOf(to) - order.indexOf(from) + order.length) % order.length;
  const withPlay = turns <= order.length / 2 ? turns : turns - order.length;
  return rules.direction === "clockwise" ? withPlay : -withPlay;
}
