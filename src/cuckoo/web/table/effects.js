// The drama: a movement and a sound for each kind of fact. The ring already shows the outcome, so
// each movement ends where things are, and skipping one loses nothing.

import { act } from "../art/acts.js";
import { clockDoor } from "../art/cuckoo.js";
import { reaction } from "../art/icons.js";
import { egg } from "../art/pictures.js";
import { h, style, wantsStillness } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { playSound } from "../widgets/sound.js";
import { faceUp } from "./cards.js";
import { holdUp, lunge, rebuff } from "./gestures.js";
import { AT_REST, at, briefly, gap, move } from "./motion.js";
import { showOf } from "./packs.js";
import { packOf } from "./scene.js";
import { duel, farewell, firstOut, freeRide } from "./splash.js";
import { goneOut, keptBack, moodOf } from "./staging.js";

/** @import {Ring} from "./ring.js" */
/** @import {Scene} from "./scene.js" */
/** @import {Effects, Moment} from "./gestures.js" */
/** @import {Step} from "../shared/timeline.js" */

const DRUMBEATS = [...Array(10).keys()];
/** Two raps, which fall a quarter and three quarters of the way through, as the sound's do. */
const KNOCKING = 360;

/** @param {Moment} moment */
function deal({ ring, scene, beat }) {
  const hands = scene.order.map((seat) => ring.seats[seat].cards);
  const gaps = hands.map((cards) => gap(cards, ring.stock));
  for (const [i, cards] of hands.entries()) {
    const frames = [at(...gaps[i], "rotate(-150deg)scale(.7)"), AT_REST];
    move(cards, frames, beat * 0.5, (beat * 0.5 * i) / hands.length);
  }
}

/** The bird raps on the table, its card jumps, and the noise is written on the felt.
 * @param {Moment} moment */
function knock({ ring, seat, fact, beat }) {
  const time = Math.min(beat, KNOCKING);
  const [large, jolted] = [
    { transform: "scale(1.35)" },
    { transform: "translateY(-16%)rotate(6deg)" },
  ];
  move(
    seat.actor,
    [AT_REST, { ...large, offset: 0.12 }, { ...large, offset: 0.7 }, AT_REST],
    time * 1.6,
  );
  move(seat.cards, [AT_REST, jolted, AT_REST, jolted, AT_REST], time, time / 4);
  act(seat.actor, "knock", time);

  const raps = [0, 1].map(() => h("strong", "", say("splash.knock")));
  const prop = h("div", { class: "knock", "aria-hidden": "true" }, raps);
  // From the seat towards the middle, just clear of it.
  const [x, y] = ring.spotOf(fact.seat ?? 0) ?? [0, 0];
  const [width, height] = ring.layout?.size ?? [1, 1];
  const out = Math.max(0, 1 - 0.9 / Math.max(Math.abs(x) / width, Math.abs(y) / height));
  style(prop, { transform: `translate(${x * out}px,${y * out}px)`, "--beat": `${time}ms` });
  ring.element.querySelector(".knock")?.remove();
  ring.element.append(briefly(prop, beat * 1.6));
}

/** A card that was kept waiting is held up as it turns.
 * @type {(seat: Moment["seat"], time: number) => void} */
function flourish({ cards }, time) {
  const aloft = { transform: "scale(1.6)" };
  move(
    cards,
    [{ transform: "scale(1.25)" }, { ...aloft, offset: 0.2 }, { ...aloft, offset: 0.75 }, AT_REST],
    time,
  );
}

/** @param {Moment} moment */
function lastCard({ ring, scene, beat }) {
  const [last] = keptBack(scene).slice(-1);
  if (last !== undefined) flourish(ring.seats[last], beat);
}

/** Whatever the fact, each hand that it moved flies in from where it was. @param {Moment} moment */
function moveHands({ ring, scene, beat }) {
  // All are measured first: a hand that has set off is no longer at its seat.
  const trips = [...scene.arriving].map(([seat, giver]) => {
    const { cards } = ring.seats[seat];
    return { cards, from: giver !== null && gap(cards, ring.seats[giver].cards) };
  });
  for (const { cards, from } of trips) {
    if (from) crossOver(cards, from, beat);
    else rollIn(cards, ring, beat);
  }
}

