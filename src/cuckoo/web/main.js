// The address bar chooses between home and a table; the table's state chooses its screen.

import { notify, redraw, showScreen } from "./dom.js";
import { Party } from "./party.js";
import { named } from "./people.js";
import { home, join } from "./screens/home.js";
import { play } from "./screens/play.js";
import { play as sound } from "./sound.js";
import { recall, remember } from "./storage.js";
import { loadWords, say, text } from "./words.js";

/** @import {Happened} from "./party.js" */
/** @typedef {{element: HTMLElement, update: (happened: Happened) => void}} Screen */
/** @typedef {{code?: string, opening?: object, watching?: boolean, name?: string}} Way */

/** @type {Record<string, (party: Party) => Screen | Promise<Screen>>} */
const SCREENS = {
  join,
  play,
  lobby: async (party) => (await import("./screens/lobby.js")).lobby(party),
  ending: async (party) => (await import("./screens/ending.js")).ending(party),
  tv: async (party) => (await import("./screens/tv.js")).tv(party),
};
const ANNOUNCED = ["joined", "left", "removed", "host", "stand_in", "seat_given"];

/** @type {Party | undefined} */
let current;
let path = "";
/** A browser never fetches a module again once it has failed, so only a reload mends that. */
let broken = false;

function route() {
  if (location.pathname === path) return;
  path = location.pathname;
  const [code, tv] = decodeURIComponent(path).split("/").slice(1);
  if (code) enter({ code, watching: Boolean(tv) });
  else goHome();
}

/** @param {string} to */
function arriveAt(to) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (to !== path) history[path === "/" ? "pushState" : "replaceState"](null, "", to);
  path = to;
}

function leave() {
  current?.close();
  showLink(true);
}

/** @param {string} [problem] */
function goHome(problem) {
  leave();
  arriveAt("/");
  document.title = text("title");
  document.documentElement.className = "";
  showScreen(home(enter, problem));
}

/** @param {boolean} online */
function showLink(online) {
  if (online && broken) location.reload();
  const banner = /** @type {HTMLElement} */ (document.getElementById("offline"));
  redraw(banner, online, () => !online && say("offline"));
}

/** @param {Way} way */
function enter({ code = "", opening, watching, name }) {
  leave();
  const table = code.replace(/\s/g, "").toUpperCase();
  const party = new Party({ code: table, opening, watching }, refused, showLink);
  current = party;
  let wanted = "";
  /** @type {Screen | undefined} */
  let screen;

  /** @type {(refusal: Refusal, isFinal: boolean) => void} */
  function refused(refusal, isFinal) {
    if (!isFinal) return notify(refusal.text);
    if (refusal.code === "no_table" && recall("table") === table) remember("table", "");
    const problem = path === "/" && [...document.querySelectorAll(".problem")].at(-1);
    if (!problem) return goHome(refusal.text);
    party.close();
    problem.textContent = refusal.text;
  }

  party.watchers.add(async (happened) => {
    if (!wanted) {
      arriveAt(`/${party.code}${watching ? "/tv" : ""}`);
      document.title = text("title_at", { code: party.code });
      document.documentElement.className = watching ? "tv" : "";
      if (name && !party.seated) party.send("join", { name });
    }
    announce(party, happened.news);
    const next = screenFor(party);
    if (next !== wanted) {
      wanted = next;
      screen = undefined;
      const made = await SCREENS[next](party);
      if (wanted !== next || !party.watchers.size) return;
      screen = made;
      showScreen(screen.element);
    }
    screen?.update(happened);
  });
}

/** @param {Party} party */
function screenFor({ state, token, seated }) {
  if (token && !seated) return "join";
  if (state.game) return token ? "play" : "tv";
  return state.ending ? "ending" : "lobby";
}

/** @type {(party: Party, news: News[]) => void} */
function announce(party, news) {
  for (const { kind, player, name = "" } of news) {
    if (kind === "joined" && (!party.token || party.hosting)) sound("join");
    // In the lobby, the ring already shows who has come.
    if (kind === "joined" && (!party.state.game || party.holds(player))) continue;
    if (ANNOUNCED.includes(kind)) notify(say(`news.${kind}`, { name: named({ name }) }));
  }
}

addEventListener("unhandledrejection", () => {
  broken = true;
  notify(say("not_loaded"));
});
// Safari on an iPhone shows a button as pressed only if something listens for touches.
document.addEventListener("touchstart", () => {}, { passive: true });
addEventListener("popstate", route);
addEventListener("resize", () => current?.online && current.refresh());
await loadWords();
route();
