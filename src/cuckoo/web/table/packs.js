// The way to all that a table needs for one of the game's own packs. Ordinary cards fetch none of it.

import { loadPack } from "../art/cards.js";
import { stylesheet } from "../shared/dom.js";
import { loadWords } from "../shared/words.js";

/** @typedef {typeof import("./answers.js") & typeof import("./fates.js")} PackShow */

/** @type {PackShow | undefined} */
let show;

/** A table's `Device` has waited for this, for the table's own pack. @param {string} pack */
export async function preparePack(pack) {
  if (pack === "standard") return;
  const [answers, fates] = await Promise.all([
    import("./answers.js"),
    import("./fates.js"),
    loadPack(pack),
    loadWords("packs"),
    stylesheet("table/answers"),
  ]);
  show = { ...answers, ...fates };
}

/** What a pack adds to the table, or nothing for ordinary cards. @param {string} [pack] */
export const showOf = (pack = "standard") => (pack === "standard" ? undefined : show);
