// Finished rounds again, a fact at a time, with every card face up.

import { h, stylesheet } from "../shared/dom.js";
import { fetchJson } from "../shared/link.js";
import { text } from "../shared/words.js";
import { openDialog } from "../widgets/dialog.js";
import { iconButton } from "../widgets/icon-button.js";
import { captionBox } from "./caption.js";
import { perform } from "./effects.js";
import { liveScene } from "./live.js";
import { preparePack, showOf } from "./packs.js";
import { Ring, ringStyles } from "./ring.js";
import { packOf, sceneOf } from "./scene.js";
import { endSplash } from "./splash.js";
import { isDrink, isRevealed, keptBack } from "./staging.js";

/** @import {Device} from "../shared/device.js" */
/** @import {Round, Scene} from "./scene.js" */

const BEAT = 700;
/** A card's cry has to be read, and so has a farewell. */
const LONG_BEAT = 1800;
/** Leaves the smallest phone room for a named seat on either side. @type {[number, number]} */
const NARROW_MIDDLE = [0.2, 0.22];

/** @type {(game: Pick<Round, "players" | "rules" | "pot">, reveal: Reveal) => Round} */
const roundOf = ({ players, rules, pot }, reveal) => {
  const { dealer, facts, faces } = reveal;
  return { players, rules, pot, dealer, facts, faces, reveal };
};

/** Shows where each card lay before the showdown, which nobody could see at the time.
 * @type {(scene: Scene) => Scene} */
function withCardsUp(scene) {
  if (!scene.reveal || isRevealed(scene) || keptBack(scene).length) return scene;
  const { dealt, drawn } = scene.reveal;
  return { ...scene, face_up: scene.origins.map((seat) => (seat === null ? drawn : dealt[seat])) };
}

/** @param {Device} device */
export function lastRound(device) {
  const { game, reveal } = device.state;
  if (!game || !reveal) return;
  const round = roundOf(liveScene(device, game), reveal);
  return stepThrough(text("hand.last"), [round], reveal.facts.length - 1);
}

/** @param {string} path
 * @param {Portrait[]} [players] If their names are not to be the ones that they played under. */
export async function wholeGame(path, players) {
  /** @type {Story} */
  const { ending, rules, pot, reveals } = await fetchJson(path);
  await preparePack(packOf({ rules }));
  // A game's story is about its cards, and keeps no count of anyone's drinks.
  const rounds = reveals
    .map((reveal) => ({ ...reveal, facts: reveal.facts.filter((fact) => !isDrink(fact)) }))
    .map((reveal) => roundOf({ players: players ?? ending.players, rules, pot }, reveal));
  return stepThrough(text("ending.replay"), rounds, 0);
}

/** @type {(title: string, rounds: Round[], first: number) => Promise<void>} */
async function stepThrough(title, rounds, first) {
  await Promise.all([ringStyles(), stylesheet("table/caption"), stylesheet("table/replay")]);
  const moments = rounds.flatMap((round) => round.facts.map((_, i) => ({ round, shown: i + 1 })));
  const ring = new Ring();
  ring.share = NARROW_MIDDLE;
  const caption = captionBox(show);
  caption.element.setAttribute("aria-live", "polite");
  const place = h("label", { for: "moment" });
  const slider = h("input", { type: "range", id: "moment", max: moments.length - 1 });
  slider.valueAsNumber = first;

  function show() {
    const { round, shown } = moments[slider.valueAsNumber];
    const scene = withCardsUp(sceneOf(round, shown));
    place.textContent = text("status.round", { round: round.reveal?.round });
    endSplash(ring);
    ring.show(scene);
    caption.show(scene);
    return scene;
  }

  /** @type {(key: string, art: "left" | "right", by: number) => HTMLElement} */
  const stepper = (key, art, by) => {
    const onclick = () => {
      const from = slider.valueAsNumber;
      slider.valueAsNumber += by;
      const scene = show();
      const fact = scene.past[scene.past.length - 1];
      const isLong = fact.kind === "out" || showOf(packOf(scene))?.EFFECTS[fact.kind];
      const beat = isLong ? LONG_BEAT : BEAT;
      if (slider.valueAsNumber > from) perform(ring, scene, { fact, beat, at: 0 }, false);
    };
    return iconButton(art, text(key), onclick, { class: "" });
  };
  slider.oninput = show;

  const dialog = await openDialog(
    title,
    "replay",
    ring.element,
    caption.element,
    h(
      "div",
      "transport",
      // Not between the buttons, since a slider keeps a remote's left and right for itself.
      h("div", "", place, slider),
      stepper("replay.previous", "left", -1),
      stepper("replay.next", "right", 1),
    ),
  );
  const resizes = new ResizeObserver(() => dialog.open && show());
  resizes.observe(ring.element);
  dialog.addEventListener("close", () => resizes.disconnect());
}
