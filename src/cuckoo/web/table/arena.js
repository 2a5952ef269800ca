// What a live game shows to everyone: the ring, the perch beside it, and the caption.

import { h, style, stylesheet } from "../shared/dom.js";
import { playSound } from "../widgets/sound.js";
import { callable, showPicks } from "./calls.js";
import { captionBox } from "./caption.js";
import { perform, showReactions } from "./effects.js";
import { perch } from "./perch.js";
import { Ring, ringStyles } from "./ring.js";
import { bluff, endSplash } from "./splash.js";
import { isSettled } from "./staging.js";

/** @import {Device, Happened} from "../shared/device.js" */
/** @import {Scene} from "./scene.js" */

/** @param {Device} device */
export async function arena(device) {
  await Promise.all([ringStyles(), stylesheet("table/perch"), stylesheet("table/caption")]);
  const ring = new Ring();
  const side = perch();
  const caption = captionBox(() => device.refresh());
  let [encoreRound, encoreTimer] = [0, 0];

  /** A bluff has the end of the reveal to itself, which the table has made longer for it.
   * @type {(scene: Scene, audible: boolean) => void} */
  function awaitEncore(scene, audible) {
    clearTimeout(encoreTimer);
    const { reveal } = scene;
    const { ends } = device.deadlines;
    if (!reveal?.bluffs.length || !ends || !isSettled(scene)) return;
    if (encoreRound === reveal.round || device.state.game?.phase !== "reveal") return;
    const begin = () => {
      if (!ring.element.isConnected) return;
      encoreRound = reveal.round;
      bluff(ring, scene, reveal.bluffs, ends - performance.now());
      if (audible) playSound("bluff");
    };
    encoreTimer = setTimeout(begin, ends - device.state.table.beats.encore - performance.now());
  }

  /** @param {Scene} scene
   * @param {Happened} happened
   * @param {{mine?: number, note?: string, closeUp?: boolean, mayCall?: boolean}} [viewer] The note is theirs alone. */
  function show(scene, { step, news }, { mine, note, closeUp = false, mayCall = false } = {}) {
    const { game, you, table } = device.state;
    const { isTv } = device;
    // In company each phone sounds only its own seat, so the noise comes from the right chair.
    /** @param {(number | undefined)[]} seats */
    const hears = (...seats) => isTv || device.alone || seats.includes(you.seat ?? -1);

    // Fetched during the first reveal, which is before any moment that needs it.
    if (scene.reveal) stylesheet("table/splash");
    style(ring.element, { "--showdown": `${table.beats.showdown}ms` });
    side.show(scene);
    ring.isCloseUp = closeUp;
    const active = device.caughtUp ? game?.seat : null;
    const hasNewFace = ring.show(scene, { mine, active });
    if (game) showPicks(device, game, ring, mayCall ? callable(scene) : []);
    const hasNewQuip = caption.show(scene, note, mine);
    if (note) ring.show(scene, { mine, active }); // A long note takes its room from the ring.
    if (step || table.paused) endSplash(ring);
    if (step) perform(ring, scene, step, hears(step.fact.seat, step.fact.other));
    if (hasNewFace && isTv) playSound("face");
    if (hasNewQuip && hears()) setTimeout(() => playSound("quip"), table.beats.keep);
    showReactions(ring, scene.players, news, isTv);
    awaitEncore(scene, hears(...(scene.reveal?.bluffs.map(({ seat }) => seat) ?? [])));
  }
  return { element: h("div", "arena", ring.element, side.element), ring, caption, show };
}
