// A tie for the final: those who are level turn over a card each, one at a time.

import { act } from "../art/acts.js";
import { playerBird } from "../art/birds.js";
import { h, mark, redraw, style } from "../shared/dom.js";
import { cardNames, endsOfPack, faceOf, named, ranks, say, text } from "../shared/words.js";
import { layCards } from "../table/cards.js";
import { packOf } from "../table/scene.js";
import { perched } from "../widgets/flock.js";
import { among, heading, isMine, sound } from "./frame.js";

/** @import {Device} from "../shared/device.js" */

/** As shares of the act. */
const [FIRST_CARD, VERDICT] = [0.26, 0.7];
const FINALISTS = 2;

/** @type {(device: Device, cup: CupView, index: number) => import("./frame.js").Act} */
export function cut(device, cup, index) {
  const { table } = device.state;
  const [cards, next = {}] = cup.cuts.slice(index);
  const [already] = among(cup, cup.finalists).filter(({ id }) => !(id in cards));
  const cutters = among(cup, Object.keys(cards).map(Number)).map((player) => {
    const [hand, fate, told] = [h("span", "cards"), h("b", "fate"), h("span", "unseen")];
    const element = perched(player, "panic");
    element.append(hand, told, fate);
    mark(element, { yours: isMine(device, player.id) });
    return { ...player, element, hand, fate, told };
  });
  const row = h(
    "ul",
    "cutters",
    cutters.map(({ element }) => element),
  );
  style(row, { "--count": cutters.length });
  row.dataset.size = cutters.length <= 3 ? "few" : cutters.length <= 8 ? "some" : "many";
  const news = h("p", { class: "unseen", "aria-live": "polite" });
  const ladder = h(
    "p",
    { class: "cut-order", "data-unspoken": true },
    say("cup.cut.ends", endsOfPack(table)),
  );
  const element = h(
    "section",
    "cut",
    heading(say(index ? "cup.cut.again" : "cup.cut.title")),
    h(
      "p",
      "",
      already && [say("cup.cut.already", { name: named(already) }), " "],
      say("cup.cut.rule", { count: FINALISTS - (already ? 1 : 0) }),
    ),
    row,
    ladder,
    news,
  );
  let turned = -1;

  function judge() {
    const drawn = Object.values(cards).map(faceOf);
    const order = ranks(table.ranks.filter((rank) => drawn.includes(rank)).join(" "));
    ladder.replaceChildren(text("hand.ladder", { ranks: order }));
    for (const { id, name, look, element, fate } of cutters) {
      const isLevel = id in next;
      const isThrough = !isLevel && cup.finalists.includes(id);
      const mood = isThrough ? "gloat" : isLevel ? "panic" : "flinch";
      element.querySelector(".bird")?.replaceWith(playerBird(look, mood));
      redraw(
        fate,
        mood,
        () => mood !== "flinch" && say(isLevel ? "cup.cut.level" : "cup.cut.through"),
      );
      if (fate.textContent) news.append(`${name}, ${ranks(cards[id])}: ${fate.textContent} `);
      mark(element, { through: isThrough });
      if (isThrough) act(element, "gloat", 1100);
    }
    sound(device, "free_ride");
  }

  /** @param {number} done */
  function show(done) {
    const share = (done - FIRST_CARD) / (VERDICT - FIRST_CARD);
    const count = Math.min(cutters.length + 1, Math.max(0, Math.ceil(share * cutters.length)));
    if (count === turned) return;
    for (const [i, { id, hand, told }] of cutters.entries()) {
      const up = i < count ? cards[id] : "";
      layCards(hand, {
        count: 1,
        known: cards[id],
        up,
        small: cutters.length > 3,
        pack: packOf(table),
      });
      redraw(told, up, () => up && cardNames(up));
    }
    if (count > cutters.length) judge();
    else if (turned >= 0) sound(device, "flip");
    turned = count;
  }
  return { element, show };
}
