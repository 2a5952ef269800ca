// The facts of this round, and when to show each. They are timed backwards from the moment that
// the server says they will have been shown, so a late or hidden tab skips ahead by itself.

/** @typedef {{fact: Fact, beat: number, at: number}} Step */

/** How much of the showdown's beat is the hush before the flip. */
const HUSH = 0.45;

/** @param {Fact} fact */
export const endsTrading = ({ kind }) => /^(hush|suspense|last_life|showdown)$/.test(kind);

export class Timeline {
  /** @type {Step[]} */
  steps = [];
  shown = 0;
  /** When the last step is over. */
  ends = 0;

  clear() {
    this.steps = [];
    this.shown = this.ends = 0;
  }

  /** @param {Fact[]} facts
   * @param {Record<string, number>} beats
   * @param {number} ends
   * @param {number} [look] How long the table waits between the move and any showdown. */
  add(facts, beats, ends, look = 0) {
    // Those who go out together share the last one's moment.
    const sharing = facts.filter(({ kind }) => kind === "out").slice(0, -1);
    for (const fact of facts) {
      // A round begins with its deal, or with a water break before that.
      const isOpening = this.steps.length === 1 && this.steps[0].fact.kind === "water_break";
      if (fact.kind === "water_break" || (fact.kind === "deal" && !isOpening)) this.clear();
      const beat = sharing.includes(fact) ? 0 : (beats[fact.kind] ?? 0);
      // A duel has its own suspense, and spends the whole beat on turning its two cards.
      const isHushed = this.steps[this.steps.length - 1]?.fact.kind === "suspense";
      const hush = fact.kind === "showdown" && !isHushed ? beat * HUSH : 0;
      if (hush) this.steps.push({ fact: { kind: "hush" }, beat: hush, at: 0 });
      this.steps.push({ fact, beat: beat - hush, at: 0 });
    }
    this.ends = ends;
    const showdown = this.facts.findIndex(endsTrading);
    let at = ends;
    for (let i = this.steps.length - 1; i >= this.shown; i--) {
      at -= this.steps[i].beat;
      this.steps[i].at = showdown < 0 || i < showdown ? at - look : at;
    }
  }

  /** Moves on to `now`, and returns the step that has just begun, if one has.
   * @param {number} now */
  advance(now) {
    const before = this.shown;
    while (this.steps[this.shown]?.at <= now) this.shown++;
    const step = this.steps[this.shown - 1];
    return this.shown > before && now - step.at < 200 + step.beat / 3 ? step : undefined;
  }

  /** When there will next be something to show. */
  get next() {
    return this.steps[this.shown]?.at ?? this.ends;
  }

  get facts() {
    return this.steps.map((step) => step.fact);
  }
}
