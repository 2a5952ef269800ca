// All that a table needs for one of the game's own packs. Ordinary cards never fetch this.

import { loadPack } from "../art/cards.js";
import { loadWords } from "../shared/words.js";

/** @param {string} pack */
export const fetchPack = (pack) => Promise.all([loadPack(pack), loadWords("packs")]);
