// What a phone keeps of its own play. docs/formats.md has the stored formats. Whatever is read
// back is checked, so that nothing stored can break a page.

import { recallData, rememberData } from "../shared/storage.js";

/** @typedef {{game: string, seat: number, at: number, decisions?: number, mistakes?: number}} Played
 * Until its review has been read, a game has no figures. */
/** @typedef {{date: string, move: string, run: number}} Daily A run of 0 is a miss. */
/** @typedef {{streak: number, best: number, seed: string}} Streak */

const MOST_GAMES = 100;
const MOST_DAYS = 7;

/** @param {any} found */
export const wholeNumber = (found) => (Number.isSafeInteger(found) && found > 0 ? found : 0);

/** @type {(key: string) => any[]} */
const listAt = (key) => [recallData(key)].flat().filter(Boolean);

/** The oldest comes first. @returns {Played[]} */
export const playedGames = () =>
  listAt("accuracy.1")
    .filter(({ game }) => /^[A-Z]+\/games\/\d+$/.test(game))
    .map(({ game, seat, at, decisions, mistakes }) => ({
      game,
      seat: wholeNumber(seat),
      at: wholeNumber(at) % 2 ** 40,
      ...(decisions !== undefined && {
        decisions: wholeNumber(decisions),
        mistakes: Math.min(wholeNumber(mistakes), wholeNumber(decisions)),
      }),
    }));

/** Its players may have left the phone since. @param {string} game Its path. */
function wasPassedRound(game) {
  const [code, , number] = game.split("/");
  return [recallData(`visit.1.${code}`)?.passed].flat().includes(Number(number));
}

/** Counts a game once, however often it is noted, and keeps the first figures that come.
 * @param {string} game Its path.
 * @param {number} seat
 * @param {Decision[]} [decisions] */
export function noteGame(game, seat, decisions) {
  if (wasPassedRound(game)) return;
  const games = playedGames();
  let entry = games.find((each) => each.game === game);
  if (!entry) {
    entry = { game, seat, at: Math.floor(Date.now() / 1000) };
    games.push(entry);
  }
  entry.decisions ??= decisions?.length;
  entry.mistakes ??= decisions?.filter(({ mistake }) => mistake).length;
  rememberData("accuracy.1", games.slice(-MOST_GAMES));
}

/** Notes a table's game, if exactly one person played it from this phone.
 * @type {(device: import("../shared/device.js").Device, number: number, players: {id: number}[]) => void} */
export function noteOwnGame(device, number, players) {
  const seat = players.findIndex(({ id }) => device.holds(id));
  if (seat >= 0 && !device.shared) noteGame(`${device.code}/games/${number}`, seat);
}

/** With no seed until the first puzzle. @returns {Streak} */
export function keptStreak() {
  const { streak, best, seed } = recallData("puzzles.1") ?? {};
  const isSound = typeof seed === "string" && /^\w{1,40}$/.test(seed);
  return { streak: wholeNumber(streak), best: wholeNumber(best), seed: isSound ? seed : "" };
}

/** @param {Streak} streak */
export const keepStreak = (streak) => rememberData("puzzles.1", streak);

/** @returns {Daily[]} */
const keptDays = () =>
  listAt("daily.1").map(({ date, move, run }) => ({ date, move, run: wholeNumber(run) }));

/** "2027-01-02", by the phone's own calendar. @param {Date} day */
export const dateOf = (day) =>
  new Date(Date.UTC(day.getFullYear(), day.getMonth(), day.getDate())).toISOString().slice(0, 10);

/** @param {Date} day */
export const dailyOn = (day) => keptDays().find(({ date }) => date === dateOf(day));

/** Only a day's first answer counts, even from another tab.
 * @type {(day: Date, move: string, isRight: boolean) => Daily} */
export function answerDaily(day, move, isRight) {
  const earlier = dailyOn(day);
  if (earlier) return earlier;
  const eve = dailyOn(new Date(day.getFullYear(), day.getMonth(), day.getDate() - 1));
  const daily = { date: dateOf(day), move, run: isRight ? (eve?.run ?? 0) + 1 : 0 };
  rememberData("daily.1", [...keptDays(), daily].slice(-MOST_DAYS));
  return daily;
}
