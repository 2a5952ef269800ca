// The colours and small parts that the packs' pictures share.

import { circle, disc, INK, line, shape } from "./svg.js";

export const WHITE = "#fff";
export const GREEN = "#3aa55d";
export const PINE = "#1d6b4a";
export const ORANGE = "#ff8a2b";
export const PINK = "#ff9a8b";
export const TAN = "#f3c98b";
export const WOOD = "#c9793f";
export const BROWN = "#8f4a26";
export const STEEL = "#cfd8e6";
export const SLATE = "#7d86a8";

/** Bright, for the cards above the numbers. No pack uses one twice. */
export const DAY = {
  blue: "#6cc6f5",
  green: "#45bd6b",
  pink: "#ff9ec4",
  red: "#f0443a",
  violet: "#a27bf0",
  yellow: "#ffd23f",
};

/** Dark, for the cards below them. */
export const NIGHT = { blue: "#1d2c55", green: "#16403c", plum: "#38204a", wine: "#531f30" };

/** `across` and `down` are where it looks.
 * @type {(x: number, y: number, r: number, across?: number, down?: number) => string} */
export const eye = (x, y, r, across = 0, down = 0) =>
  disc(x, y, r, WHITE) + disc(x + across, y + down, r / 4);

/** Round spots, from a list of x and y.
 * @type {(width: number, colour: string, ...places: number[]) => string} */
export const dots = (width, colour, ...places) =>
  line(places.map((it, i) => (i % 2 ? ` ${it}h.1` : `M${it}`)).join(""), width, colour);

/** A patch of colour with no outline. @type {(d: string, fill: string) => string} */
export const patch = (d, fill) => `<path d="${d}" fill="${fill}" stroke="none"/>`;

/** A body and its limbs inside one outline.
 * @type {(body: string, limbs: string, width: number, colour: string) => string} */
export const limbed = (body, limbs, width, colour) =>
  line(limbs, width + 10, INK) + shape(body, colour) + line(limbs, width, colour);

/** `count` angles that share a full turn. @param {number} count */
export const around = (count) => Array.from({ length: count }, (_, i) => (360 * i) / count);

/** Path data for a star or a burst.
 * @type {(points: number, outer: number, inner: number) => string} */
export function star(points, outer, inner) {
  const corners = around(2 * points).map((degrees, i) => {
    const [angle, radius] = [(degrees * Math.PI) / 180, i % 2 ? inner : outer];
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join(" ")}Z`;
}

/** Path data for a rectangle round the origin.
 * @type {(x: number, y: number, r: number) => string} */
export const rounded = (x, y, r) =>
  `M${r - x} ${-y}H${x - r}q${r} 0 ${r} ${r}V${y - r}q0 ${r} ${-r} ${r}H${r - x}q${-r} 0 ${-r} ${-r}V${r - y}q0 ${-r} ${r} ${-r}Z`;

/** @type {(x: number, y: number, r: number, petals: string, heart: string) => string} */
export function blossom(x, y, r, petals, heart) {
  const arc = `a${r * 0.42} ${r * 0.42} 0 1 1`;
  const steps = around(5).map((degrees) => {
    const angle = (degrees * Math.PI) / 180;
    return `${arc} ${(r * 0.76 * Math.cos(angle)).toFixed(1)} ${(r * 0.76 * Math.sin(angle)).toFixed(1)}`;
  });
  return (
    shape(`M${x - r * 0.38} ${y - r * 0.52}${steps.join("")}Z`, petals) +
    shape(circle(x, y, r * 0.3), heart)
  );
}
