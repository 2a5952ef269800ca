// The moments that take over the screen: a band sweeps across with the birds that it is about.
// The caption says the same in words, so screen readers skip it.

import { act } from "../art/acts.js";
import { playerBird, seatColour } from "../art/birds.js";
import { mascot } from "../art/cuckoo.js";
import { egg } from "../art/pictures.js";
import { GOLD, line, outlined, PAPER, shape, svg } from "../art/svg.js";
import { fit, h, style, stylesheet } from "../shared/dom.js";
import { allNamed, named, ranks, say } from "../shared/words.js";
import { nameplate } from "../widgets/people.js";
import { faceUp } from "./cards.js";
import { briefly } from "./motion.js";
import { packOf } from "./scene.js";
import { goneOut } from "./staging.js";

/** @import {BirdMood} from "../art/moods.js" */
/** @import {Child} from "../shared/dom.js" */
/** @import {Scene} from "./scene.js" */
/** @typedef {{ring: {element: HTMLElement}, scene: Scene, fact: Fact, beat: number}} Occasion */

/** Any shorter, as in a replay, and it would only be a flash. */
const SHORTEST = 1000;
const MOST_BLUFFERS = 2;
const MOST_NAMED = 3;
const MOST_PARACHUTES = 6;
/** The face that goes with each reaction. @type {Record<string, BirdMood>} */
const ACTED = { groan: "flinch", smirk: "smug", sweat: "panic", take_it: "gloat" };

/** @type {(occasion: Pick<Occasion, "ring" | "beat">, kind: string, ...content: Child[]) => Promise<void>} */
export async function splash({ ring, beat }, kind, ...content) {
  if (beat < SHORTEST) return;
  await stylesheet("table/splash");
  const band = h("div", { class: `splash splash-${kind}`, "aria-hidden": "true" }, content);
  style(band, { "--beat": `${beat}ms` });
  ring.element.append(briefly(band, beat));
  for (const words of band.querySelectorAll("p")) fit(words);
}

/** @param {Occasion["ring"]} ring */
export function endSplash(ring) {
  for (const prop of ring.element.querySelectorAll(".splash, .passing-prop")) prop.remove();
}

/** @type {(key: string, small?: Child) => HTMLElement} */
const cry = (key, small) => h("p", "", h("strong", "", say(key)), small && h("span", "", small));

/** @param {Occasion} occasion */
export function duel(occasion) {
  const { scene, fact, beat } = occasion;
  const rivals = scene.players.filter((_, seat) => fact.seats?.includes(seat));
  const corners = rivals.map((rival) => {
    const corner = h("div", "rival", playerBird(rival.look), nameplate(rival));
    style(corner, { "--seat": seatColour(rival.look) });
    return corner;
  });
  splash(occasion, "duel", corners, cry("splash.duel"));
  for (const [i, corner] of corners.entries()) act(corner, "shove", beat / 4, beat * (0.3 + i / 4));
}

/** @param {Occasion} occasion */
export function freeRide(occasion) {
  const rider = occasion.scene.players[occasion.fact.seat ?? 0];
  const bird = playerBird(rider.look, "gloat");
  splash(occasion, "ride", bird, cry("splash.free_ride", named(rider)), egg());
  act(bird, "gloat", occasion.beat * 0.6, occasion.beat * 0.2);
}

/** The top of an eggshell, on strings. */
const parachute = () =>
  svg(
    "parachute",
    "-60 -50 120 100",
    line("M-54 2-8 48M-20 2-4 48M20 2 4 48M54 2 8 48", 2, GOLD),
    outlined(3, shape("M-56 4C-54-62 54-62 56 4L38-7 20 6 0-7-20 6-38-7Z", PAPER)),
    line("M14-32h.1M30-21h.1M-24-25h.1", 7, "#c9793f"),
  );

/** Whoever is out floats down under their last shell. It leaves early, for the cuckoo's line.
 * @param {Occasion} occasion */
export function farewell({ ring, scene, beat }) {
  const leavers = goneOut(scene).map((seat) => scene.players[seat]);
  const birds = leavers.slice(0, MOST_PARACHUTES).map(({ look }, i) => {
    const bird = h("div", "floater", parachute(), playerBird(look, "calm"));
    style(bird, { "--i": i });
    return bird;
  });
  const flight = h("div", "flight", birds);
  style(flight, { "--count": birds.length });
  const key = leavers.length > MOST_NAMED ? "splash.many_out" : "splash.out";
  const words = say(key, { count: leavers.length, names: allNamed(leavers) });
  const call = h("p", "", h("strong", "", words), h("span", "", say("splash.bow")));
  splash({ ring, beat: beat * 0.85 }, "out", flight, call);
}

/** @param {Occasion} occasion */
export const firstOut = (occasion) =>
  splash(occasion, "end", mascot("calling"), cry("splash.first_out", say("splash.most_lives")));

/** The face that was worn, beside the card that it hid.
 * @type {(ring: Occasion["ring"], scene: Scene, bluffs: Bluff[], beat: number) => void} */
export function bluff(ring, scene, bluffs, beat) {
  const { players } = scene;
  const shown = bluffs.slice(0, MOST_BLUFFERS);
  const [first, second] = shown.map(({ seat, reaction, cards }) => {
    const mood = ACTED[reaction] ?? /** @type {BirdMood} */ (reaction);
    const hand = faceUp(cards, true, packOf(scene));
    return h("div", "bluffer", playerBird(players[seat].look, mood), hand);
  });
  const lines = shown.map((each) => h("span", "", bluffInWords(each, players)));
  splash({ ring, beat }, second ? "bluffs" : "bluff", first, cry("splash.bluff", lines), second);
}

/** @type {(bluff: Bluff, players: PlayerView[]) => Child} */
export const bluffInWords = ({ seat, reaction, cards }, players) =>
  say(`reveal.${reaction}`, { name: named(players[seat]), ranks: ranks(cards) });
