// A game on the shared screen. It holds no token, so it is never sent a hidden card.

import { h, mark } from "../dom.js";
import { perform, showReactions } from "../table/effects.js";
import { Ring, SMALL_MIDDLE } from "../table/ring.js";
import { liveScene } from "../table/scene.js";
import { status } from "../table/status.js";
import { story } from "../table/story.js";
import { cornerCode } from "./parts.js";
import { speaker } from "./speaker.js";

/** @import {Screen} from "../main.js" */
/** @import {Party} from "../party.js" */

/** @param {Party} party
 * @returns {Promise<Screen>} */
export async function tv(party) {
  const ring = new Ring();
  const top = status(party);
  const caption = story();
  const element = h(
    "main",
    "theatre",
    h(
      "header",
      "",
      cornerCode(party.state),
      top.sentence,
      h("div", "corner", top.clock, await speaker()),
    ),
    ring.element,
  );
  return {
    element,
    update({ step, news }) {
      const { game } = party.state;
      if (!game) return;
      // The caption lies on the table, unless this is a phone held upright.
      const upright = innerHeight >= innerWidth;
      const place = upright ? element : ring.middle;
      if (caption.element.parentNode !== place) place.append(caption.element);
      ring.share = upright ? SMALL_MIDDLE : [0.46, 0.36];
      const scene = liveScene(party, game);
      mark(element, { hushed: scene.hushed && !scene.revealed });
      top.show(game, scene, true);
      ring.show(scene, { active: party.settled ? game.seat : null });
      caption.show(scene);
      if (step) perform(ring, scene, step, true);
      showReactions(ring, scene.players, news, true);
    },
  };
}
