// The evening's standings, and the ways back into its games.

import { icon } from "../art/icons.js";
import { button, closeDialogs, h } from "../shared/dom.js";
import { download } from "../shared/download.js";
import { say, score, text } from "../shared/words.js";
import { openDialog } from "../widgets/dialog.js";
import { botPin } from "../widgets/flock.js";
import { badge, nameplate } from "../widgets/people.js";

/** @import {Child} from "../shared/dom.js" */
/** @import {Device} from "../shared/device.js" */

const MOST_ROWS = 13;

/** What can be done with a finished game.
 * @type {(device: Device, ending: Ending) => Child} */
export function gameButtons(device, { number, rounds, players, pack }) {
  const path = `${device.code}/games/${number}`;
  const replay = async () => (await import("../table/replay.js")).wholeGame(path);
  const review = async () =>
    (await import("../solo/review.js")).openReview(device, path, players, pack);
  const played = players.some(({ id }) => device.holds(id));
  return (
    rounds > 0 && [
      button("", replay, say("ending.replay")),
      played && button("", review, say("ending.review")),
      button("", () => download(`${path}/record`), icon("download"), say("ending.download")),
    ]
  );
}

/** The same behind one button, since a party has little use for them.
 * @type {(device: Device, ending: Ending) => Child} */
export function lookBackButton(device, ending) {
  const open = () =>
    openDialog(
      text("ending.look_back"),
      "",
      h("div", { class: "stack", onclick: closeDialogs }, gameButtons(device, ending)),
    );
  return ending.rounds > 0 && button("", open, say("ending.look_back"));
}

/** @type {(one: StandingView, other: StandingView) => number} */
const byMerit = (a, b) =>
  b.cups - a.cups || b.wins - a.wins || b.chips - a.chips || a.losses - b.losses;

/** A long tally is split into tables that stand side by side. @param {Device} device */
export function standings(device, mostRows = MOST_ROWS) {
  const ranked = [...device.state.tally.players].sort(byMerit);
  const columns = /** @type {const} */ (["cups", "wins", "chips", "losses", "predicted"]).filter(
    (column) => column === "wins" || ranked.some((player) => player[column]),
  );
  /** @param {StandingView} player */
  function row(player) {
    const rank = ranked.findIndex((other) => byMerit(other, player) === 0) + 1;
    const who = [
      // A TV shows a few rows at a time, and the top one must not pass for the leader.
      device.isTv && h("span", "standing", `${rank}`),
      badge(player),
      nameplate(player),
      device.player(player.id)?.bot && botPin(),
    ];
    return h(
      "tr",
      "",
      h("th", { scope: "row" }, h("span", "who", who)),
      columns.map((column) => h("td", "", score(player[column]))),
    );
  }
  const count = Math.ceil(ranked.length / mostRows);
  const rows = Math.ceil(ranked.length / count);
  const tables = Array.from({ length: count }, (_, i) => {
    const heads = ["player", ...columns].map((it) =>
      h("th", { scope: "col" }, h("span", "", say(`tally.${it}`))),
    );
    const body = ranked.slice(i * rows, (i + 1) * rows).map(row);
    return h("table", "", h("thead", "", h("tr", "", heads)), h("tbody", "", body));
  });
  return h("div", columns.length > 2 ? "tables many-columns" : "tables", tables);
}
