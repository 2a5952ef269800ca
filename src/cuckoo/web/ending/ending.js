// After a game: the podium, the cards that decided it, the awards, and the evening so far.

import { icon } from "../art/icons.js";
import { eveningButton, eveningIcon } from "../history/evening-button.js";
import { lookBackButton, standings } from "../history/standings.js";
import { interludeOf, lore } from "../interlude/interlude.js";
import { showCode } from "../invite/invitation.js";
import { menuButton } from "../menu/menu-button.js";
import { advice } from "../seating/advice.js";
import { start } from "../seating/start.js";
import { button, fit, h, isOverfull, mark, redraw, stylesheet } from "../shared/dom.js";
import { isHidden } from "../shared/place.js";
import { cardsOf, list, named, say, text } from "../shared/words.js";
import { noteOwnGame } from "../solo/progress.js";
import { faceUp } from "../table/cards.js";
import { showOf } from "../table/packs.js";
import { carousel, pauseButton } from "../widgets/carousel.js";
import { joinLink } from "../widgets/join-link.js";
import { languageButton } from "../widgets/language-button.js";
import { badge, nameplate } from "../widgets/people.js";
import { speaker } from "../widgets/speaker.js";
import { confetti, fanfare } from "./celebration.js";
import { podium } from "./podium.js";

/** @import {Child} from "../shared/dom.js" */
/** @import {Device, Screen} from "../shared/device.js" */

const MOST_NAMED = 4;
const MOST_LETTERS = 24;
const MOST_DECIDING = 4;
/** With more players than this, a TV needs the tips' room for their places. */
const MOST_WITH_TIPS = 18;
const TIME_FOR_AWARDS = 8000;
const TIME_FOR_STANDINGS = 9000;

/** More would push the podium off a small screen. @param {PlayerView[]} people */
const areFew = (people) =>
  people.length <= MOST_NAMED && people.flatMap(({ name }) => [...name]).length <= MOST_LETTERS;

/** @type {(people: PlayerView[]) => Child} */
const some = (people) =>
  areFew(people) ? list(people.map(nameplate)) : say("ending.many", { count: people.length });

/** Who had most lives when a game was cut short, if few did. @param {Ending} ending */
function leaders({ players, lives }) {
  const ahead = players.filter((_, seat) => lives[seat] === Math.max(...lives));
  const blanks = { count: ahead.length, names: some(ahead) };
  return ahead.length <= players.length / 2 && h("p", "toast", say("ending.ahead", blanks));
}

/** @type {(device: Device, ending: Ending) => Child} */
function result(device, ending) {
  const { table } = device.state;
  const { players, winners, payout, carried, stopped, rounds } = ending;
  const champions = winners.map((seat) => players[seat]);
  const isMine = !device.shared && champions.some(({ id }) => device.holds(id));
  const isCutShort = stopped && !winners.length;
  const chips = payout[winners[0]];
  const lines = [
    say(stopped ? "ending.stopped_after" : "ending.rounds", { count: rounds }),
    chips > 0 && say(winners.length > 1 ? "ending.share" : "ending.pot", { count: chips }),
    carried > 0 && say("ending.carried", { count: carried }),
  ];
  const toast = table.rules.sips === "off" ? "ending.cheer" : "ending.toast";
  const verdict = isCutShort ? "ending.stopped" : "ending.winners";
  return [
    h("h1", { tabindex: -1 }, say(verdict, { count: winners.length, names: some(champions) })),
    winners.length > 0 &&
      (isMine || areFew(champions)) &&
      h("p", "toast", say(isMine ? "ending.yours" : toast, { names: some(champions) })),
    isCutShort && leaders(ending),
    h(
      "p",
      "summary",
      lines.map((line) => line && [line, " "]),
    ),
  ];
}

/** @type {(reveal: Reveal, ending: Ending) => Child} */
function decidingCards(reveal, { players, winners, pack }) {
  const { hands, losers, facts } = reveal;
  const show = showOf(pack);
  const extras = facts.filter(({ leaves }) => leaves?.extras).pop()?.leaves?.extras;
  // A crowd of winners must not push out the card that lost.
  const first = winners.slice(0, Math.max(1, MOST_DECIDING - losers.length));
  const seats = [...new Set([...first, ...losers])].filter((seat) => hands[seat]);
  const cards = seats.slice(0, MOST_DECIDING).map((seat) => {
    const [extra, fate] = [extras?.[seat], show?.fateOf(facts, seat)];
    const shown = h(
      "div",
      "",
      faceUp(hands[seat], cardsOf(hands[seat]).length === 1, pack, fate?.sunk),
      extra && faceUp(extra, true, pack),
    );
    if (fate) shown.append(h("span", "", show?.marksOf(shown, fate)));
    return h("li", winners.includes(seat) ? "won" : "", shown, nameplate(players[seat]));
  });
  const why = show
    ?.whyLost(reveal, players)
    .slice(0, MOST_DECIDING)
    .map((line) => h("p", "", line));
  return [h("h2", "", say("ending.deciding")), h("ul", "deciding", cards), why];
}

