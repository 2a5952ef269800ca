// Your decisions in a finished game, judged by the coach on what you knew at the time.

import { h } from "../shared/dom.js";
import { fetchJson } from "../shared/link.js";
import { named, put, say, text } from "../shared/words.js";
import { faceUp } from "../table/cards.js";
import { preparePack } from "../table/packs.js";
import { openDialog } from "../widgets/dialog.js";
import { chart, judgedGames } from "./chart.js";
import { awaitIn, loadSolo } from "./parts.js";
import { noteGame } from "./progress.js";

/** @import {Device} from "../shared/device.js" */

/** @type {(decision: Decision, pack: string, tag?: "li" | "div") => HTMLElement} */
function verdict({ round, hand, move, best, mistake, phrase }, pack, tag = "li") {
  const grade = mistake ? "mistake" : move === best ? "best" : "close";
  const title = h("b", "", say(`solo.review.${grade}`, { round }));
  const words = h("p", "", title, h("small", "", put(phrase)));
  return h(tag, mistake ? "decision mistake" : "decision", faceUp(hand, true, pack), words);
}

/** @type {(report: Report, pack: string) => HTMLElement} */
function account({ opening, worst, decisions }, pack) {
  const all = decisions.map((decision) => verdict(decision, pack));
  return h(
    "div",
    "stack",
    h(
      "div",
      { class: "opening", role: "status" },
      opening.map((line) => h("p", "", put(line))),
    ),
    worst && [h("h3", "", say("solo.review.worst")), verdict(worst, pack, "div")],
    all.length > 0 && [
      !decisions.some(({ mistake }) => mistake) && h("b", "", say("solo.review.flawless")),
      h("h3", "", say("solo.review.all")),
      h("ol", "", all),
    ],
  );
}

/** @type {(device: Device, path: string, players: PlayerView[], pack?: string) => Promise<void>} */
export async function openReview(device, path, players, pack = "standard") {
  await Promise.all([loadSolo(), preparePack(pack)]);
  const seats = [...players.keys()].filter((seat) => device.holds(players[seat].id));
  const isShared = seats.length > 1;
  const boxes = seats.map(() => h("div"));
  const sections = isShared
    ? seats.map((seat, i) =>
        h("details", "", h("summary", "whose", named(players[seat])), boxes[i]),
      )
    : boxes;
  const about = h("small", "", say("solo.review.about"));
  const dialog = await openDialog(text("ending.review"), "review", sections, about);

  // One at a time, so that a passed phone does not fill the coach's queue.
  for (const [i, seat] of seats.entries()) {
    /** @param {Report} report */
    const show = (report) => {
      boxes[i].replaceChildren(account(report, pack));
      if (isShared) return;
      noteGame(path, seat, report.decisions);
      const games = judgedGames();
      if (games.length > 1) about.after(h("h3", "", say("solo.accuracy.title")), chart(games));
    };
    const report = () => fetchJson(`${path}/review/${seat}`);
    if (dialog.open) await awaitIn(boxes[i], say("solo.review.waiting"), report, show);
  }
}
