// The two finalists charge in from their corners, and the Cup comes down between them.

import { act } from "../art/acts.js";
import { playerBird, seatColour } from "../art/birds.js";
import { h, style } from "../shared/dom.js";
import { named, say, text } from "../shared/words.js";
import { nameplate } from "../widgets/people.js";
import { among, heading, isMine, sound } from "./frame.js";
import { trophy } from "./trophy.js";

/** @type {(device: import("../shared/device.js").Device, cup: CupView) => import("./frame.js").Act} */
export function finalists(device, cup) {
  const two = among(cup, cup.finalists);
  const corners = two.map((player, i) => {
    const bird = playerBird(player.look, "smug");
    const score = h("b", "", text("cup.points.total", { count: cup.points[player.id] }));
    const corner = h("div", "finalist", h("div", "", bird), nameplate(player), score);
    style(corner, { "--seat": seatColour(player.look) });
    for (const bout of [1700, 3700]) act(bird, "shove", 700, bout + 800 * i);
    return corner;
  });
  const isIn = two.some(({ id }) => isMine(device, id));
  const changes = two.map((player) =>
    among(cup, [cup.substitutes[player.id]]).map((gone) => [
      say("cup.final.substitute", { name: named(player), gone: named(gone) }),
      " ",
    ]),
  );
  const element = h(
    "section",
    "showpiece",
    heading(say("cup.final.title")),
    h("div", "corners", corners, trophy()),
    h("p", "", changes, say("cup.final.duel", { one: named(two[0]), other: named(two[1]) })),
    (isIn || cup.has_callers) && h("p", "", say(isIn ? "cup.final.yours" : "cup.final.rest")),
  );
  sound(device, "duel");
  return { element, show() {} };
}
