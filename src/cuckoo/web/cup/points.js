// The table of points: the eggs that are left fly into each total, and then the rows change places.

import { act } from "../art/acts.js";
import { playerBird, seatColour } from "../art/birds.js";
import { icon } from "../art/icons.js";
import { egg } from "../art/pictures.js";
import { h, mark, redraw, style } from "../shared/dom.js";
import { say, text } from "../shared/words.js";
import { AT_REST, at, gap, move } from "../table/motion.js";
import { nameplate } from "../widgets/people.js";
import { heading, isMine, sound } from "./frame.js";

/** @import {Device} from "../shared/device.js" */

/** As shares of the act. */
const [FIRST_EGG, LAST_EGG, SORTING] = [0.18, 0.46, 0.54];
const MOST_IN_COLUMN = 9;
const FINALISTS = 2;
const FLIGHT = 450;

/** @type {(device: Device, cup: CupView) => import("./frame.js").Act} */
export function points(device, cup) {
  const { players, played, games } = cup;
  const gained = (/** @type {number} */ id) => cup.gained[id] ?? 0;
  const now = (/** @type {number} */ id) => cup.points[id];
  const before = (/** @type {number} */ id) => now(id) - gained(id);
  /** @type {(score: typeof now, id: number) => number} */
  const rank = (score, id) => 1 + players.filter((it) => score(it.id) > score(id)).length;
  const most = Math.max(1, ...players.map(({ id }) => gained(id)));

  const rows = players.map((player) => {
    const { id, look } = player;
    const eggs = Array.from({ length: gained(id) }, () => h("i", "", egg()));
    const [place, total, plus] = [h("b", "rank"), h("strong", "total"), h("b", "plus")];
    const bird = h("span", "runner", playerBird(look, eggs.length ? "idle" : "flinch"));
    const seen = { "aria-hidden": "true" };
    const told = [
      say("cup.points.total", { count: now(id) }),
      ", ",
      say("cup.points.gained", { count: gained(id) }),
    ];
    const element = h(
      "li",
      isMine(device, id) ? "yours" : "",
      place,
      bird,
      h(
        "span",
        "entrant",
        nameplate(player),
        isMine(device, id) && h("small", "", say("cup.points.you")),
      ),
      h("span", "unseen", told),
      h("span", { class: "haul", ...seen }, eggs, plus),
      h("span", seen, total),
    );
    style(element, { "--seat": seatColour(look), "--eggs": Math.max(3, eggs.length) });
    place.textContent = played > 1 ? `${rank(before, id)}` : "";
    total.textContent = `${before(id)}`;
    return { ...player, element, eggs, place, total, plus, bird };
  });
  const unsorted = [...rows].sort((a, b) => before(b.id) - before(a.id) || a.id - b.id);
  const table = h(
    "ol",
    "scores",
    unsorted.map((row) => row.element),
  );
  const columns = Math.ceil(rows.length / MOST_IN_COLUMN);
  style(table, { "--columns": columns, "--rows": Math.ceil(rows.length / columns) });
  const news = h("p", { class: "unseen", "aria-live": "polite" });
  const element = h(
    "section",
    "points",
    heading(say("cup.points.title", { number: played, games })),
    h("p", { "data-unspoken": played > 1 }, say("cup.points.about")),
    table,
    news,
  );
  let counted = -1;
  let isSorted = false;

  /** @type {(count: number, isLive: boolean) => void} */
  function countTo(count, isLive) {
    // Every row is measured before any is changed, which makes one layout of it.
    const flights = rows.map(
      ({ eggs, total }) => isLive && eggs[count - 1] && gap(eggs[count - 1], total),
    );
    for (const [i, { id, eggs, total }] of rows.entries()) {
      for (const flown of eggs.slice(0, count)) mark(flown, { flown: true });
      const score = () =>
        redraw(total, count, () => `${before(id) + Math.min(count, eggs.length)}`);
      const flight = flights[i];
      if (!flight) {
        if (!isLive) score();
        continue;
      }
      const [x] = flight;
      const path = [
        AT_REST,
        at(x / 2, -total.offsetHeight * 0.7, "rotate(160deg)scale(1.4)"),
        at(x, 0, "rotate(360deg)scale(.6)"),
      ];
      move(
        eggs[count - 1],
        path.map((frame) => ({ ...frame, opacity: 1, easing: "linear" })),
        FLIGHT,
      );
      move(total, [AT_REST, { transform: "scale(1.35)" }, AT_REST], 300, FLIGHT);
      setTimeout(() => isSorted || score(), FLIGHT);
    }
    if (isLive) sound(device, "swap", count);
  }

  /** @param {boolean} isLive */
  function sort(isLive) {
    const from = rows.map((row) => row.element.getBoundingClientRect());
    for (const { id, look, element, place, total, plus, bird } of rows) {
      const isAhead = rank(now, id) <= FINALISTS;
      const hasClimbed = played > 1 && rank(now, id) < rank(before, id);
      place.textContent = `${rank(now, id)}`;
      total.textContent = `${now(id)}`;
      plus.append(hasClimbed ? icon("up") : "", `+${gained(id)}`);
      mark(element, { ahead: isAhead });
      if (isAhead) bird.replaceChildren(playerBird(look, "gloat"));
      if (isLive && rank(now, id) === 1) act(bird, "gloat", 1100, 900);
      table.append(element);
    }
    const to = rows.map((row) => row.element.getBoundingClientRect());
    for (const [i, { element }] of isLive ? rows.entries() : []) {
      move(element, [at(from[i].x - to[i].x, from[i].y - to[i].y), AT_REST], 900);
    }
    if (isLive) sound(device, "free_ride");
    // There is no time to hear every row.
    const told = rows.filter(({ id }) => rank(now, id) <= FINALISTS || isMine(device, id));
    for (const { id, name } of told)
      news.append(`${name}: ${text("cup.points.total", { count: now(id) })}. `);
  }

  /** @param {number} done */
  function show(done) {
    if (isSorted) return;
    const share = (done - FIRST_EGG) / (LAST_EGG - FIRST_EGG);
    const count = Math.min(most, Math.max(0, Math.ceil(share * most)));
    const isLive = counted >= 0;
    if (count > counted) countTo(count, isLive && count === counted + 1);
    counted = count;
    isSorted = done >= SORTING;
    if (isSorted) sort(isLive);
    if (isSorted || !isLive) table.querySelector(".yours")?.scrollIntoView({ block: "nearest" });
  }
  return { element, show };
}
