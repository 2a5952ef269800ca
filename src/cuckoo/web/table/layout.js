// Where the seats go: as large as they can be round a table that fills the space, with none
// touching another or the middle. Seats are measured in ems, and `unit` is an em in pixels.

/** @typedef {[number, number]} Pair */
/** @typedef {ReturnType<typeof arrange>} Layout */

// The ways to draw a seat, with its size for a hand of one card and of two.
const TALL = { name: "tall", most: 42, widths: [8.4, 10.4], height: 8 };
const WIDE = { name: "wide", most: 30, widths: [11.1, 13.3], height: 3.9 };
const CLOSE_UP = { name: "close", most: 24, widths: [6, 6], height: 6.3 };
const DOT = { name: "dot", most: 16, widths: [4.2, 5.4], height: 4.2 };
/** Two players have the table to themselves. */
const FACE_TO_FACE = { ...TALL, most: 64 };
/** The smallest unit at which a name can be read. */
const LEGIBLE = 10;
/** A close-up gives a name more of the seat. */
const LEGIBLE_CLOSE_UP = 8.5;
const SAMPLES = 240;

/** Tables from an oval to nearly a rectangle, which seats more: clockwise from the bottom.
 * @type {Pair[][]} */
const OUTLINES = [2.6, 4, 9].map((squareness) =>
  Array.from({ length: SAMPLES + 1 }, (_, i) => {
    const angle = (i / SAMPLES) * 2 * Math.PI;
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    const reach = (Math.abs(sin) ** squareness + Math.abs(cos) ** squareness) ** (-1 / squareness);
    return [-sin * reach, cos * reach];
  }),
);

/** Finds points on the table's edge by the way round, from 0 to 1. Distance is counted in seats,
 * which are not square, so that equal steps leave equal room.
 * @type {(points: Pair[], w: number, h: number) => (way: number) => Pair} */
function walk(points, w, h) {
  const lengths = [0];
  for (let i = 1; i <= SAMPLES; i++) {
    lengths.push(lengths[i - 1] + apart(points[i], points[i - 1], w, h));
  }
  return (way) => {
    const length = (way - Math.floor(way)) * lengths[SAMPLES];
    const i = Math.max(
      1,
      lengths.findIndex((reached) => reached >= length),
    );
    const part = (length - lengths[i - 1]) / (lengths[i] - lengths[i - 1]);
    const [[x, y], [nextX, nextY]] = [points[i - 1], points[i]];
    return [x + (nextX - x) * part, y + (nextY - y) * part];
  };
}

/** At least 1 if two boxes of this size would not overlap.
 * @type {(a: Pair, b: Pair, w: number, h: number) => number} */
const apart = (a, b, w, h) => Math.max(Math.abs(a[0] - b[0]) / w, Math.abs(a[1] - b[1]) / h);

/** @param {number} count
 * @param {number} bottom The seat at the bottom, or a half for the gap after one.
 * @param {Pair} space
 * @param {Pair} middle The size of what lies in the middle.
 * @param {number} cards In each hand.
 * @param {boolean} [isCloseUp] Whether to make the birds large, at the cost of the cards. */
export function arrange(count, bottom, space, middle, cards, isCloseUp) {
  /** @param {typeof TALL} shape
   * @param {number} unit
   * @param {Pair[]} outline */
  function attempt(shape, unit, outline) {
    const [w, h] = [shape.widths[cards - 1] * unit, shape.height * unit];
    // With nobody at its top or bottom, a table for two can be taller.
    let [width, height] = [space[0] - w, space[1] - (shape === FACE_TO_FACE ? h / 4 : h)];
    // On a phone it would be a sliver between them, so it is rounded, and they sit within its rim.
    if (shape === FACE_TO_FACE && width < height) {
      width = Math.min(height, space[0] - w / 4);
      height = Math.min(height, width * 1.25);
    }
    /** @type {Pair[]} */
    const rim = outline.map(([x, y]) => [(x * width) / 2, (y * height) / 2]);
    const along = walk(rim, w, h);
    /** The rim at a seat, or with a fraction between two. @param {number} seat */
    const onRim = (seat) => along((seat - bottom) / Math.max(count, 1));
    /** A seat's centre. @type {(seat: number) => Pair} */
    const at = (seat) => {
      const [[x, y], most] = [onRim(seat), (space[0] - w) / 2];
      return [Math.max(-most, Math.min(x, most)), y];
    };
    const spots = Array.from({ length: count }, (_, seat) => at(seat));
    const fits =
      w < space[0] / 2 &&
      h < space[1] * (count === 2 ? 0.65 : 0.5) &&
      spots.every(
        (spot, seat) =>
          apart(spot, [0, 0], (w + middle[0]) / 2, (h + middle[1]) / 2) >= 1 &&
          spots.slice(seat + 1).every((other) => apart(spot, other, w, h) >= 1),
      );
    return { shape: shape.name, unit, size: [w, h], width, height, rim, onRim, at, fits, lift: 0 };
  }

  /** @param {typeof TALL} shape */
  function largest(shape) {
    let best = attempt(shape, 1, OUTLINES[0]);
    for (const outline of OUTLINES) {
      // A squarer table has to be worth it, the more so if the seats are large already.
      let [low, high] = [best.unit * (1 + best.unit / 200), shape.most];
      while (high - low > 0.2) {
        const tried = attempt(shape, (low + high) / 2, outline);
        if (tried.fits) [best, low] = [tried, tried.unit];
        else high = tried.unit;
      }
    }
    return best;
  }

  const close = isCloseUp && largest(CLOSE_UP);
  if (close && close.unit >= LEGIBLE_CLOSE_UP) return close;
  // A tall seat has the larger card, so it wins unless its names would be much smaller.
  const [tall, wide] = [largest(count === 2 ? FACE_TO_FACE : TALL), largest(WIDE)];
  if (tall.unit >= Math.max(LEGIBLE, wide.unit * 0.72)) return tall;
  return wide.unit >= LEGIBLE ? wide : largest(DOT);
}

/** Two seats, with the first on the left. If there is the height for it, the middle is lifted
 * out from between them, by `lift`, so that they can be larger.
 * @type {(first: number, space: Pair, middle: Pair, cards: number) => Layout} */
export function faceToFace(first, space, middle, cards) {
  const level = arrange(2, first - 0.5, space, middle, cards);
  const close = arrange(2, first - 0.5, space, [0, 0], cards);
  const hasRoom = close.size[1] + 2 * middle[1] <= space[1] && close.unit > level.unit;
  return hasRoom ? { ...close, lift: (close.size[1] + middle[1]) / 2 } : level;
}
