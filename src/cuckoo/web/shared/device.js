// This phone or TV at one table: what the table has said, and who wants to know.

import { connect } from "./link.js";
import { newToken, recall, remember } from "./storage.js";
import { Timeline } from "./timeline.js";

/** @import {Step} from "./timeline.js" */
/** @typedef {{step?: Step, news: News[]}} Happened What is new since the last update. */
/** @typedef {{element: HTMLElement, update: (happened: Happened) => void}} Screen */

/** Once at a table, any other refusal is worth trying again. */
const FINAL_REFUSALS = ["no_table", "deleted", "damaged"];

/** @param {Refusal} refusal */
export const wantsPassword = ({ code }) => ["password_needed", "wrong_password"].includes(code);

export class Device {
  /** Complete from the first update on. */
  state = /** @type {State} */ ({});
  timeline = new Timeline();
  /** `game.wait`, by this page's own steady clock. @type {Partial<Wait>} */
  deadlines = {};
  /** When a Cup's next game starts, by the same clock. @type {number | undefined} */
  breakEnds;
  online = false;
  /** The turn that has been answered from here, until the table says what came of it. */
  answeredTurn = 0;
  /** Why the table refused the last thing sent from here. @type {Refusal | undefined} */
  refusal;
  /** @type {Set<(happened: Happened) => void>} */
  watchers = new Set();
  /** @type {News[]} */
  #news = [];
  #timer = 0;
  #linked;
  #prepare;
  /** Messages that wait for a download, with when each came. @type {[Update, boolean, number][]} */
  #held = [];

  /** @param {{code: string, key?: string, opening?: Opening, watching?: boolean}} how With no
   * code, it opens a table.
   * @param {(refusal: Refusal, isFinal: boolean) => void} refused
   * @param {(online: boolean) => void} linked
   * @param {(message: Update) => Promise<unknown> | undefined} [prepare] Fetches whatever a message
   * cannot be shown without. The state never runs ahead of that. */
  constructor({ code, key, opening, watching }, refused, linked, prepare) {
    this.code = code;
    this.opening = opening;
    this.#linked = linked;
    this.#prepare = prepare;
    let saidHidden = false;
    this.isTv = Boolean(watching);
    this.token = watching ? undefined : recall(`token.${code}`) || newToken();
    this.link = connect({
      hello: () => {
        const { token, code } = this;
        saidHidden = Boolean(code) && document.hidden;
        const operator = recall("operator");
        if (!code)
          return { type: "host", token, operator, password: recall("password"), ...opening };
        key = this.state.access?.key ?? key ?? recall(`key.${code}`);
        return { type: "visit", token, operator, code, key, hidden: saidHidden };
      },
      hasTable: () => Boolean(this.code),
      hear: (message, isFirst) => {
        if (isFirst || message.error) this.answeredTurn = 0;
        if (message.error) {
          const isFinal = !this.state.table || FINAL_REFUSALS.includes(message.error.code);
          this.refusal = isFirst ? undefined : message.error;
          refused(message.error, isFinal);
          if (isFirst || isFinal) return;
        }
        if (isFirst) {
          linked(true);
          if (saidHidden !== document.hidden) this.#sayHidden();
          this.#renewClaim();
        }
        this.online = true;
        this.#take(message, isFirst);
      },
      lost: () => {
        this.online = false;
        linked(false);
      },
    });
    document.addEventListener("visibilitychange", this.#sayHidden);
  }

  #sayHidden = () => this.link.send({ type: "hide", on: document.hidden });

  /** The table forgets a claim along with its socket. */
  #renewClaim = () => {
    const claim = this.state.you?.claim;
    if (claim && !claim.refused) this.link.send({ type: "claim", player: claim.player });
  };

  /** @param {Update} message
   * @param {boolean} isFirst */
  async #take(message, isFirst) {
    this.code = message.table?.code ?? this.code;
    if (isFirst && this.token) remember(`token.${this.code}`, this.token);
    if (this.#held.push([message, isFirst, performance.now()]) > 1) return;
    while (this.#held.length) {
      const download = this.#prepare?.(this.#held[0][0]);
      if (download) await download;
      const next = this.#held.shift();
      if (next) this.#hear(...next);
    }
  }

