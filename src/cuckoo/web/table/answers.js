// The drama of picture cards that answer back. These effects take the place of those in effects.js.

import { act } from "../art/acts.js";
import "../art/answer-sounds.js";
import { playerBird } from "../art/birds.js";
import { clockDoor } from "../art/cuckoo.js";
import { GOLD, group, INK, line, moved, outlined, shape, svg } from "../art/svg.js";
import { h, style, wantsStillness } from "../shared/dom.js";
import { named, ranks, say } from "../shared/words.js";
import { playSound } from "../widgets/sound.js";
import { faceUp } from "./cards.js";
import { burst } from "./fates.js";
import { holdUp, rebuff } from "./gestures.js";
import { AT_REST, at, briefly, gap, move } from "./motion.js";
import { packOf } from "./scene.js";
import { splash } from "./splash.js";
import { crier, cryOf, OVERLAP, star } from "./star.js";

/** @import {Effects, Moment} from "./gestures.js" */
/** @import {Scene} from "./scene.js" */
/** @import {SoundName} from "../widgets/sound.js" */

/** The kinds of fact in which a card has its say. */
const CRIES = ["refuse", "stop", "pass", "draw_again", "draw_void"];
const SHAKE = [AT_REST, at(-9, 4), at(8, -4), at(-5, 2), at(3, 0), AT_REST];
const ARC = Array.from({ length: 13 }, (_, i) => i / 12);
/** How far through its beat a strike lands. */
const IMPACT = 0.4;

/** The latest cry, by default for a screen reader alone. @param {Scene} scene */
export function overheard(scene, className = "unseen") {
  const { kind, cards } = scene.past[scene.past.length - 1];
  return CRIES.includes(kind) ? cryOf(scene, cards, className) : undefined;
}

/** @type {(moment: Moment, share: number, sound: SoundName, step?: number) => void} */
function soundAt({ audible, beat }, share, sound, step) {
  if (audible) setTimeout(playSound, beat * share, sound, step);
}

/** Lays a prop in the centre of the ring for the rest of the moment.
 * @type {(moment: Moment, className: string, content: Element) => HTMLElement} */
function lay({ ring, beat }, className, content) {
  const prop = h("div", { class: `passing-prop ${className}`, "aria-hidden": "true" }, content);
  ring.element.append(briefly(prop, beat + OVERLAP));
  return prop;
}

/** @param {Moment} moment */
function refuse(moment) {
  crier(moment, moment.other.cards);
  rebuff(moment);
}

/** The end of all trading takes over the screen, and the clock slams its doors on it.
 * @param {Moment} moment */
function stop(moment) {
  const { scene, fact, beat } = moment;
  const { cards = "", seat = -1, other = -1 } = fact;
  const [asker, holder] = [scene.players[seat], scene.players[other]].map(named);
  const why = say("answers.captions.stop", { seat: asker, other: holder, card: ranks(cards) });
  const door = clockDoor();
  const words = h("p", "", cryOf(scene, cards, ""), h("span", "", h("span", "", why)));
  splash(moment, "stop", faceUp(cards, false, packOf(scene)), words, door);
  setTimeout(() => door.classList.add("shut"), beat * 0.4);
  soundAt(moment, 0.46, "block");
  move(door, SHAKE, beat * 0.15, beat * 0.46);
}

/** The card rears up, and flies at the bird. @param {Moment} moment */
function strike(moment) {
  const { ring, seat, beat } = moment;
  const impact = beat * IMPACT;
  soundAt(moment, IMPACT / 2, "swish");
  soundAt(moment, IMPACT, "blow");
  if (wantsStillness()) return void star(moment, { beside: burst() });
  const card = star(moment, {});
  const [x, y] = gap(card, seat.actor);
  const lean = Math.sign(x) * 22;
  const swoop = [
    AT_REST,
    { ...at(-x / 7, -y / 7, `rotate(${-lean}deg)scale(1.15)`), offset: 0.4, easing: "ease-in" },
    { ...at(x, y, `rotate(${lean}deg)scale(.55)`), offset: IMPACT / 0.7, opacity: 1 },
    { ...at(x * 0.7, y * 0.7, "scale(.4)"), opacity: 0 },
  ];
  card.animate(swoop, { duration: beat * 0.7, fill: "forwards" });

  const blow = lay(moment, "blow", burst());
  // It falls on the near side of the bird, who has to be seen taking it.
  const short = (seat.actor.offsetWidth * 0.6) / Math.hypot(x, y);
  const [birdX, birdY] = gap(blow, seat.actor);
  const swell = (/** @type {number} */ size) =>
    at(birdX - x * short, birdY - y * short, `rotate(${size * 12}deg)scale(${size})`);
  style(blow, { transform: "scale(0)" });
  const bang = [swell(0), { ...swell(1.15), offset: 0.15 }, { ...swell(1), offset: 0.6 }, swell(0)];
  move(blow, bang, beat * 0.4, impact);
  move(ring.element, SHAKE, beat * 0.18, impact);
  seat.feel("panic", impact);
  const reeling = { transform: `rotate(${Math.sign(x) * 50}deg)scale(1.15,.7)` };
  move(
    seat.actor,
    [AT_REST, { ...reeling, offset: 0.1 }, { ...reeling, offset: 0.7 }, AT_REST],
    beat * 0.55,
    impact,
  );
  const wound = seat.marks.querySelector(".wound");
  const stamp = [{ transform: "scale(0)" }, { transform: "scale(1.6)" }, AT_REST];
  if (wound) move(wound, stamp, beat * 0.2, beat * 0.7);
}

