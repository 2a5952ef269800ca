// Four birds act rounds that the table has played under its own rules. The audience sees each peek.

import { act } from "../art/acts.js";
import { BIRDS, playerBird } from "../art/birds.js";
import { cardBack } from "../art/cards.js";
import { egg } from "../art/pictures.js";
import { h, mark, redraw, wantsStillness } from "../shared/dom.js";
import { cardsOf, named, put, rankOf, say, text } from "../shared/words.js";
import { inWords } from "../table/caption.js";
import { faceUp } from "../table/cards.js";
import { briefly } from "../table/motion.js";
import { showOf } from "../table/packs.js";
import { packOf, sceneOf } from "../table/scene.js";
import { pauseButton, repeat } from "../widgets/carousel.js";
import { nameplate } from "../widgets/people.js";

/** @import {BirdMood} from "../art/moods.js" */
/** @import {Device} from "../shared/device.js" */
/** @import {Scene} from "../table/scene.js" */

/** Birds that are among the last to be given out, so that nobody takes one for a player. */
const CAST = ["swan", "chick", "turkey", "quail"];
const MOST_EGGS = 4;
/** @type {Record<string, number>} */
const BEATS = { deal: 2400, peek: 1400, keep: 1200, swap: 1500, draw: 1700, showdown: 1800 };
const BEAT = 2600;
const DITHERING = 4000;
const GREATEST_HURRY = 0.55;
const CURTAIN = 1200;
const MOVE = { duration: 650, easing: "cubic-bezier(.3,0,.2,1)" };

/** The facts that bode ill for their seat before any life is lost. */
const BLOWS = ["strike", "sink", "dead", "pay_alone", "pay_sunk", "lowest"];

/** @param {string} pack */
const back = (pack) => h("span", "card", cardBack({ small: true, pack }));

/** What the card that a round is about does. @type {(cues: Cue[], table: TableView) => Phrase | undefined} */
function moral([{ hands }], { powers }) {
  const star = hands.find((card) => card in powers);
  if (star) return { key: "packs.card", blanks: { card: rankOf(star), does: powers[star] } };
}

/** @type {(element: Element, ...transform: string[]) => void} */
function move(element, ...transform) {
  if (wantsStillness()) return;
  element.animate({ transform: [...transform, "none"] }, MOVE);
}

/** @type {(element: Element, from: Element, lift: number) => void} */
function slide(element, from, lift) {
  const distance = from.getBoundingClientRect().left - element.getBoundingClientRect().left;
  move(element, `translateX(${distance}px)`, `translate(${distance / 2}px,${lift}%)scale(1.1)`);
}

/** @type {(seat: number, cue: Cue, scene: Scene) => BirdMood} */
function moodOf(seat, { fact, is_dismayed }, { losers, lives, rules }) {
  if (losers.includes(seat)) return lives[seat] || rules.endless ? "flinch" : "out";
  if (losers.length) return "gloat";
  if (seat === fact.other) return fact.kind === "swap" ? "flinch" : "smug";
  if (seat !== fact.seat || fact.kind === "deal") return "idle";
  if (BLOWS.includes(fact.kind)) return "panic";
  if (fact.kind === "peek") return is_dismayed ? "panic" : "calm";
  return fact.kind === "swap" ? "smug" : fact.other === undefined ? "calm" : "panic";
}

/** The seat whose hand the audience may see, beside any that are face up. @param {Fact} fact */
const watched = ({ kind, seat, other }) =>
  kind === "swap" ? other : kind === "deal" ? undefined : seat;

/** @param {PlayerView} player */
function actor(player) {
  const [bird, hand, lives] = [h("div", "footing"), h("div", "dealt"), h("div", "clutch")];
  return { bird, hand, lives, element: h("div", "trouper", bird, hand, lives, nameplate(player)) };
}

/** @type {(now: number, before: number) => import("../shared/dom.js").Child} */
const clutch = (now, before) =>
  before > MOST_EGGS
    ? [egg(now < before), `${now}`]
    : Array.from({ length: before }, (_, i) => egg(i >= now));

/** @type {(cue: Cue, index: number, cues: Cue[]) => number} */
const beatOf = ({ fact }, index, cues) =>
  cues[index + 1]?.fact.kind === "timeout" ? DITHERING : (BEATS[fact.kind] ?? BEAT);

/** With a `time`, the birds hurry if they must to get through a round in it.
 * @type {(device: Device, now: () => Interlude | undefined, time?: number) => HTMLElement} */