/** @type {(cards: HTMLElement, from: number[], beat: number) => void} */
function crossOver(cards, [x, y], beat) {
  const crossing = at(x / 2 - y / 5, y / 2 + x / 5, "rotate(12deg)scale(1.25)");
  const frames = [{ ...at(x, y), easing: "ease-in" }, { ...crossing, easing: "ease-out" }, AT_REST];
  move(cards, frames, Math.min(beat, 600));
}

/** @type {(cards: HTMLElement, ring: Ring, beat: number) => void} */
function rollIn(cards, ring, beat) {
  const [x, y] = gap(cards, ring.stock);
  const roll = DRUMBEATS.map((i) => ({
    ...at(x, y, `rotate(${i % 2 ? 6 : -6}deg)scale(${1 + i / 30})`),
    offset: i * 0.07,
  }));
  move(cards, [...roll, AT_REST], beat);
}

/** @param {Moment} moment */
function shove({ seat, other, beat }) {
  lunge(seat, other, beat * 0.8);
  other.feel("flinch", beat * 0.9);
  act(other.actor, "flinch", beat * 0.7, beat * 0.15);
}

/** The clock slams its doors beside whichever card stopped the trade. @param {Moment} moment */
function slam(moment) {
  const { ring, fact, beat, audible } = moment;
  if (fact.other !== undefined) rebuff(moment);
  const door = clockDoor();
  const prop = h("div", "slam", door, faceUp(fact.cards ?? "", false));
  ring.piles.prepend(briefly(prop, beat));
  setTimeout(() => door.classList.add("shut"), beat * 0.4);
  if (audible) setTimeout(() => playSound("block"), beat * 0.48);
  move(prop, [{ transform: "scale(.2)" }, { transform: "scale(1.1)" }, AT_REST], beat * 0.2);
  move(prop, [AT_REST, at(-8, 3), at(7, -3), at(-4, 0), AT_REST], beat * 0.18, beat * 0.48);
}

/** @param {Moment} moment */
function draw({ ring, seat, fact, beat }) {
  if (fact.cards) rollIn(seat.extra, ring, beat);
  const shiver = DRUMBEATS.map((i) => ({ transform: `rotate(${i % 2 ? 4 : -4}deg)` }));
  move(seat.actor, [AT_REST, ...shiver, AT_REST], beat * 0.7);
}

/** The tied cards jump one after another, in turn order, like a counting-out rhyme.
 * @param {Moment} moment */
function countOut({ ring, scene, fact, beat }) {
  const tied = scene.order.filter((seat) => fact.seats?.includes(seat));
  const each = (beat * 0.8) / tied.length;
  for (const [i, seat] of tied.entries()) {
    const { cards, actor } = ring.seats[seat];
    move(cards, [AT_REST, { transform: "rotate(-6deg)scale(1.4)" }, AT_REST], each, i * each);
    act(actor, "flinch", each, i * each);
  }
}

/** @param {Moment} moment */
function gloat({ ring, scene, beat }) {
  for (const seat of scene.order) {
    if (moodOf(scene, seat) === "gloat") act(ring.seats[seat].actor, "gloat", beat * 0.8);
  }
}

/** An egg leaves the row, swells, and breaks. @param {Moment} moment */
function breakEgg({ seat, beat, audible }) {
  if (audible) setTimeout(() => playSound("crack"), beat * 0.22);
  if (wantsStillness()) return;
  const prop = h("span", "breaking", egg());
  seat.element.append(briefly(prop, beat * 0.97));
  const [x, y] = gap(prop, seat.lives.querySelector("i") ?? seat.lives);
  const inRow = at(x, y, "scale(.25)");
  const frames = [
    inRow,
    { transform: "rotate(12deg)scale(1.1)", offset: 0.2 },
    { transform: "rotate(-10deg)", offset: 0.3 },
    { ...AT_REST, offset: 0.78 },
    inRow,
  ];
  move(prop, frames, beat);
  setTimeout(() => {
    prop.replaceChildren(egg(true));
    act(prop, "crack", beat * 0.3);
  }, beat * 0.3);
}

