// The end of a Cup: it stands alone in the light, until its winner rises and lifts it.

import { act } from "../art/acts.js";
import { playerBird, seatColour } from "../art/birds.js";
import { confetti, fanfare } from "../ending/celebration.js";
import { CROWNING } from "../ending/podium.js";
import { lookBackButton, standings } from "../history/standings.js";
import { advice } from "../seating/advice.js";
import { start } from "../seating/start.js";
import { button, h, redraw, style, stylesheet } from "../shared/dom.js";
import { named, say } from "../shared/words.js";
import { arrangeFlock, perched } from "../widgets/flock.js";
import { nameplate } from "../widgets/people.js";
import { frame, heading, isMine } from "./frame.js";
import { raisedWings, trophy } from "./trophy.js";

/** @import {Device, Screen} from "../shared/device.js" */

const SPARKS = 14;
const CHEERS = [300, 2100, 3900];

const sparks = () =>
  Array.from({ length: SPARKS }, (_, i) => {
    const spark = h("i");
    style(spark, { "--turn": `${i / SPARKS}turn`, background: `var(--seat-${i % 8})` });
    return spark;
  });

/** @type {(device: Device, winner: Portrait, second: Portrait) => HTMLElement} */
function ceremony(device, winner, second) {
  const champion = h(
    "div",
    "champion",
    raisedWings(winner.look),
    playerBird(winner.look, "gloat"),
    trophy(),
  );
  const plinth = h("div", { class: "plinth", "aria-hidden": "true" }, nameplate(winner));
  const title = heading(say("cup.won.title", { name: nameplate(winner) }));
  for (const plate of [plinth, title]) style(plate, { "--seat": seatColour(winner.look) });
  return h(
    "section",
    "ceremony",
    h(
      "div",
      "glory",
      h("div", "sunburst"),
      h("div", "spotlight"),
      h("div", "sparks", sparks()),
      h("div", "lift", champion),
      plinth,
    ),
    h(
      "div",
      "acclaim",
      title,
      isMine(device, winner.id) && h("p", "", say("ending.yours")),
      h("p", "", say("cup.won.beat", { name: named(second) })),
    ),
  );
}

/** @param {Device} device
 * @returns {Promise<Screen>} */
export async function won(device) {
  const { isTv, send, state } = device;
  const sheets = ["cup/won", "ending/celebration", "history/standings"].map(stylesheet);
  const [top] = await Promise.all([frame(device), ...sheets]);
  const stage = h("div", "cup-stage");
  const crowd = h("ol", "flock crowd");
  const [more, tips, go] = [h("div", "row game-buttons"), h("div", "advice"), h("div", "go")];
  const evening = h("section", "panel evening");
  const element = h(
    "main",
    "page cup-page cup-won",
    top.element,
    stage,
    crowd,
    !isTv && [more, tips, evening, go],
    confetti(),
  );
  fanfare(device);

  function update() {
    const { cup, ending, table, tally, you } = state;
    if (!cup?.winners.length || !ending) return;
    const { hosting } = device;
    // They may have left since.
    const [seat] = ending.winners;
    const [winner, second] = [ending.players[seat], ending.players[1 - seat]];
    const rest = [second, ...cup.players.filter(({ id }) => id !== winner.id && id !== second.id)];
    top.update();
    if (redraw(stage, ending.number, () => ceremony(device, winner, second))) {
      stage.querySelector("h1")?.focus({ preventScroll: true });
      for (const [i, player] of rest.entries()) {
        const bird = crowd.appendChild(perched(player, "gloat"));
        for (const cheer of CHEERS)
          act(bird, "gloat", 1000, CROWNING + cheer + (900 * i) / rest.length);
      }
    }
    arrangeFlock(crowd, crowd.childElementCount, isTv);
    redraw(evening, tally, () => [
      h("h2", "", say("tally.title", { count: tally.games })),
      standings(device),
    ]);
    redraw(tips, [table.advice, table.twin, hosting], () => advice(device));
    redraw(more, hosting, () => [
      lookBackButton(device, ending),
      hosting && button("", () => send({ type: "lobby" }), say("cup.won.lobby")),
    ]);
    const host = device.player(table.host);
    redraw(go, [you.may_start, host?.name], () =>
      you.may_start
        ? [
            button("secondary", () => start(device), say("cup.won.single")),
            button("primary", () => start(device, true), say("cup.won.again")),
          ]
        : h("p", "", say("ending.waiting", { name: named(host) })),
    );
  }
  return { element, update };
}
