import { button } from "../shared/dom.js";
import { say, text } from "../shared/words.js";
import { ask } from "../widgets/ask.js";

/** The Cup's words must have loaded. @param {import("../shared/device.js").Device} device */
export function endCupButton({ send, state }) {
  function confirm() {
    const { cup, game } = state;
    const isFinal = cup && cup.played >= cup.games;
    const means = game ? (isFinal ? "cup.end.in_final" : "cup.end.in_game") : "cup.end.means";
    return ask(text("cup.end.title"), say(means), [
      [say("menu.cancel")],
      [say("cup.end.yes"), () => send({ type: "end" })],
    ]);
  }
  return button("", confirm, say("cup.end.title"));
}