export function actedRound(device, now, time = Infinity) {
  const players = CAST.map((species, id) => ({
    id,
    name: text(`birds.${species}`),
    look: BIRDS.indexOf(species),
  }));
  const actors = players.map(actor);
  const stock = h("div", "cards");
  const lesson = h("p", "lesson");
  const line = h("p", "spoken");
  const element = h(
    "div",
    "acted",
    h("div", "acted-top", h("h2", "", say("interlude.acted.title")), pauseButton()),
    lesson,
    h(
      "div",
      { class: "boards", "aria-hidden": "true" },
      actors.map((it) => it.element),
      h("div", "deck", stock),
    ),
    line,
  );

  /** @type {(cues: Cue[], index: number) => void} */
  function draw(cues, index) {
    const { table } = device.state;
    const { rules, primer } = table;
    const pack = packOf(table);
    const cue = cues[index];
    const { fact, hands } = cue;
    const facts = cues.map((it) => it.fact);
    const dealer = facts[0].seat ?? 0;
    const scene = sceneOf({ players, rules, facts, dealer, pot: 0 }, index + 1);
    const isOver = scene.past.some(({ kind }) => kind === "showdown");
    const taught = moral(cues, table) ?? primer[isOver ? 2 : Math.min(index, 1)];
    redraw(lesson, taught, () => h("span", "", put(taught)));
    redraw(stock, pack, () => back(pack));
    const peek = cue.is_dismayed ? "interlude.acted.dismayed" : "interlude.acted.pleased";
    const name = named(players[fact.seat ?? 0]);
    const show = showOf(pack);
    const caption = () => inWords(fact, players, show?.captionOf(fact, scene.past));
    redraw(line, fact, () =>
      h(
        "span",
        "",
        show?.overheard(scene, "cried"),
        fact.kind === "peek" ? say(peek, { name }) : caption(),
      ),
    );
    mark(element, { "own-pack": pack !== "standard" });
    mark(element, { leftward: dealer === 0, doubled: cardsOf(hands[0]).length > 1 });

    for (const [seat, { element, bird, hand, lives }] of actors.entries()) {
      const mood = moodOf(seat, cue, scene);
      const up = cardsOf(seat === watched(fact) ? hands[seat] : scene.face_up[seat]);
      const extra = scene.extras[seat];
      const sunk = show?.fateOf(scene.past, seat).sunk;
      const full = facts[0].leaves?.lives?.[seat] ?? 0;
      redraw(bird, mood, () => playerBird(players[seat].look, mood));
      const isTurned = redraw(hand, [hands[seat], up, extra, pack, sunk], () => [
        h(
          "span",
          "cards",
          cardsOf(hands[seat]).map((card) =>
            up.includes(card) ? faceUp(card, true, pack, sunk) : back(pack),
          ),
        ),
        extra && faceUp(extra, true, pack),
      ]);
      if (isTurned && fact.kind !== "deal" && !scene.arriving.size)
        move(hand, "scaleX(0)", "scale(1.12)");
      redraw(
        lives,
        [scene.lives[seat], full, rules.endless],
        () => !rules.endless && clutch(scene.lives[seat], full),
      );
      mark(element, { acting: !isOver && seat === fact.seat, sunk: scene.losers.includes(seat) });
    }
    perform(fact, scene);
  }

  /** @type {(fact: Fact, scene: Scene) => void} */
  function perform({ kind, seat = -1, other = -1 }, { arriving }) {
    const [mover, asked] = [actors[seat], actors[other]];
    if (kind === "deal") for (const { hand } of actors) slide(hand, stock, -15);
    if (kind === "keep") act(mover.bird, "knock", 700);
    for (const [to, giver] of arriving) {
      const from = giver === null ? stock : actors[giver].element;
      slide(actors[to].hand, from, to === seat && giver !== null ? 12 : -25);
    }
    if (kind.startsWith("lose") || BLOWS.includes(kind)) act(mover.bird, "flinch", 700);
    if (kind === "lose") for (const each of mover.lives.children) act(each, "crack", 700);
    if (!asked) return;
    act(mover.bird, kind === "swap" ? "shove" : "flinch", 650);
    act(asked.bird, kind === "swap" ? "flinch" : "gloat", 650, 200);
  }

  /** The seconds tick away over a bird who cannot decide. @type {(fact: Fact, beat: number) => void} */
  function countDown({ seat = 0 }, beat) {
    const clock = actors[seat].element.appendChild(h("span", "clock hurry"));
    const seconds = Number(device.state.table.rules.clock);
    for (let gone = 0; gone < seconds; gone++) {
      setTimeout(() => clock.replaceChildren(`${seconds - gone}`), (beat * gone) / seconds);
    }
    briefly(clock, beat);
  }

  /** @type {Interlude | undefined} */
  let playing;
  /** @type {Interlude | undefined} */
  let drawn;
  let [round, index] = [0, 0];
  repeat(element, 0, (isHeld) => {
    if (playing !== now()) [playing, round, index] = [now(), 0, 0];
    mark(element, { unready: !playing });
    // Held still, it must not go on showing a round under rules that have gone.
    if (!playing || (isHeld && playing === drawn)) return 150;
    drawn = playing;
    const cues = playing.rounds[round];
    draw(cues, index);
    const beats = cues.map(beatOf);
    const whole = beats.reduce((sum, beat) => sum + beat, CURTAIN);
    const beat = beats[index] * Math.max(GREATEST_HURRY, Math.min(1, time / whole));
    if (cues[index + 1]?.fact.kind === "timeout") countDown(cues[index].fact, beat);
    if (++index < cues.length) return beat;
    [round, index] = [(round + 1) % playing.rounds.length, 0];
    return beat + CURTAIN;
  });
  return element;
}
