// The moments of a round that the screens make something of. None changes a card or a life.

import { endsTrading } from "../shared/timeline.js";

/** @import {BirdMood} from "../art/moods.js" */
/** @import {Scene} from "./scene.js" */

/** @type {(scene: Scene, kind: string) => boolean} */
const hasShown = ({ past }, kind) => past.some((fact) => fact.kind === kind);

/** @param {Scene} scene */
export const isRevealed = (scene) => hasShown(scene, "showdown");

/** From the hush before the cards turn, to the end of the round. @param {Scene} scene */
export const isShowdown = ({ past }) => past.some(endsTrading);

/** Those on a last life whose cards are kept until last, in the order that they turn.
 * @param {Scene} scene */
export const keptBack = ({ past }) => past.find(({ kind }) => kind === "last_life")?.seats ?? [];

/** Those of them whose cards have yet to turn. @param {Scene} scene */
export const keptWaiting = (scene) =>
  keptBack(scene).filter((seat) => scene.face_up[seat] !== scene.reveal?.hands[seat]);

/** @param {Scene} scene */
export const goneOut = ({ past }) =>
  past.flatMap(({ kind, seat = -1 }) => (kind === "out" ? [seat] : []));

/** Whether all that there is to know about the round is on show. @param {Scene} scene */
export const isSettled = ({ reveal, coming }) => Boolean(reveal) && !coming.length;

/** The calls that everyone may see: a card holder's is secret until the cards turn.
 * @param {Scene} scene */
export const callsOf = (scene) =>
  (isRevealed(scene) && scene.reveal?.predictions) || (scene.calls ?? []);

/** @param {Scene} scene */
export const isFinalTie = (scene) => hasShown(scene, "final_tie");

/** @param {Fact} fact */
export const isDrink = ({ kind }) => kind === "sip" || kind === "water";

/** Whether a seat has lost the round, as the game's winner may have too. In a final tie, nobody has
 * until they are out.
 * @type {(scene: Scene, seat: number) => boolean} */
export function isBeaten(scene, seat) {
  const { losers } = (scene.winners.includes(seat) && scene.reveal) || scene;
  return losers.includes(seat) && !(isFinalTie(scene) && scene.lives[seat] > 0);
}

/** The prompts to show. Each is shown once and by itself, so that obeying them all is right.
 * One from the trading outlasts the next fact, which may come within a second, but goes when the
 * cards turn. Those of the showdown stay to its end.
 * @param {Scene} scene */
export function drinksOf({ past }) {
  const showdown = past.findIndex(({ kind }) => kind === "showdown");
  const [, lastButOne = 0] = past.flatMap((fact, i) => (isDrink(fact) ? [] : [i])).reverse();
  return past.slice(showdown < 0 ? lastButOne : showdown).filter(isDrink);
}

/** @type {(scene: Scene, seat: number) => boolean} */
export const isStruck = ({ past }, seat) =>
  past.some((fact) => fact.kind === "strike" && fact.seat === seat);

/** @param {Scene} scene */
export const strikes = ({ past }) => past.filter(({ kind }) => kind === "strike").length;

/** @type {(scene: Scene, pair: number[]) => boolean} */
export const isUndone = ({ past }, pair) =>
  past.some(
    ({ kind, seat, other }) => kind === "undo" && pair.every((it) => it === seat || it === other),
  );

/** Where each losing card has been. A seat that was only struck has none. @param {Scene} scene */
export const losingPaths = ({ reveal }) =>
  reveal?.paths.filter((_, i) => reveal.beaten.includes(reveal.losers[i])) ?? [];

/** @type {(scene: Scene) => [number, number][]} */
export const swapsOf = ({ past }) =>
  past.flatMap(({ kind, seat = -1, other = -1 }) => (kind === "swap" ? [[seat, other]] : []));

/** How a seat's bird looks. Until the cards have turned, no hidden card has a say in it.
 * @type {(scene: Scene, seat: number) => BirdMood} */
export function moodOf(scene, seat) {
  const { past, losers, order, players, faces } = scene;
  /** @param {string} kind */
  const had = (kind) => past.some((fact) => fact.kind === kind && fact.seat === seat);
  if (scene.winners.includes(seat) || had("free_ride")) return "gloat";
  if (had("out")) return "out";
  if (isBeaten(scene, seat)) return "flinch";
  const passedItOn = losingPaths(scene).some((path) => path[path.length - 2] === seat);
  if (losers.length && !losers.includes(seat) && (passedItOn || order.length === 2)) return "gloat";
  const { away, gone } = players[seat];
  const unchosen = isStruck(scene, seat) ? "flinch" : away && !gone ? "asleep" : "idle";
  return /** @type {BirdMood} */ (faces?.[seat] || unchosen);
}

/** The nearest seat still playing, clockwise (1, to the left) or the other way (-1).
 * @type {(scene: Scene, seat: number, way: number) => number} */
export function beside(scene, seat, way) {
  const next = (seat + way + scene.players.length) % scene.players.length;
  return scene.order.includes(next) ? next : beside(scene, next, way);
}

/** A lone rival is on the side that play goes to, so that Keep stays under the same thumb.
 * @param {Scene} scene */
export const rivalSide = ({ rules }) => (rules.direction === "clockwise" ? "left" : "right");

/** Which side of a seat's own screen another is on.
 * @type {(scene: Scene, seat: number, other: number) => "left" | "right"} */
export function sideOf(scene, seat, other) {
  const ring = [...scene.order].sort((a, b) => a - b);
  const places = (ring.indexOf(other) - ring.indexOf(seat) + ring.length) % ring.length;
  if (places === ring.length / 2) return rivalSide(scene);
  return places < ring.length / 2 ? "left" : "right";
}