/** @param {Ending} ending */
const awards = ({ awards, players }) =>
  awards.map(({ kind, seats, count }) =>
    h(
      "li",
      "",
      badge(players[seats[0]]),
      h(
        "p",
        "",
        h("b", "", say(`awards.${kind}.title`)),
        " ",
        say(`awards.${kind}.why`, { count, names: some(seats.map((seat) => players[seat])) }),
      ),
    ),
  );

/** @param {Device} device
 * @returns {Promise<Screen>} */
export async function ending(device) {
  const { isTv } = device;
  const [now] = await Promise.all([
    interludeOf(device),
    ...["widgets/flock", "history/standings", "ending/ending", "ending/podium"].map(stylesheet),
    stylesheet("ending/celebration"),
  ]);
  const verdict = h("div", "verdict");
  const places = h("section", { class: "places", "aria-label": text("ending.places") });
  const outcome = h("div", "outcome", verdict, places);
  const deciding = h("section", "decider");
  const honours = h("ul", {
    class: "awards",
    "aria-label": text("ending.awards"),
    "data-aloud": true,
  });
  const laurels = h("div", "laurels", deciding, honours);
  const evening = h("section", "panel evening");
  const more = h("div", "row game-buttons");
  const tips = h("div", "advice");
  const go = h("div", "go");
  const won = Boolean(device.state.ending?.winners.length);
  const corner = h("p", "corner");
  const element = h(
    "main",
    won ? "page ending crowning" : "page ending",
    h(
      "header",
      "",
      isTv
        ? [
            corner,
            joinLink(device),
            h(
              "div",
              "corner",
              pauseButton(),
              languageButton("quiet", false),
              eveningIcon(device),
              await speaker(),
            ),
          ]
        : menuButton(device),
    ),
    outcome,
    !isTv && h("div", "afters", more, tips),
    h("div", "record", laurels, evening),
    h("div", "aside", lore(device, now), !isTv && pauseButton()),
    !isTv && go,
    won && confetti(),
  );
  const carousels = [
    carousel(evening, "tbody tr", TIME_FOR_STANDINGS),
    carousel(laurels, ".decider, .awards li", TIME_FOR_AWARDS),
  ];
  /** @type {ReturnType<typeof podium> | undefined} */
  let stand;
  let fittedTo = "";
  if (won) fanfare(device);

  function update() {
    const { table, ending, reveal, tally, you } = device.state;
    if (!ending) return;
    const { hosting, send } = device;
    if (isTv) showCode(corner, device);
    noteOwnGame(device, ending.number, ending.players);
    const hasEarlierGames = tally.games > (ending.rounds ? 1 : 0);
    const host = device.player(table.host);

    if (redraw(verdict, ending, () => result(device, ending))) {
      verdict.querySelector("h1")?.focus({ preventScroll: true });
      stand = podium(device, ending);
      places.replaceChildren(...stand.elements);
    }
    stand?.arrange();
    redraw(deciding, ending, () => reveal && !ending.stopped && decidingCards(reveal, ending));
    redraw(honours, ending, () => awards(ending));
    evening.hidden = !tally.games;
    redraw(evening, tally, () => [
      h("h2", "", say("tally.title", { count: tally.games })),
      standings(device, isTv ? tally.players.length : undefined),
    ]);
    redraw(tips, [table.advice, table.twin, hosting, isHidden(device.code)], () => advice(device));
    redraw(more, [ending.number, hosting, hasEarlierGames], () => [
      lookBackButton(device, ending),
      hasEarlierGames && eveningButton(device),
      hosting && button("", () => send({ type: "lobby" }), say("ending.lobby")),
    ]);
    redraw(go, [you.may_start, host?.name], () =>
      you.may_start
        ? [
            button("secondary", () => start(device, true), icon("cup"), say("lobby.cup")),
            button("primary", () => start(device), say("ending.again")),
          ]
        : h("p", "", say("ending.waiting", { name: named(host) })),
    );
    if (isTv) fitTv(ending);
  }

  /** It costs many layouts, so a phone that merely wakes or sleeps does not cause it.
   * @param {Ending} ending */
  function fitTv(ending) {
    const inputs = JSON.stringify([ending, device.state.tally, innerWidth, innerHeight]);
    if (inputs === fittedTo) return;
    fittedTo = inputs;
    mark(element, { packed: ending.players.length > MOST_WITH_TIPS });
    fit(outcome, 0.95);
    // Several winners with long names can need that room too.
    if (isOverfull(outcome)) {
      mark(element, { packed: true });
      fit(outcome, 0.95);
    }
    for (const turn of carousels) turn();
  }
  return { element, update };
}
