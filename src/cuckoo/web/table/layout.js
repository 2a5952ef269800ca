// Where the seats go: as large as they can be round a table that fills the space, with none
// touching another or the middle. Seats are measured in ems, and `unit` is an em in pixels.

/** @typedef {[number, number]} Pair */
/** @typedef {ReturnType<typeof arrange>} Layout */

/** The ways to draw a seat, best first. Each gives way to the next below its `least` unit. */
const SHAPES = [
  { name: "tall", width: 8.4, height: 8, second: 0, least: 13.5, most: 42 },
  { name: "wide", width: 10.6, height: 3.9, second: 2.2, least: 10, most: 17 },
  { name: "dot", width: 4.2, height: 4.2, second: 1.2, least: 0, most: 14 },
];
/** From an oval to nearly a rectangle, which seats more. */
const SQUARENESS = [2.6, 4, 12];
const SAMPLES = 240;

/** The table's edge, clockwise from the bottom, as a function of the way round from 0 to 1.
 * Distance is counted in seats, which are wider than they are high, so equal steps fit equally.
 * @type {(space: Pair, seat: Pair, squareness: number) => (way: number) => Pair} */
function edge([width, height], [w, h], squareness) {
  /** @type {Pair[]} */
  const points = [];
  const lengths = [0];
  for (let i = 0; i <= SAMPLES; i++) {
    const angle = (i / SAMPLES) * 2 * Math.PI;
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    const reach = (Math.abs(sin) ** squareness + Math.abs(cos) ** squareness) ** (-1 / squareness);
    points.push([(-sin * reach * (width - w)) / 2, (cos * reach * (height - h)) / 2]);
    if (i) lengths.push(lengths[i - 1] + apart(points[i], points[i - 1], w, h));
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
 * @param {number} cards In each hand. */
export function arrange(count, bottom, space, middle, cards) {
  /** @type {(shape: typeof SHAPES[0], unit: number, squareness: number) => typeof best} */
  const attempt = (shape, unit, squareness) => {
    const [w, h] = [(shape.width + (cards > 1 ? shape.second : 0)) * unit, shape.height * unit];
    const along = edge(space, [w, h], squareness);
    /** A seat's centre, or with a fraction a point between two. @param {number} seat */
    const at = (seat) => along((seat - bottom) / Math.max(count, 1));
    const spots = Array.from({ length: count }, (_, seat) => at(seat));
    const fits =
      w < space[0] / 2 &&
      h < space[1] / 2 &&
      spots.every(
        (spot, seat) =>
          apart(spot, [0, 0], (w + middle[0]) / 2, (h + middle[1]) / 2) >= 1 &&
          spots.slice(seat + 1).every((other) => apart(spot, other, w, h) >= 1),
      );
    return { shape: shape.name, unit, size: [w, h], along, at, fits };
  };

  /** @type {{shape: string, unit: number, size: Pair, along: (way: number) => Pair, at: (seat: number) => Pair, fits: boolean}} */
  let best = attempt(SHAPES[2], 1, 2);
  for (const shape of SHAPES) {
    best = attempt(shape, 1, SQUARENESS[0]);
    for (const squareness of SQUARENESS) {
      // A squarer table has to be worth it.
      let [low, high] = [best.unit * 1.06, shape.most];
      while (high - low > 0.2) {
        const tried = attempt(shape, (low + high) / 2, squareness);
        if (tried.fits) [best, low] = [tried, tried.unit];
        else high = tried.unit;
      }
    }
    if (best.unit >= shape.least) break;
  }
  return best;
}
