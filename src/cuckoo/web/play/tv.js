// A game on the shared screen. It holds no token, so it is never sent a hidden card.

import { eveningIcon } from "../history/evening-button.js";
import { showCode } from "../invite/invitation.js";
import { h, mark, stylesheet } from "../shared/dom.js";
import { arena } from "../table/arena.js";
import { liveScene } from "../table/live.js";
import { SMALL_MIDDLE } from "../table/ring.js";
import { isRevealed, isShowdown } from "../table/staging.js";
import { joinLink } from "../widgets/join-link.js";
import { languageButton } from "../widgets/language-button.js";
import { speaker } from "../widgets/speaker.js";
import { announcer } from "./announcer.js";
import { status } from "./status.js";

/** @import {Device, Screen} from "../shared/device.js" */

/** @param {Device} device
 * @returns {Promise<Screen>} */
export async function tv(device) {
  const top = status(device);
  const [stage, announce] = await Promise.all([
    arena(device),
    announcer(device, top.regions),
    stylesheet("play/theatre"),
  ]);
  const { ring, caption } = stage;
  const corner = h("p", "corner");
  const element = h(
    "main",
    "theatre",
    h(
      "header",
      "",
      corner,
      top.sentence,
      h(
        "div",
        "corner",
        top.clock,
        joinLink(device),
        languageButton("quiet", false),
        eveningIcon(device),
        await speaker(),
      ),
    ),
    stage.element,
    top.regions,
  );
  return {
    element,
    update(happened) {
      const { game } = device.state;
      if (!game) return;
      showCode(corner, device);
      // The caption lies on the table, unless this is a phone held upright.
      const upright = innerHeight >= innerWidth;
      const holder = upright ? element : ring.middle;
      if (caption.element.parentNode !== holder) holder.prepend(caption.element);
      const scene = liveScene(device, game);
      ring.share = upright ? SMALL_MIDDLE : scene.order.length === 2 ? [0.4, 0.56] : [0.5, 0.39];
      mark(element, { hushed: isShowdown(scene) && !isRevealed(scene) });
      top.show(game, scene, true);
      stage.show(scene, happened);
      announce(game, scene);
    },
  };
}
