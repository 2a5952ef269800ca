// What the host is offered once only bots are left in a game.

import { h, stylesheet } from "../shared/dom.js";
import { loadWords, say } from "../shared/words.js";
import { noteOwnGame } from "../solo/progress.js";

/** @type {(box: HTMLElement, device: import("../shared/device.js").Device, game: GameView) => Promise<void>} */
export async function offerWaysOut(box, device, { number, players }) {
  await Promise.all([loadWords("solo"), stylesheet("play/practice")]);
  /** @type {(key: string, className: string, again: boolean) => HTMLElement} */
  const way = (key, className, again) => {
    const onclick = () => {
      // Starting again shows no ending, which is where a game is usually noted.
      const seated = players.map((id) => ({ id }));
      if (device.online) noteOwnGame(device, number, seated);
      device.send({ type: "play_out", game: number, again });
    };
    return h("button", { class: className, id: key, onclick }, say(key));
  };
  box.append(way("solo.out.skip", "", false));
  // That would skip the lifting of the Cup.
  if (!device.state.cup) box.append(way("solo.out.again", "primary", true));
}
