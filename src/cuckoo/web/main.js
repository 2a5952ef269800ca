// The address bar chooses between home and a table.
// A guest waits for all that is imported here. index.html lists it, so that it comes at once.

import { leaveScreens, loadPlay, loadTable, screenFor, screensFor } from "./screens.js";
import { Device, wantsPassword } from "./shared/device.js";
import {
  button,
  closeDialogs,
  firstStylesheets,
  h,
  keepEntries,
  notify,
  persist,
  redraw,
  showScreen,
  whenOverdue,
} from "./shared/dom.js";
import { fetchFile, fetchJson, hasServer } from "./shared/link.js";
import {
  arriveAt,
  followAddressBar,
  HOME,
  here,
  isHidden,
  reload,
  shownCode,
  subpage,
  TV_HOME,
} from "./shared/place.js";
import { recall, recallData, remember, rememberData } from "./shared/storage.js";
import { guardTaps } from "./shared/taps.js";
import { listeners, loadWords, put, putText, say, text } from "./shared/words.js";

/** @import {Happened} from "./shared/device.js" */
/** @import {Entrance, Place} from "./shared/place.js" */

const TIME_TO_CHANGE_TABLES = 8000;
const TIME_TO_DECIDE = 10_000;
const UNTIL_IT_COMES = 2 ** 31 - 1;
const RELOADS_COUNT_FOR = 120_000;
const PLAYED = ".hand:not([hidden]) .card, .cover, .ending, .cup-page";

/** A socket can be opening before this, but nothing can be shown: unstyled, a card is face up. */
const ready = Promise.all([import("./home/home.js"), loadWords(), firstStylesheets()]);
/** @type {Device | undefined} */
let current;
let willReload = false;

/** The display face comes after all that a first card needs. */
const letter = () => import("./shared/lettering.js").catch(() => {});

/** @param {Place} place */
function entitle({ code }) {
  document.title = code ? text("title_at", { code: shownCode(code) }) : text("title");
}

/** @param {Place} place
 * @param {string} [look] The class of the whole page. */
function settleAt(place, look = "") {
  closeDialogs();
  entitle(place);
  document.documentElement.className = look;
  if (place.watching) import("./shared/tv-remote.js");
  arriveAt(place);
}

function leave() {
  current?.close();
  current = undefined;
  leaveScreens();
  showLink(true);
}

/** @param {string} [problem] */
async function goHome(problem) {
  const [{ home }] = await ready;
  leave();
  settleAt(HOME, "front");
  const [wanted, before] = [subpage(), document.querySelector("main")];
  const showHome = () => showFrontPage(home(enter, problem));
  // Rules are offered over the home page. Any other subpage takes its place, unless it fails.
  if (!wanted || wanted.startsWith("rules")) showHome();
  if (!wanted) return;
  letter();
  await Promise.all([import("./subpages.js"), loadTable()])
    .then(([{ showSubpage }]) => showSubpage(enter, goHome))
    .finally(() => before?.isConnected && subpage() === wanted && showHome());
}

/** @param {string} [problem] */
async function goToTvHome(problem) {
  leave();
  settleAt(TV_HOME, "tv front");
  showFrontPage(await (await import("./home/tv-home.js")).tvHome(enter, problem));
}

/** The likeliest choice has the focus, for a remote's OK. @param {HTMLElement} page */
function showFrontPage(page) {
  showScreen(page);
  /** @type {HTMLElement | null} */ (page.querySelector(".first"))?.focus();
  loadPlay().then(letter);
}

/** @param {Entrance} entrance */
async function enter(entrance) {
  const { code, opening } = entrance;
  const hasOwnRules = recall("sent_rules.1") || recall("last_rules.1");
  if (opening?.practice && recall("unfinished")) {
    await (await import("./solo/unfinished.js")).askBeforeReplacing(entrance, enter);
  } else if (
    opening?.names &&
    !(opening.practice || opening.settings || opening.preset) &&
    hasOwnRules
  ) {
    const { lastSet, sentSet } = await import("./rules/rule-sets.js");
    const catalogue = await fetchJson("catalogue.json");
    const rules = sentSet(catalogue) ?? lastSet(catalogue);
    sitDown({ ...entrance, opening: { ...opening, ...rules }, fallback: opening });
  } else if (code || opening) sitDown(entrance);
  else if (entrance.watching) goToTvHome();
  else goHome(entrance.unknown ? text("home.no_page") : undefined);
}

/** @param {boolean} online */
function showLink(online) {
  const banner = /** @type {HTMLElement} */ (document.getElementById("offline"));
  const isNew = redraw(banner, online, () => !online && say("offline"));
  // A dialog hides the banner.
  const notice = document.querySelector("dialog[open] .notice");
  if (notice && !online) notify(say("offline"));
  else if (isNew) notice?.replaceChildren();
}

/** The table has refused to open or to be visited.
 * @type {(entrance: Entrance, refusal: Refusal) => Promise<void>} */
async function turnBack(entrance, refusal) {
  leave();
  const { fallback, ...rest } = entrance;
  if (refusal.code === "table_full" && fallback) return sitDown({ ...rest, opening: fallback });
  if (wantsPassword(refusal)) {
    return (await import("./seating/password.js")).askPassword(refusal, () => enter(entrance));
  }
  const problem = entrance.explain?.(refusal) ?? putText(refusal.phrase);
  // A TV that has only the code finds its table again as soon as an evening begins.
  const own = ["table", "unfinished"];
  const forgotten = { no_table: own, deleted: [...own, "watched"] }[refusal.code] ?? [];
  for (const key of forgotten) if (recall(key) === entrance.code) remember(key, "");
  const line = !here().code && [...document.querySelectorAll(".problem")].pop();
  if (line) {
    line.textContent = problem;
    line.scrollIntoView({ block: "nearest" });
  } else if (entrance.watching) await goToTvHome(problem);
  else goHome(problem);
}

