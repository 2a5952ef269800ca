// A phone or a TV at a table: the table's state chooses its screen.

import { closeDialogs, notify, showScreen, stylesheet } from "./shared/dom.js";
import { recall, recallData, remember, rememberData, stopShowingCard } from "./shared/storage.js";
import { say, spoken } from "./shared/words.js";

/** @import {Device, Happened, Screen} from "./shared/device.js" */

const TIME_TO_READ = 10_000;
const MOST_PASSED = 100;

/** @type {Record<string, (device: Device) => Promise<Screen>>} */
const SCREENS = {
  join: async (device) => (await import("./seating/join.js")).join(device),
  play: async (device) => (await loadPlay()).play(device),
  lobby: async (device) => (await import("./lobby/lobby.js")).lobby(device),
  ending: async (device) => (await import("./ending/ending.js")).ending(device),
  interval: async (device) => (await import("./cup/interval.js")).interval(device),
  won: async (device) => (await import("./cup/won.js")).won(device),
  tv: async (device) => (await import("./play/tv.js")).tv(device),
};

/** Loaded with the first claim. @type {Promise<typeof import("./seating/claims.js")> | undefined} */
let claims;
/** @type {Promise<typeof import("./shared/awake.js")> | undefined} */
let awake;
/** @type {Promise<typeof import("./play/beckon.js")> | undefined} */
let beckoning;
/** @type {Promise<typeof import("./cup/sign.js")> | undefined} */
let signing;
let noted = "";

/** What any screen may need, except the home page and the join form. */
export const loadTable = () =>
  Promise.all([
    stylesheet("widgets/briefing"),
    stylesheet("table/table"),
    import("./widgets/sound.js"),
  ]);

/** A phone calls this while its player is still typing a name or sitting in the lobby. */
export async function loadPlay() {
  const styles = ["play/play", "play/hand", "table/actions", "play/tools"].map(stylesheet);
  return (await Promise.all([import("./play/play.js"), loadTable(), ...styles]))[0];
}

/** @param {boolean} on */
function stayAwake(on) {
  if (on) awake ??= import("./shared/awake.js");
  awake?.then((module) => module.stayAwake(on));
}

/** @param {Device} [device] */
function showClaims(device) {
  if (device?.state.you.claims) claims ??= import("./seating/claims.js");
  claims?.then((module) => module.showClaims(device));
}

/** @param {Device} [device] */
function beckon(device) {
  if (device && document.hidden) beckoning ??= import("./play/beckon.js");
  beckoning?.then((module) => module.beckon(device));
}

/** @type {(device: Device, page: HTMLElement) => void} */
function showSign(device, page) {
  signing ??= import("./cup/sign.js");
  signing.then((module) => module.showSign(device, page));
}

/** For the home page, for hosting again, and for accuracy over time. @param {Device} device */
function takeNote({ code, opening, hosting, seated, shared, formerPlayer, state }) {
  const { table, game, you } = state;
  const { practice, players, rules: settings, rules_name, own_rules } = table;
  const role = practice ? "practice" : hosting ? "host" : formerPlayer ? "guest" : "visitor";
  const names = players.filter(({ bot }) => !bot).map(({ name }) => name);
  const isStillIn = seated && game && !you.may_play_out && !game.is_last_reveal;
  const note = JSON.stringify([code, role, names, game?.number, shared, isStillIn]);
  if (note === noted) return;
  noted = note;
  const [key, at] = [`visit.1.${code}`, Math.floor(Date.now() / 1000)];
  const before = recallData(key);
  const passed = new Set([before?.passed ?? [], game && shared ? game.number : []].flat());
  const played = game ? at : before?.played;
  rememberData(key, { at, role, names, played, passed: [...passed].slice(-MOST_PASSED) });
  if (practice && isStillIn) remember("unfinished", code);
  else if (recall("unfinished") === code) remember("unfinished", "");
  if (role !== "host") return;
  if (!state.cup && (game || opening?.settings))
    rememberData("last_rules.1", { settings, rules_name, own_rules });
  if (opening?.settings) remember("sent_rules.1", "");
}

/** @param {Device} device */
export function screenFor({ state, isTv, seated }) {
  if (!isTv && !seated) return "join";
  if (state.game) return isTv ? "tv" : "play";
  if (state.cup) return state.cup.winners.length ? "won" : "interval";
  return state.ending ? "ending" : "lobby";
}

/** Returns what keeps the page up to date with a device. @param {Device} device */
export function screensFor(device) {
  const { isTv } = device;
  let wanted = "";
  let language = spoken();
  let wasShared = false;
  /** @type {unknown} */
  let pack;
  let address = "";
  /** @type {Screen | undefined} */
  let screen;

  /** @param {Happened} happened */
  return async (happened) => {
    const { news } = happened;
    const next = screenFor(device);
    // This comes later than the rest, or a notice might go into a dialog that the same news closes.
    if (news.length)
      import("./seating/announcements.js").then(({ announce }) => announce(device, news));
    showClaims(device);
    beckon(device);
    // A tunnel that dies is replaced by itself, but its friends have to be told.
    const isInviter = device.hosting || device.may("name_owner");
    if (
      isInviter &&
      address &&
      address !== device.state.address &&
      !document.querySelector(".inviting")
    ) {
      notify(say("invite.new_link"), TIME_TO_READ);
    }
    ({ address } = device.state);
    if (!isTv) takeNote(device);
    stayAwake(isTv || ["play", "lobby", "interval"].includes(next));
    // A phone that is lent, or given back, gains or loses its cover in the middle of a game.
    const changesHands = wanted === "play" && next === "play" && wasShared !== device.shared;
    wasShared = device.shared;
    // The borrower may still be holding it when the lender's card comes back.
    if (changesHands && !wasShared) stopShowingCard();
    // A phone can sleep from one game into the next.
    const changesPack = Boolean(device.state.game) && pack !== device.state.table.rules.pack;
    ({ pack } = device.state.table.rules);
    if (next !== wanted || language !== spoken() || changesHands || changesPack) {
      language = spoken();
      if (next === "join" || changesHands) closeDialogs();
      wanted = next;
      screen = undefined;
      const [, made] = await Promise.all([next !== "join" && loadTable(), SCREENS[next](device)]);
      if (wanted !== next || !device.watchers.size) return;
      screen = made;
      showScreen(screen.element);
      if (next === "join") import("./lobby/lobby.js");
      if (!isTv) loadPlay();
    }
    screen?.update(happened);
    // After the screen, so that a first card does not wait for it.
    if (screen && next !== "join" && recall("voice")) import("./widgets/voice.js");
    if (screen && next !== "join" && device.state.cup && device.state.game)
      showSign(device, screen.element);
  };
}

/** Undoes what a table's screens do to the page as a whole. */
export function leaveScreens() {
  stayAwake(false);
  showClaims();
  beckon();
}
