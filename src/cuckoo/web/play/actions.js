// The big buttons at the bottom of a phone: whatever this player can do about the game just now.

import { icon } from "../art/icons.js";
import { button, h, keepFitted, mark, redraw } from "../shared/dom.js";
import { named, say } from "../shared/words.js";
import { moveButton, moveButtons } from "../table/moves.js";
import { isRevealed, strikes } from "../table/staging.js";

/** @import {Child} from "../shared/dom.js" */
/** @import {Device} from "../shared/device.js" */
/** @import {Scene} from "../table/scene.js" */
/** @import {Go} from "./go.js" */

/** How long a player has to themselves before the host is offered a stand-in. */
const IDLE = 5000;
/** In a table's very first round, they may be reading the rules. */
const IDLE_AT_FIRST = 20000;

/** @param {Device} device
 * @param {() => void} passOn Ends a last look. */
export function actions(device, passOn) {
  const element = h("div", "actions");

  /** @type {(game: GameView) => (move: string) => void} */
  const answering =
    ({ turn }) =>
    (move) => {
      device.send({ type: "move", turn, move, last_look: device.shared });
      device.answeredTurn = device.online ? turn : 0;
      device.update();
    };

  /** @param {GameView} game */
  function waysOut(game) {
    const box = h("div", "ways-out");
    import("./ways-out.js").then(({ offerWaysOut }) => offerWaysOut(box, device, game));
    return box;
  }

  /** What to offer: a name for it, and its buttons.
   * @type {(game: GameView, scene: Scene, go?: Go) => [unknown, () => Child]} */
  function offer(game, scene, go) {
    const { table, you } = device.state;
    const { turn, phase, seat } = game;
    const { hosting, caughtUp, deadlines, send } = device;
    const now = performance.now();
    /** @type {(on: boolean, key: string) => HTMLElement} */
    const pause = (on, key) => {
      const onclick = () => send({ type: "pause", on });
      return h("button", { id: "pause", onclick }, icon(on ? "pause" : "play"), say(key));
    };

    if (table.paused) return ["paused", () => hosting && pause(false, "menu.resume")];
    if (go?.hasMoved) {
      const hide = { class: "secondary big", id: "pass-on", onclick: passOn };
      return ["look", () => h("button", hide, say("pass.hide"))];
    }
    if (device.answeredTurn === turn) return ["answered", () => null];
    const answer = answering(game);
    if (go) return ["moves", () => moveButtons(scene, go.seat, game.moves, answer)];
    if (hosting && phase === "tie" && caughtUp) {
      const ways = Object.keys(game.moves);
      return ["tie", () => ways.map((way) => moveButton(way, "way", answer, say(`ties.${way}`)))];
    }
    // It would tell of a loss that the cards have yet to show.
    const isPending = scene.coming.length && scene.order.some((it) => !scene.players[it].bot);
    // A Cup's final is there to be called, so its way out comes between the rounds.
    const isCalling = device.state.cup && you.may_predict && !device.shared;
    if (you.may_play_out && !isPending && !isCalling) return ["out", () => waysOut(game)];
    if (hosting && phase === "reveal" && isRevealed(scene)) {
      // Nobody can be hurried past a result or a sip that has not been shown.
      const to_result = scene.coming.length > 0;
      const key = to_result ? "moves.skip" : "moves.go_on";
      const onclick = () => send({ type: "skip", turn, to_result });
      return [
        key,
        () => [pause(true, "moves.hold"), h("button", { id: "skip", onclick }, say(key))],
      ];
    }
    const idler = seat === null ? undefined : scene.players[seat];
    const patience = game.number === 1 && game.round === 1 ? IDLE_AT_FIRST : IDLE;
    const from = hosting ? (deadlines.opens ?? now) + patience : (deadlines.anyone ?? Infinity);
    if (idler && !idler.bot && !device.holds(idler.id) && now >= from) {
      const label = () => h("span", "", say("moves.stand_in", { name: named(idler) }));
      return ["idle", () => button("stand-in", () => send({ type: "stand_in", turn }), label())];
    }
    if (
      you.may_predict &&
      !device.shared &&
      (!you.held || (seat !== you.seat && !table.practice))
    ) {
      const picked = scene.players[you.prediction ?? -1];
      const late = !device.isTooLate && !game.players.some((id) => device.holds(id));
      const ask = picked ? "predict.picked" : late ? "predict.late" : "predict.ask";
      const count = strikes(scene);
      return [[ask, picked?.id, count], () => h("p", "", say(ask, { name: named(picked), count }))];
    }
    return ["nothing", () => null];
  }

  /** @type {(game: GameView, scene: Scene, go?: Go) => void} */
  function show(game, scene, go) {
    const [name, build] = offer(game, scene, go);
    const moment = name === "out" || name === "look" ? game.number : game.turn;
    redraw(element, [name, moment, device.hosting, scene.players.map((it) => it.name)], build);
    element.toggleAttribute("data-aloud", name === "moves" || name === "look" || name === "tie");
    mark(element, { wrapping: name === "tie", crowded: element.childElementCount > 2 });
    for (const control of element.querySelectorAll("button")) keepFitted(control);
  }
  return { element, show };
}
