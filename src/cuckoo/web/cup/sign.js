// The small sign over a Cup's game, which says where the evening stands.

import { icon } from "../art/icons.js";
import { h, redraw, stylesheet } from "../shared/dom.js";
import { loadWords, say } from "../shared/words.js";

/** @type {(device: import("../shared/device.js").Device, page: HTMLElement) => Promise<void>} */
export async function showSign(device, page) {
  await Promise.all([loadWords("cup"), stylesheet("cup/cup")]);
  const { cup } = device.state;
  if (!cup || !page.isConnected) return;
  const { played, games, twist } = cup;
  const sign = page.querySelector(".cup-sign") ?? page.appendChild(h("p", "cup-sign"));
  const key = played >= games ? "cup.sign.final" : twist ? "cup.sign.twisted" : "cup.sign.game";
  const isNew = redraw(sign, [played, twist], () => {
    const title = twist && say(`cup.twists.${twist}.title`);
    return [icon("cup"), h("span", "", say(key, { number: played + 1, games, twist: title }))];
  });
  if (!isNew) return;
  page.classList.add("in-cup");
  device.refresh(); // The table has a little less room.
}
