// What the Cup's own screens share.

import { eveningIcon } from "../history/evening-button.js";
import { showCode } from "../invite/invitation.js";
import { menuButton } from "../menu/menu-button.js";
import { h, stylesheet } from "../shared/dom.js";
import { loadWords } from "../shared/words.js";
import { noteOwnGame } from "../solo/progress.js";
import { joinLink } from "../widgets/join-link.js";
import { languageButton } from "../widgets/language-button.js";
import { playSound } from "../widgets/sound.js";
import { speaker } from "../widgets/speaker.js";

/** @import {Device} from "../shared/device.js" */
/** @typedef {{element: HTMLElement, show: (done: number) => void}} Act A part of a break. It is
 * told again and again what share of its time has gone, so a late page finds its place. */

/** The top of the page: a phone's menu, or a TV's way in and its controls.
 * @type {(device: Device, middle?: HTMLElement) => Promise<{element: HTMLElement, update: () => void}>} */
export async function frame(device, middle) {
  const { ending } = device.state;
  if (ending) noteOwnGame(device, ending.number, ending.players);
  await Promise.all([loadWords("cup"), stylesheet("widgets/flock"), stylesheet("cup/cup")]);
  if (!device.isTv) return { element: h("header", "", menuButton(device), middle), update() {} };
  const corner = h("p", "corner");
  const tools = [joinLink(device), languageButton("quiet", false), eveningIcon(device)];
  return {
    element: h("header", "", corner, middle, h("div", "corner", tools, await speaker())),
    update: () => showCode(corner, device),
  };
}

/** A room needs only one or two of its screens to make the noise.
 * @type {(device: Device, ...sound: Parameters<typeof playSound>) => void} */
export function sound({ isTv, alone, hosting }, ...sound) {
  if (isTv || alone || hosting) playSound(...sound);
}

/** Nobody on a passed phone is "you". @type {(device: Device, id: number) => boolean} */
export const isMine = (device, id) => !device.shared && device.holds(id);

/** @type {(cup: CupView, ids: number[]) => Portrait[]} */
export const among = ({ players }, ids) => players.filter(({ id }) => ids.includes(id));

/** @param {import("../shared/dom.js").Child[]} words */
export const heading = (...words) => h("h1", { tabindex: -1 }, words);
