// One sentence about what the table is waiting for, and the seconds left for it.

import { h, keepFitted, mark, redraw } from "../shared/dom.js";
import { named, say, text } from "../shared/words.js";
import { isBeaten, isFinalTie } from "../table/staging.js";
import { playSound } from "../widgets/sound.js";

/** @import {Device} from "../shared/device.js" */
/** @import {Scene} from "../table/scene.js" */

const HURRY = 3;

/** The sentence's key, and whom it names.
 * @type {(device: Device, game: GameView, scene: Scene) => [string, PlayerView?]} */
export function situation(device, game, scene) {
  const { table, you } = device.state;
  const mine = device.shared ? undefined : you.seat;
  if (table.paused) return ["status.paused"];
  if (device.looker !== undefined) return ["status.looking", scene.players[device.looker]];
  if (game.phase === "tie" && device.caughtUp) {
    return device.hosting ? ["status.break_tie"] : ["status.tie", device.player(table.host)];
  }
  if (game.seat === null) {
    if (mine === undefined || !scene.order.includes(mine)) return ["status.round"];
    if (scene.winners.includes(mine)) return ["status.won"];
    if (isBeaten(scene, mine)) return [scene.lives[mine] ? "status.lost" : "status.out"];
    if (isFinalTie(scene)) return ["status.final_tie"];
    return [scene.in_danger.includes(mine) ? "status.round" : "status.safe"];
  }
  const mover = scene.players[game.seat];
  if (game.seat === mine) return [device.caughtUp ? "status.your_turn" : "status.ready"];
  if (game.seat === you.seat) return [device.caughtUp ? "status.turn_of" : "status.round", mover];
  if (scene.coming.length) return ["status.round"];
  if (device.deadlines.stand_in) return [device.isTv ? "status.away" : "status.wake", mover];
  return [game.up_next === mine ? "status.next" : "status.deciding", mover];
}

/** @param {Device} device */
export function status(device) {
  const sentence = h("h1", "status");
  // The announcer fills these later: a screen reader heeds only a region that was already there.
  const regions = ["assertive", "polite"].map((how) =>
    h("div", { class: "unseen", "aria-live": how }),
  );
  const clock = h("span", { class: "clock", role: "timer", "aria-label": text("status.clock") });

  /** @type {(game: GameView, scene: Scene, audible: boolean) => void} */
  function show(game, scene, audible) {
    const [key, person] = situation(device, game, scene);
    const { ends = Infinity, stand_in = Infinity } = device.deadlines;
    const left = (Math.min(ends, stand_in) - performance.now()) / 1000;
    const seconds = Math.max(0, Math.ceil(left));
    clock.hidden = left === Infinity || game.phase === "reveal" || !device.caughtUp;
    const ticked = redraw(clock, clock.hidden || seconds, () => !clock.hidden && `${seconds}`);
    mark(clock, { hurry: seconds <= HURRY });
    if (ticked && audible && !clock.hidden && seconds <= HURRY) playSound("tick");

    const blanks = { name: named(person), round: game.round };
    const inputs = [key, person?.name, key === "status.round" && game.round];
    redraw(sentence, inputs, () => h("span", "", say(key, blanks)));
    keepFitted(sentence);
  }
  return { sentence, clock, regions, show };
}
