// A table's standings, for all time or for one season.

import { button, h, image, redraw } from "../shared/dom.js";
import { named, say, score, text } from "../shared/words.js";
import { badge } from "../widgets/people.js";

const MOST_FEUDS = 5;
/** Years of passing guests would push the evenings out of reach. */
const FIRST_ROWS = 12;

/** A place as a medal. @param {number} place */
export const medal = (place) =>
  image(`rosette place-${place}`, text("group.season.place", { place }), `${place}`);

/** @param {SeasonRow[]} players */
function league(players) {
  const columns = /** @type {const} */ (["games", "cups", "wins", "chips"]).filter(
    (column) => column === "wins" || players.some((player) => player[column]),
  );
  const heads = columns.map((column) => (column === "games" ? "played" : column));
  const colspan = heads.length + 1;
  /** @param {SeasonRow} player */
  const rows = (player) => {
    const [best, ...others] = Object.entries(player.places).map(([place, count]) =>
      h("span", "", medal(Number(place)), say("group.season.times", { count })),
    );
    const counts = columns.map((column) => h("td", "", score(player[column])));
    // A name has a line to itself, or on a small phone the numbers would leave it no room.
    const name = h("span", "", badge(player), named(player));
    return h(
      "tbody",
      "",
      h("tr", "", h("th", { scope: "rowgroup", colspan }, name)),
      h("tr", "", h("td", "", h("div", "rosettes", best)), counts),
      others.length > 0 && h("tr", "", h("td", { colspan }, h("div", "rosettes", others))),
    );
  };
  const keys = ["tally.player", ...heads.map((it) => `group.season.${it}`)];
  const head = keys.map((key) => h("th", { scope: "col" }, say(key)));
  const first = players.slice(0, FIRST_ROWS).map(rows);
  const table = h(
    "table",
    { class: "league", tabindex: -1 },
    h("thead", "", h("tr", "", head)),
    first,
  );
  const more = button("", showAll, say("group.season.everyone", { count: players.length }));
  function showAll() {
    table.append(...players.slice(FIRST_ROWS).map(rows));
    table.focus({ preventScroll: true });
    more.remove();
  }
  return [table, players.length > FIRST_ROWS && more];
}

/** @param {SeasonRow[]} players */
function feuds(players) {
  const byId = Object.fromEntries(players.map((player) => [player.id, player]));
  const worst = players
    .flatMap((by) =>
      Object.entries(by.screwed).map(([id, count]) => ({ by, victim: byId[id], count })),
    )
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_FEUDS);
  const lines = worst.map(({ by, victim, count }) => {
    const line = say("group.season.feud", { name: named(by), victim: named(victim), count });
    return h("li", "", badge(by), h("p", "", line));
  });
  return lines.length > 0 && [h("h3", "", say("group.season.screwed")), h("ol", "feuds", lines)];
}

/** The present season is shown first. @param {TableHistory} history */
export function seasonsPanel({ all_time, seasons }) {
  const views = [all_time, ...(seasons.length > 1 ? seasons : [])];
  const titles = views.map(({ number }) =>
    text(number ? "group.season.one" : "group.season.all", { number }),
  );
  const options = titles.map((title) => h("option", "", title));
  const choice = h("select", { "aria-label": text("group.season.choose") }, options);
  const heading = h("h2", "", say("group.season.title"));
  const body = h("div", "stack");
  choice.hidden = views.length < 2;
  choice.selectedIndex = views.length > 1 ? 1 : 0;

  function show() {
    const { number, games, players } = views[choice.selectedIndex];
    const played = players.filter((player) => player.games);
    redraw(body, number, () => [
      h("p", "muted", say("group.season.games", { count: games })),
      played.length > 0 && [league(played), feuds(played)],
    ]);
  }
  choice.onchange = show;
  show();
  return h("section", "panel stack", h("div", "season-top", heading, choice), body);
}
