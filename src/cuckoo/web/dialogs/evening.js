// The evening so far: the standings, and every finished game, newest first.

import { h, stylesheet } from "../dom.js";
import { withPresentNames } from "../group/renamed.js";
import { fetchJson } from "../link.js";
import { gameButtons, standings } from "../screens/standings.js";
import { allNamed, say, text } from "../words.js";
import { openDialog } from "./dialog.js";

/** @import {Device} from "../device.js" */

/** @type {(device: Device, ending: Ending, number: number) => HTMLElement} */
function entry(device, ending, number) {
  const { players, winners, stopped } = ending;
  const names = allNamed(winners.map((seat) => players[seat]));
  const verdict = stopped && !winners.length ? "evening.stopped" : "evening.won";
  return h(
    "li",
    "stack",
    h("h3", "", say(verdict, { number, count: winners.length, names })),
    h("div", "row", gameButtons(device, ending)),
  );
}

/** @param {Device} device */
export async function openEvening(device) {
  const { tally } = device.state;
  /** @type {[{games: {ending: Ending}[]}, unknown]} */
  const [{ games }] = await Promise.all([
    tally.games ? fetchJson(`${device.code}/evenings/${tally.evening}`) : { games: [] },
    stylesheet("ending"),
  ]);
  const entries = games.map(({ ending }, i) =>
    entry(device, withPresentNames(ending, tally.players), tally.games - i),
  );
  return openDialog(
    text("tally.title", { count: tally.games }),
    "",
    games.length ? [standings(device), h("ul", "games", entries)] : h("p", "", say("evening.none")),
  );
}