/** The asker's bird lands at the card that turns it away, and bounces on to wherever it must ask next.
 * @param {Moment} moment */
function hop(moment) {
  const { ring, scene, fact, seat, other, beat } = moment;
  const next = scene.order[scene.order.indexOf(fact.other ?? -1) + 1];
  const target = next === undefined ? ring.stock : ring.seats[next].cards;
  const before = [...scene.past].reverse().findIndex(({ kind }) => kind !== "pass") - 1;
  // The stock lies under the star.
  crier(moment, other.cards, next === undefined ? beat * 0.65 : undefined);
  other.feel("gloat", beat);
  act(other.actor, "shove", beat * 0.35, beat * 0.35);
  soundAt(moment, 0.4, "hop", before);

  const bird = playerBird(scene.players[fact.seat ?? 0].look, "panic");
  const hopper = lay(moment, "hopper", bird);
  const [home, here, there] = [seat.actor, other.cards, target].map((to) => gap(hopper, to));
  const height = hopper.offsetHeight * 0.9;
  /** @type {(from: number[], to: number[], way: number) => [number, number]} */
  const leap = ([x, y], [toX, toY], way) => [
    x + (toX - x) * way,
    y + (toY - y) * way - 4 * height * way * (1 - way),
  ];
  lay(
    moment,
    "layer flight",
    flight(
      ARC.map((way) => leap(here, there, way)),
      ring,
      height / 9,
    ),
  );
  style(hopper, { "--facing": there[0] < here[0] ? -1 : 1 });
  // It stands above the card, which has to be seen.
  const top = (height - ring.element.clientHeight) / 2 - height / 3;
  const aside = (/** @type {number[]} */ [x, y]) => at(x, Math.max(top, y - height * 0.55));
  style(hopper, { transform: `${aside(there).transform}` });
  const frames = [
    ...ARC.map((way) => ({
      ...aside(leap(before ? here : home, here, before ? 0 : way)),
      offset: way * 0.22,
    })),
    ...ARC.map((way) => ({ ...aside(leap(here, there, way)), offset: 0.5 + way * 0.3 })),
  ];
  move(
    hopper,
    frames.map((frame) => ({ ...frame, easing: "linear" })),
    beat,
  );
  move(seat.actor, [{ opacity: 0.2 }, { opacity: 0.2 }], beat);
}

/** A dotted arrow, which shows the way even where nothing may move.
 * @type {(points: [number, number][], ring: Moment["ring"], width: number) => SVGSVGElement} */
function flight(points, { element: { clientWidth, clientHeight } }, width) {
  const [[x, y], [toX, toY]] = points.slice(-4);
  const path = `M${points.slice(2, -2).join("L")}`;
  const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  return svg(
    "",
    `${-clientWidth / 2} ${-clientHeight / 2} ${clientWidth} ${clientHeight}`,
    group(
      `stroke-dasharray="0 ${width * 2}"`,
      line(path, width * 1.5, INK),
      line(path, width, GOLD),
    ),
    moved(
      `translate(${toX} ${toY})rotate(${angle})scale(${width / 6})`,
      outlined(2, shape("M-8-11 11 0-8 11-3 0Z", GOLD)),
    ),
  );
}

/** Both cards swing out over the table, where even small ones can be seen, and spin home.
 * @param {Moment} moment */
