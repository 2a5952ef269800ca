// The notices of who has come to a table, left it or changed.

import { notify } from "../shared/dom.js";
import { named, say } from "../shared/words.js";
import { playSound } from "../widgets/sound.js";

const ANNOUNCED = [
  "joined",
  "left",
  "removed",
  "host",
  "owner",
  "stand_in",
  "renamed",
  "new_phone",
  "borrowed_phone",
];

/** Those whose stand-in has been announced, and who are still away. @type {number[]} */
let stoodInFor = [];

/** @type {(device: import("../shared/device.js").Device, news: News[]) => void} */
export function announce(device, news) {
  stoodInFor = stoodInFor.filter((id) => device.player(id)?.away);
  for (const { kind, player = 0, name = "", text = "" } of news) {
    if (kind === "joined" && (device.isTv || device.hosting)) playSound("join");
    // In the lobby, the flock already shows who has come.
    if (kind === "joined" && (!device.state.game || device.holds(player))) continue;
    // The join screen says at more length what became of this phone's own seat.
    if (!device.seated && player === device.formerPlayer && !device.isTv) continue;
    if (kind === "stand_in" && stoodInFor.includes(player)) continue;
    if (kind === "stand_in") stoodInFor.push(player);
    const other = kind === "renamed" ? "was" : "lender";
    const blanks = { name: named({ name }), [other]: named({ name: text }) };
    const isBack = kind === "joined" && device.state.game?.players.includes(player);
    const line = isBack ? "rejoined" : kind === "joined" && device.isTooLate ? "arrived" : kind;
    if (ANNOUNCED.includes(kind)) notify(say(`news.${line}`, blanks));
  }
}
