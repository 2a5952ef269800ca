import { drawIndex } from "../indices.js";
import { BLUE, disc, INK, moved } from "../svg.js";

/** @type {import("../cards.js").PackArt} */
export const art = {
  face: (card) => moved("scale(4)", drawIndex(card.slice(0, 2).toUpperCase(), INK)),
  back: () => disc(0, 0, 100, BLUE),
};