/** @param {Moment} moment */
function lose(moment) {
  const { scene, seat, beat } = moment;
  for (const card of seat.cards.children) {
    move(card, [AT_REST, at(-6, 0), at(6, 0), at(-4, 0), AT_REST], beat * 0.3);
  }
  act(seat.actor, "flinch", beat * 0.6);
  gloat(moment);
  if (!scene.rules.endless) breakEgg(moment);
}

/** All who go out in a round go together, at the last one's fact. @param {Moment} moment */
function goOut(moment) {
  const { ring, scene, beat } = moment;
  if (scene.coming.some(({ kind }) => kind === "out")) return;
  for (const seat of goneOut(scene)) act(ring.seats[seat].actor, "fall", beat * 0.3);
  farewell(moment);
}

/** @type {Effects} */
const EFFECTS = {
  deal: ["deal", deal],
  duel: ["duel", duel],
  face_up: ["flip"],
  cancel: ["cuckoo", slam],
  keep: ["knock", knock],
  timeout: ["knock"],
  swap: ["swap", shove],
  announce: ["announce", holdUp],
  block: ["cuckoo", slam],
  stop: ["cuckoo", slam],
  refuse: ["deflect", rebuff],
  deflect: ["deflect", rebuff],
  dead_end: ["deflect", rebuff],
  pass: ["deflect", rebuff],
  draw: ["drumroll", draw],
  draw_void: ["drumroll", draw],
  draw_loses: ["drumroll", draw],
  hush: ["hush"],
  suspense: ["suspense"],
  last_life: ["suspense"],
  turn_up: ["flip", ({ seat, beat }) => flourish(seat, beat * 0.85)],
  showdown: ["flip", lastCard],
  tie_all: ["deflect", countOut],
  tie_suit: ["deflect", countOut],
  tie_first: ["deflect", countOut],
  tie_last: ["deflect", countOut],
  tie_redraw: ["deflect", countOut],
  extra_card: ["flip", draw],
  lose: [undefined, lose],
  lose_endless: ["lose", lose],
  free_ride: ["free_ride", freeRide],
  out: ["fall", goOut],
  first_out: ["cuckoo", firstOut],
  win: ["chime", gloat],
  final_tie: ["cuckoo"],
};

/** @type {(ring: Ring, scene: Scene, step: Step, audible: boolean) => void} */
export function perform(ring, scene, { fact, beat }, audible) {
  const [sound, movement] = showOf(packOf(scene))?.EFFECTS[fact.kind] ?? EFFECTS[fact.kind] ?? [];
  const chain = [...scene.past].reverse().findIndex(({ kind }) => kind !== fact.kind);
  if (sound && audible) playSound(sound, chain - 1, beat);
  const [seat, other] = [fact.seat, fact.other].map((i) => ring.seats[i ?? 0]);
  if (!beat) return;
  const moment = { ring, scene, fact, beat, audible, seat, other };
  moveHands(moment);
  movement?.(moment);
}

/** Shows reactions over their players' seats, or in the corner for those who have none.
 * @type {(ring: Ring, players: PlayerView[], news: News[], audible: boolean) => void} */
export function showReactions(ring, players, news, audible) {
  for (const { kind, player, name, text } of news) {
    if (kind !== "reaction") continue;
    const spot = ring.spotOf(players.findIndex(({ id }) => id === player));
    const isAboveName = spot && ring.layout?.shape === "tall";
    const bubble = h(
      "p",
      { class: "bubble", role: "status", "data-unspoken": true },
      reaction(/** @type {Reaction} */ (text)),
      h("bdi", isAboveName ? "unseen" : "", name),
      " ",
      h("i", "", say(`reactions.${text}`)),
    );
    ring.element.append(briefly(bubble, 2200));
    const { clientWidth: width, clientHeight: height } = ring.element;
    const [x, y] = spot ?? [width, -height];
    /** @type {(centre: number, size: number, room: number) => string} */
    const inside = (centre, size, room) =>
      `${Math.max(0, Math.min(room / 2 + centre - size / 2, room - size))}px`;
    style(bubble, {
      left: inside(x, bubble.offsetWidth, width),
      top: inside(isAboveName ? y - bubble.offsetHeight * 0.6 : y, bubble.offsetHeight, height),
    });
    if (audible) playSound("react");
  }
}
