// Names and numbers in the strokes of the indices, so that no card needs a font.

import { drawIndex } from "./indices.js";
import { line, moved } from "./svg.js";

/** What an ordinary card never needs. @type {Record<string, string>} */
const MORE_STROKES = {
  0: "M-9-7a9 9 0 0 1 18 0V7a9 9 0 0 1-18 0Z",
  1: "M-5-10 3-16V16",
  Ø: "M-10-6a10 10 0 0 1 20 0V6a10 10 0 0 1-20 0ZM11-18-11 18",
  "\u0300": "M-4-27l6 4",
  "\u0308": "M-6-24h.1M6-24h.1",
};

/** @type {Record<string, number>} */
const WIDTHS = { 1: 19, I: 14, L: 25, M: 34, W: 36, "\u0300": 0, "\u0308": 0 };

/** Capitals or digits, centred, and narrowed if they would be wider than `room`.
 * @type {(text: string, colour: string, size: number, room: number) => string} */
export function lettering(text, colour, size, room) {
  let [width, x] = [0, 0];
  const letters = [...text.toUpperCase().normalize("NFD")].map((letter) => {
    const own = WIDTHS[letter] ?? 28;
    // An accent has no width, and stays over the letter before it.
    if (own) x = width + own / 2;
    width += own;
    const strokes = MORE_STROKES[letter];
    return moved(`translate(${x})`, strokes ? line(strokes, 6, colour) : drawIndex(letter, colour));
  });
  const across = Math.min(size, room / width).toFixed(2);
  return moved(`scale(${across} ${size})translate(${-width / 2})`, ...letters);
}

/** @param {number} value 1 to 39. */
export const roman = (value) =>
  "X".repeat(value / 10) + ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"][value % 10];