  /** @param {Update} message
   * @param {boolean} isFirst
   * @param {number} now */
  #hear({ facts, news = [], error: _, ...state }, isFirst, now) {
    Object.assign(this.state, state);
    if (state.game !== undefined) {
      const waits = Object.entries(state.game?.wait ?? {});
      this.deadlines = Object.fromEntries(waits.map(([name, wait]) => [name, now + wait]));
    }
    if (state.cup) this.breakEnds = state.cup.next_in ? now + state.cup.next_in : undefined;
    if (isFirst) this.timeline.clear();
    if (facts || state.game?.wait) {
      const { beats } = this.state.table;
      const { opens = now, last_look } = this.deadlines;
      this.timeline.add(facts ?? [], beats, opens, last_look && beats.last_look);
    }
    if (state.access?.key) remember(`key.${this.code}`, state.access.key);
    if (state.you && this.token && (this.seated || recall("table") === this.code)) {
      remember("table", this.seated ? this.code : "");
    }
    if (state.you && this.seated) remember(`player.${this.code}`, `${state.you.players[0]}`);
    this.#news.push(...news);
    this.refresh();
  }

  /** Updates the page soon: once, however many messages arrive together. */
  refresh(delay = 0) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.update(), delay);
  }

  update() {
    const now = performance.now();
    const happened = { step: this.timeline.advance(now), news: this.#news.splice(0) };
    const countdowns = Object.values(this.deadlines).filter((time) => time > now);
    const moments = [this.timeline.next - now, ...countdowns.map((time) => (time - now) % 1000)];
    const soonest = Math.min(...moments.filter((delay) => delay > 0));
    if (soonest < Infinity) this.refresh(soonest + 1);
    for (const watcher of this.watchers) watcher(happened);
  }

  /** @type {(message: ClientMessage) => void} */
  send = (message) => {
    this.refusal = undefined;
    if (!this.online) this.#linked(false);
    this.link.send(message);
  };

  close() {
    this.link.close();
    document.removeEventListener("visibilitychange", this.#sayHidden);
    this.watchers.clear();
    this.#held = [];
    clearTimeout(this.#timer);
  }

  get caughtUp() {
    const { shown, steps, ends } = this.timeline;
    return shown === steps.length && performance.now() >= ends;
  }

  /** The seat that has just moved on a passed phone, while the table waits for it to look. */
  get looker() {
    const isOpen = performance.now() < (this.deadlines.last_look ?? 0);
    return isOpen ? (this.state.game?.looker ?? undefined) : undefined;
  }

  /** Whether a Cup has no game left to deal a newcomer into, after this one. */
  get isTooLate() {
    const { cup } = this.state;
    return Boolean(cup && cup.played + 1 >= cup.games);
  }

  get seated() {
    return this.state.you.players.length > 0;
  }

  /** Who last played from this phone at this table. */
  get formerPlayer() {
    return Number(recall(`player.${this.code}`));
  }

  /** The code of the table that this phone was moved from when it split, or "". */
  get firstTable() {
    return recall(`first.${this.code}`);
  }

  /** The second table that this phone has yet to follow its player to. It follows only once, so
   * that it can come back on purpose. */
  packForMove() {
    const second = this.state.you.moved_to;
    if (!second || recall(`token.${second}`)) return undefined;
    remember(`token.${second}`, this.token ?? "");
    remember(`first.${second}`, this.code);
    this.carryKeyTo(second);
    return second;
  }

  /** A second table takes the first one's key, and is hidden if that one is.
   * @param {string} second */
  carryKeyTo(second) {
    remember(`key.${second}`, recall(`key.${second}`) || (this.state.access.key ?? ""));
    if (recall(`hidden.${this.code}`)) remember(`hidden.${second}`, "yes");
  }

  /** The others who are not looking at their phones. */
  get away() {
    return this.state.table.players.filter(({ id, away }) => away && !this.holds(id));
  }

  /** The people whom the table knows, but who are not at it just now. */
  get missing() {
    const { players, absent } = this.state.table;
    return [...players.filter(({ bot, away, gone }) => !bot && (away || gone)), ...absent];
  }

  /** The people whose names differ from this one only in their accents, unless it is somebody's.
   * @param {string} typed */
  lookalikes(typed) {
    const { players, absent } = this.state.table;
    const people = [...players.filter(({ bot }) => !bot), ...absent];
    /** @param {"base" | "accent"} sensitivity */
    const matching = (sensitivity) =>
      people.filter(({ name }) => !name.localeCompare(typed.trim(), "en", { sensitivity }));
    return matching("accent").length ? [] : matching("base");
  }

  /** Whether this is one phone passed round. */
  get shared() {
    return this.state.you.players.length > 1;
  }

  /** @param {string} right */
  may(right) {
    return this.state.access.may.includes(right);
  }

  /** Whether this phone may rename or remove a player. @param {number} id */
  isInChargeOf(id) {
    return Boolean(this.state.access.in_charge_of?.includes(id));
  }

  get hosting() {
    return this.holds(this.state.table.host);
  }

  /** Whether no other person is playing from another phone. */
  get alone() {
    return this.state.table.players.every((player) => player.bot || this.holds(player.id));
  }

  /** @param {number | null | undefined} id */
  holds(id) {
    return this.state.you.players.some((mine) => mine === id);
  }

  /** @param {number | null | undefined} id */
  player(id) {
    return this.state.table.players.find((player) => player.id === id);
  }
}
