// What the table looks like part-way through a round. Each fact says what it leaves behind, so
// this is a fold that knows no rule. A live game and a replay are both drawn from it.

/** @typedef {object} Round
 * @property {PlayerView[]} players
 * @property {Rules} rules
 * @property {Fact[]} facts
 * @property {number} dealer
 * @property {number} pot
 * @property {Reveal} [reveal]
 * @property {string[]} [faces] By seat.
 * @property {Prediction[]} [calls] Those that are open before the reveal.
 * @property {PlayerView[]} [latecomers] */

/** @typedef {ReturnType<typeof sceneOf>} Scene */

/** @param {Round} round
 * @param {number} shown How many of its facts have happened. */
export function sceneOf(round, shown) {
  const { players, facts } = round;
  const past = facts.slice(0, shown);
  // The seats and their lives are there to see even while the deal is still to come.
  const dealt = facts.find(({ leaves }) => leaves?.order)?.leaves;
  /** @type {Required<Changes>} */
  const table = {
    order: [],
    lives: players.map(() => 0),
    losses: players.map(() => 0),
    face_up: players.map(() => ""),
    extras: players.map(() => ""),
    origins: players.map((_, seat) => seat),
    in_danger: dealt?.order ?? [],
    losers: [],
    winners: [],
    ...dealt,
  };
  const arrivals = arrivalsOf(facts, table.origins);
  const arriving = arrivals[past.length - 1] ?? new Map();
  for (const { leaves } of past) Object.assign(table, leaves);
  return { ...round, ...table, arrivals, arriving, past, coming: facts.slice(shown) };
}

/** For each fact, the seats that it gives a new hand, and where from: null is the stock.
 * @type {(facts: Fact[], origins: (number | null)[]) => Map<number, number | null>[]} */
const arrivalsOf = (facts, origins) =>
  facts.map(({ leaves }) => {
    const [before, arrivals] = [origins, new Map()];
    origins = leaves?.origins ?? before;
    for (const [seat, hand] of origins.entries()) {
      if (hand !== before[seat]) arrivals.set(seat, hand === null ? null : before.indexOf(hand));
    }
    return arrivals;
  });

/** A game from before there were packs names none. @param {{rules: Rules}} game */
export const packOf = ({ rules }) => `${rules.pack ?? "standard"}`;

/** @param {Scene} scene */
export const cardsEach = ({ rules }) => Number(rules.hand);
