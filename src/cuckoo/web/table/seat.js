// One place at the table: a player, their cards and their counters.

import { playerBird, seatColour } from "../art/birds.js";
import { icon } from "../art/icons.js";
import { h, image, mark, redraw, style } from "../shared/dom.js";
import { cardNames, list, say, text } from "../shared/words.js";
import { badge, nameplate } from "../widgets/people.js";
import { faceUp, layCards, showLives } from "./cards.js";
import { AT_REST, move } from "./motion.js";
import { showOf } from "./packs.js";
import { cardsEach, packOf } from "./scene.js";
import { callsOf, isBeaten, isShowdown, moodOf } from "./staging.js";

/** @import {BirdMood} from "../art/moods.js" */
/** @import {Scene} from "./scene.js" */
/** @import {IconName} from "../art/icons.js" */

const MOST_CALLERS = 5;

/** @type {(name: IconName, key: string) => HTMLElement} */
const sign = (name, key) => image(`sign sign-${name}`, text(key), icon(name));

/** @param {number} count */
const gift = (count) => image("sign sign-gift", text("seat.extra_lives", { count }), `+${count}`);

/** @param {PlayerView} person */
export function seatFor(person) {
  const cards = h("span", "cards held");
  const spoken = h("span", "unseen");
  const marks = h("span", "marks");
  const extra = h("span", "extra");
  const lives = h("span", "lives");
  const signs = h("span", "signs");
  const pick = h("span");
  const actor = h("span", "actor");
  const callers = h("span", "callers");
  const element = h(
    "li",
    "seat",
    h("span", "plate", nameplate(person)),
    actor,
    cards,
    spoken,
    marks,
    extra,
    lives,
    signs,
    callers,
    pick,
  );
  style(element, { "--seat": seatColour(person.look) });
  /** @type {{lasting: BirdMood, passing?: BirdMood, face?: string, timer?: number}} */
  const feelings = { lasting: "idle" };

  function drawBird() {
    const mood = feelings.passing ?? feelings.lasting;
    actor.dataset.mood = mood;
    redraw(actor, mood, () => playerBird(person.look, mood));
  }

  /** Whoever has called this seat to lose. @type {(scene: Scene, seat: number) => void} */
  function showCallers(scene, seat) {
    const ids = callsOf(scene).flatMap((call) => (call.seat === seat ? [call.player] : []));
    const people = [...scene.players, ...(scene.latecomers ?? [])].filter(({ id }) =>
      ids.includes(id),
    );
    redraw(callers, people, () => {
      const label = text("seat.called", { names: list(people.map(({ name }) => name)) });
      const badges = people.slice(0, MOST_CALLERS).map(badge);
      return people.length > 0 && image("", label, badges);
    });
  }

  return {
    element,
    actor,
    cards,
    extra,
    marks,
    lives,
    pick,
    /** @type {(player: PlayerView, isDealer: boolean) => void} */
    showSigns({ bot, away, gone, extra_lives, hints }, isDealer) {
      redraw(signs, [bot, away, gone, isDealer, extra_lives, hints], () => [
        isDealer && sign("dealer", "seat.dealer"),
        bot || gone ? sign("bot", "seat.bot") : away && sign("asleep", "seat.away"),
        extra_lives ? gift(extra_lives) : null,
        hints && sign("bulb", "seat.hints"),
      ]);
      mark(element, { gone, gifted: extra_lives });
    },
    /** Returns whether it has just put on a face. @type {(scene: Scene, seat: number) => boolean} */
    showBird(scene, seat) {
      const face = scene.faces?.[seat] ?? "";
      const isNew = Boolean(face) && feelings.face !== undefined && feelings.face !== face;
      Object.assign(feelings, { lasting: moodOf(scene, seat), face });
      drawBird();
      if (isNew) move(actor, [AT_REST, { transform: "scale(1.45)", offset: 0.3 }, AT_REST], 600);
      return isNew;
    },
    /** A mood that lasts only as long as a movement. @type {(mood: BirdMood, time: number) => void} */
    feel(mood, time) {
      clearTimeout(feelings.timer);
      feelings.passing = mood;
      drawBird();
      feelings.timer = setTimeout(() => {
        feelings.passing = undefined;
        drawBird();
      }, time);
    },
    /** @type {(scene: Scene, seat: number) => void} */
    showHand(scene, seat) {
      const face = scene.faces?.[seat];
      const up = scene.face_up[seat];
      const known = (isShowdown(scene) && scene.reveal?.hands[seat]) || up;
      const lost = isBeaten(scene, seat);
      const [pack, beside] = [packOf(scene), scene.extras[seat]];
      const show = showOf(pack);
      const fate = show?.fateOf(scene.past, seat);
      layCards(cards, { count: cardsEach(scene), known, up, pack, sunk: fate?.sunk });
      redraw(marks, fate, () => fate && show?.marksOf(element, fate));
      redraw(spoken, [up, lost, face], () => [
        face && [say(`seat.${face}`), " "],
        cardNames(up),
        lost && [" ", say("seat.lost")],
      ]);
      redraw(extra, beside, () => beside && faceUp(beside, true, pack));
      showLives(lives, scene, seat);
      showCallers(scene, seat);
      const won = scene.winners.includes(seat);
      const safe = !won && !scene.in_danger.includes(seat);
      // Whoever was only struck has lost, but their card has not.
      const blameless = lost && !scene.reveal?.beaten.includes(seat);
      mark(element, { shows: up, lost, won, safe, blameless });
    },
  };
}