/** The last game's pack may no longer be the table's. @param {Update} message */
function fetchPacks({ table, ending }) {
  const packs = [`${table?.rules.pack ?? "standard"}`, ending?.pack ?? "standard"];
  if (packs.every((pack) => pack === "standard")) return;
  return ready.then(async () => {
    const { preparePack } = await import("./table/packs.js");
    await Promise.all(packs.map(preparePack));
  });
}

/** @param {Entrance} entrance */
function sitDown({ code = "", ...wishes }) {
  const { key, opening, watching, name } = wishes;
  // A second tap, before the table that the first one opened has been shown.
  if (opening && JSON.stringify(opening) === JSON.stringify(current?.opening)) return;
  leave();
  const device = new Device(
    { code: code.toUpperCase(), key, opening, watching },
    (refusal, isFinal) => ready.then(() => refused(refusal, isFinal)),
    (online) => ready.then(() => showLink(online)),
    fetchPacks,
  );
  current = device;
  // The likeliest screen has time to come while the socket opens.
  if (code && !watching) code === recall("table") ? loadPlay() : import("./seating/join.js");
  const showTable = screensFor(device);
  let hasArrived = false;
  /** A refusal's notice, which is no longer true once something else has been asked.
   * @type {HTMLElement | undefined} */
  let objection;
  let wasHidden = isHidden(device.code);

  /** @type {(refusal: Refusal, isFinal: boolean) => void} */
  function refused(refusal, isFinal) {
    if (isFinal) turnBack({ ...wishes, code: device.code }, refusal);
    else if (!device.refusal) notify(put(refusal.phrase));
    // The join screen shows an answer to its own question beside the name box.
    else if (screenFor(device) !== "join") {
      objection = h("span", "", put(refusal.phrase));
      notify(objection);
    }
  }

  /** @param {Happened} happened */
  function show(happened) {
    const second = device.packForMove();
    if (second) {
      enter({ code: second });
      return notify(say("split.moved", { code: shownCode(second) }), TIME_TO_CHANGE_TABLES);
    }
    const place = { code: device.code, key: device.state.access.key, watching };
    if (!hasArrived) {
      hasArrived = true;
      settleAt(place, watching ? "tv" : "");
      if (watching) remember("watched", device.code);
      // "Avo" may be last week's "Avó", so the join form gets to ask.
      if (name && !device.seated && !device.lookalikes(name).length) {
        device.send({ type: "join", name });
      }
    }
    if (wasHidden !== isHidden(device.code)) {
      wasHidden = !wasHidden;
      entitle(place);
    }
    arriveAt(place);
    if (!device.refusal) objection?.parentElement?.remove();
    showTable(happened).then(() => (watching || document.querySelector(PLAYED)) && letter());
  }

  ready.then(() => {
    if (current !== device) return;
    device.watchers.add(show);
    if (device.state.table) device.update();
  });
}

/** Draws the screen again in another language. @param {Place} place */
function reword(place) {
  closeDialogs();
  entitle(place);
  keepEntries();
  if (current) current.update();
  else enter(place);
}

/** An installed app has no button of its own to reload with. @param {number} time */
const offerReload = (time) =>
  loadWords().then(
    () => notify([say("not_loaded"), " ", button("secondary", reload, say("reload"))], time),
    () => undefined,
  );

/** A browser never fetches a module again once it has failed, so only a reload mends that, and a
 * TV has nobody to do it. Each of the recent ones doubles the wait for the next. */
function reloadForModule() {
  const isRecent = (/** @type {number} */ at) => Math.abs(Date.now() - at) < RELOADS_COUNT_FOR;
  const recent = [recallData("mended")].flat().filter(isRecent);
  // A seat that cannot be remembered would be lost, and on the site so would an unsaved game.
  if (willReload || !hasServer || !rememberData("mended", [...recent, Date.now()])) return;
  willReload = true;
  // A page that came back without this module could do nothing more for itself.
  const reloadOnceItCan = () => persist(() => fetchFile("static/main.js")).then(reload, () => {});
  setTimeout(reloadOnceItCan, (2 ** recent.length - 1) * 1000);
}

listeners.add(() => reword(here()));
whenOverdue.add(async (download) => {
  const [note] = await Promise.all([offerReload(UNTIL_IT_COMES), download.catch(() => {})]);
  note?.remove();
});
addEventListener("unhandledrejection", ({ reason }) => {
  offerReload(TIME_TO_DECIDE);
  // Each browser has its own words for a failed import, but all have this one.
  if (reason instanceof TypeError && /module/i.test(reason.message)) reloadForModule();
});
// Safari on an iPhone shows a button as pressed only if something listens for touches.
document.addEventListener("touchstart", () => {}, { passive: true });
guardTaps();
if (recall("lettered")) ready.then(letter);
// Another tab may have hidden the code.
for (const change of ["resize", "storage"]) {
  addEventListener(change, () => current?.state.table && current.refresh());
}
followAddressBar((place) => (place.code ? enter(place) : ready.then(() => enter(place))));
