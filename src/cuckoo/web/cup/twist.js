// The next game's twist: a banner bursts in, and makes way for the birds' example.

import { clockDoor } from "../art/cuckoo.js";
import { actedRound } from "../interlude/acted-round.js";
import { h, mark, style } from "../shared/dom.js";
import { endsOfPack, say, text } from "../shared/words.js";
import { faceUp } from "../table/cards.js";
import { packOf } from "../table/scene.js";
import { heading, sound } from "./frame.js";

/** @import {Device} from "../shared/device.js" */

/** As a share of the act. */
const ENTRANCE = 0.2;

/** The cards that answer back, fanned out. @param {TableView} table */
function fan(table) {
  const cards = Object.keys(table.powers).slice(-4);
  const element = faceUp(cards.join(" "), false, packOf(table));
  for (const [i, card] of [...element.querySelectorAll("span")].entries()) {
    style(card, { "--turn": i - (cards.length - 1) / 2 });
  }
  return element;
}

/** @type {(device: Device, cup: CupView, example: () => Interlude | undefined, time: number) => import("./frame.js").Act} */
export function twist(device, { twist, played, games }, example, time) {
  const { table } = device.state;
  const name = twist ?? "none";
  const isPack = name === packOf(table);
  const coming = text(twist ? "cup.twist.coming" : "cup.sign.game", { number: played + 1, games });
  const playhouse = h("div", "example");
  const element = h(
    "section",
    "twist entering",
    h(
      "div",
      "herald",
      isPack ? fan(table) : clockDoor(),
      heading(h("small", "", coming), " ", h("span", "", say(`cup.twists.${name}.title`))),
      h("p", "", text(`cup.twists.${name}.says`, endsOfPack(table))),
    ),
    playhouse,
  );
  const ends = performance.now() + time;
  sound(device, "cuckoo");

  /** @param {number} done */
  function show(done) {
    if (done < ENTRANCE || playhouse.hasChildNodes()) return;
    mark(element, { entering: false });
    playhouse.append(actedRound(device, example, ends - performance.now()));
  }
  return { element, show };
}