function flyBack({ ring, seat, other, beat }) {
  const pair = [seat, other];
  for (const { cards } of pair) for (const usual of cards.getAnimations()) usual.cancel();
  const gaps = pair.map(({ cards }, i) => [gap(cards, pair[1 - i].cards), gap(cards, ring.middle)]);
  for (const [i, { cards, actor }] of pair.entries()) {
    const [[x, y], [midX, midY]] = gaps[i];
    // One passes inside the other.
    const inwards = i ? 0.15 : 0.55;
    const [outX, outY] = [x / 2 + (midX - x / 2) * inwards, y / 2 + (midY - y / 2) * inwards];
    const size = Math.max(1.3, ring.element.clientHeight / 5 / cards.offsetHeight);
    const frames = [
      at(x, y, "rotate(360deg)scale(1)"),
      at(outX, outY, `rotate(180deg)scale(${size})`),
      at(0, 0, "rotate(0deg)scale(1)"),
    ];
    move(cards, frames, beat * 0.9);
    act(actor, "flinch", beat * 0.4, beat * 0.6);
  }
}

/** @param {Moment} moment */
function drawn(moment) {
  const { ring, seat, beat } = moment;
  crier(moment, ring.stock);
  seat.feel("flinch", beat);
  act(seat.actor, "flinch", beat * 0.4, beat * 0.15);
}

/** Three raps, in time with their sound. @param {Moment} moment */
function knock(moment) {
  const { seat, beat } = moment;
  const card = star(moment, { from: seat.cards });
  const rap = { transform: "translateY(7%)rotate(-13deg)scale(.92)" };
  move(card.children[0], [AT_REST, rap, AT_REST, rap, AT_REST, rap, AT_REST], 600, beat * 0.25);
  soundAt(moment, 0.25 + 100 / beat, "rap");
  act(seat.actor, "knock", 600, beat * 0.25);
}

/** It is shown as it was, and tumbles over into what it has become. @param {Moment} moment */
function sink(moment) {
  const { scene, fact, seat, beat } = moment;
  const [card] = star(moment, { from: seat.cards, sunk: true }).children;
  soundAt(moment, 0.3, "sink");
  seat.feel("flinch", beat);
  act(seat.actor, "flinch", beat * 0.4, beat * 0.4);
  if (wantsStillness()) return;
  const [proud] = faceUp(fact.cards ?? "", false, packOf(scene)).children[0].children;
  card.append(briefly(proud, beat * 0.4));
  const edgeOn = { transform: "translateY(-12%)rotate(10deg)scaleY(0)", easing: "ease-out" };
  const tumble = [
    { ...AT_REST, easing: "ease-in" },
    { ...edgeOn, offset: 0.25 },
    { transform: "translateY(12%)rotate(-6deg)", offset: 0.6 },
    AT_REST,
  ];
  move(card, tumble, beat * 0.4, beat * 0.3);
}

/** @param {Moment} moment */
function caught(moment) {
  const { fact, seat, beat } = moment;
  star(moment, { from: seat.cards, sunk: fact.kind === "pay_sunk" });
  seat.feel("flinch", beat);
  act(seat.actor, "flinch", beat * 0.6);
}

/** @param {Moment} moment */
function drop({ seat, beat }) {
  move(seat.cards.children[0], [AT_REST, { transform: "scale(1.4)", offset: 0.3 }], beat * 0.5);
  act(seat.actor, "flinch", beat * 0.6);
}

/** @param {Moment} moment */
function cheer({ ring, fact, beat }) {
  for (const seat of fact.seats ?? [fact.seat ?? 0]) {
    const { cards, actor, feel } = ring.seats[seat];
    const high = { transform: "translateY(-25%)scale(1.4)" };
    move(cards, [AT_REST, { ...high, offset: 0.25 }, { ...high, offset: 0.75 }, AT_REST], beat);
    feel("gloat", beat);
    act(actor, "gloat", beat * 0.8);
  }
}

/** @type {Effects} */
export const EFFECTS = {
  face_up: ["flip", knock],
  refuse: ["cry", refuse],
  stop: ["cuckoo", stop],
  pass: ["cry", hop],
  strike: [undefined, strike],
  undo: ["rewind", flyBack],
  sink: ["flip", sink],
  draw_again: ["hop", drawn],
  draw_void: ["cry", drawn],
  dead: ["fall", drop],
  pay_alone: ["sink", caught],
  pay_sunk: ["sink", caught],
  lowest: ["announce", holdUp],
  rise: ["free_ride", cheer],
  safe: ["chime", cheer],
  survivor: ["chime", cheer],
};
