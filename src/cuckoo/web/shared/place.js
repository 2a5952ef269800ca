// Where this page is, and how to go elsewhere. No other module reads or writes the address bar.
// Every address is relative to the site's root, so the same files work under any path.

import { recall, remember } from "./storage.js";

/** Home has no code.
 * @typedef {{code?: string, key?: string, watching?: boolean, unknown?: boolean}} Place */
/** @typedef {object} Wishes
 * @property {Opening} [opening]
 * @property {Opening} [fallback] For when the remembered rules in `opening` seat too few.
 * @property {string} [name] To join under.
 * @property {(refusal: Refusal) => string} [explain] Words a refusal for the form that asked. */
/** @typedef {Place & Wishes} Entrance */
/** @typedef {(entrance: Entrance) => void} Enter */

const ROOT = new URL("../..", import.meta.url);

/** For a cookie that is this site's alone. */
export const ROOT_PATH = ROOT.pathname;

/** @type {Place} */
export const HOME = {};
/** Where a TV chooses its table. @type {Place} */
export const TV_HOME = { watching: true };

/** No code has a vowel, and a link picks up the punctuation of the sentence around it. */
const OWN_PATH = /^\W*([b-df-hj-np-tv-z]{4,6})?\W*(tv)?\W*$/i;
/** A link's host and its query, and a host's name on its own. */
const NO_CODE = /\w+:\/\/[^/\s]*|\?\w+=\S*|[a-z\d-]+(?:\.[a-z\d-]+)+/g;
/** A word that may be a code, whole or spelt out, and what is before it. It is not a folder. */
const MAYBE_CODE = new RegExp(
  "([^\\p{L}\\d])(@{4,6}|@@(?:[ -]@@){1,2}|@(?:[ -]@){3,5})(?![\\p{L}\\d]|/\\w{3})".replace(
    /@/g,
    "[b-df-hj-np-tv-xz]",
  ),
  "giu",
);
/** What a screen shows in place of a code that it hides. No table has it: see hall/codes.py. */
const MASK = "XXXX";

/** The code in whatever was typed or pasted: "KT RW", "Table KTRW" or a message with the link.
 * Words such as "tmrw" could be codes too, so it counts for one that it ends a link, or is in
 * capitals. Between equals there is no guessing.
 * @param {string} typed */
export function codeIn(typed) {
  const plain = typed.normalize("NFKC");
  const squash = (/** @type {string} */ words) => words.toUpperCase().replace(/[^\p{L}\d]/gu, "");
  const found = [...` ${plain.replace(NO_CODE, " ")}`.matchAll(MAYBE_CODE)];
  if (!found.length) return plain.includes("/") ? "" : squash(plain);
  const odds = found.map(([, before, word]) => +(before === "/") + +(word === word.toUpperCase()));
  const best = found.filter((_, i) => odds[i] === Math.max(...odds));
  const [code, rival] = new Set(best.map(([, , word]) => squash(word)));
  return rival ? "" : code;
}

/** Whether this browser keeps a table's code and key off its screen. @param {string} [code] */
export const isHidden = (code) => Boolean(recall(`hidden.${code}`));

/** @param {string} [code] */
export const shownCode = (code = "") => (isHidden(code) ? MASK : code);

/** The key in a table's link. It is after the "#", so no server, log or Referer ever gets it.
 * @param {string} link */
const keyIn = (link) => /#key=([\da-f]{24})/i.exec(link)?.[1].toLowerCase();

/** @param {string} typed */
export const placeIn = (typed) => ({ code: codeIn(typed), key: keyIn(typed) });

/** @type {(key: string | undefined) => string} */
export const keyPart = (key) => (key ? `#key=${key}` : "");

/** @param {string} path */
export const inSite = (path) => new URL(path, ROOT).href;

/** @param {Place} place */
export const linkTo = ({ code, watching }) =>
  inSite([code, watching && "tv"].filter(Boolean).join("/"));

/** @returns {Place} */
export function here() {
  const path = location.pathname.slice(ROOT.pathname.length);
  const [isOwn, code = "", tv] = OWN_PATH.exec(` ${path}`.replace(/%[\da-f]{2}/gi, " ")) ?? [];
  // Each step in the history knows its own table. A bookmark does not, and means the latest.
  const latest = recall(tv ? "watched" : "table");
  const meant = (code === MASK && (history.state?.code ?? (isHidden(latest) && latest))) || code;
  return { code: meant, key: keyIn(location.hash), watching: Boolean(tv), unknown: !isOwn };
}

/** What the home page's address asks for after its "#", or "". */
export const subpage = () =>
  /^#(rules|sheet|table|alone)\W/.test(location.hash) ? location.hash.slice(1) : "";

/** @param {string} wanted
 * @param {string} [address] Where other phones reach the server, if the link is for them. */
export const subpageLink = (wanted, address) => `${address ? `${address}/` : ROOT}#${wanted}`;

/** For a subpage that has changed what it shows. @param {string} wanted */
export const renameSubpage = (wanted) =>
  history.replaceState(history.state, "", `${location.pathname}${location.search}#${wanted}`);

/** Unless the address has moved on from it. */
export function dropSubpage(done = subpage()) {
  if (done !== subpage()) return;
  history.replaceState(beneath ? { beneath } : null, "", location.pathname + location.search);
}

/** Notes the subpage that this one was reached from, unless Back or a reload has led here.
 * @param {string} [cameFrom] */
export const noteWayBack = (cameFrom) => history.state || history.replaceState({ cameFrom }, "");

/** Goes back if that leads to this subpage, and says whether it did. @param {string} wanted */
export function retrace(wanted) {
  const isBehind = history.state?.cameFrom === wanted;
  if (isBehind) history.back();
  return isBehind;
}

let shown = "";

/** It leaves the address bar at once: the operator's screen is often the TV. */
function keepOperatorsSecret() {
  const [, secret] = /^#operator=(\w+)/.exec(location.hash) ?? [];
  if (!secret) return;
  remember("operator", secret);
  history.replaceState(history.state, "", location.pathname + location.search);
}

/** Calls `show` now, and whenever Back or Forward leads to another place.
 * @param {(place: Place) => void} show */
export function followAddressBar(show) {
  followHistory(() => {
    keepOperatorsSecret();
    const place = here();
    const { code, key } = place;
    const isSameTable = linkTo(place) === shown && code;
    if (isSameTable && (!key || key === recall(`key.${code}`))) return;
    shown = place.unknown ? "" : linkTo(place);
    show(place);
  });
}

/** Names a place that is already on the screen. Back from a table leads home, if home led to it.
 * With the key, a bookmark or an open tab leads back in even after the browser has forgotten it.
 * @param {Place} place */
export function arriveAt(place) {
  const { code, key, watching } = place;
  const hash = watching || isHidden(code) ? "" : keyPart(key);
  const address = linkTo({ code: shownCode(code), watching }) + hash;
  if (linkTo(place) !== shown) stepTo(address, Boolean(shown) && !here().code, code);
  else if (code && (address !== location.href || code !== history.state?.code)) {
    rename(address, code);
  }
  shown = linkTo(place);
}

/** To catch Back, a spare step is put in the history. While the page is on one, this is the
 * address of the step beneath it. @type {string | undefined} */
let beneath;
/** Closes what Back was caught for, and says whether it was still open. */
let undo = () => false;
/** What the page is on its way to the step beneath for. @type {(() => void) | undefined} */
let errand;

/** @param {string} address
 * @param {boolean} isKept Whether Back is to lead to the present place.
 * @param {string} [code] The table's, which the address may hide. */
export function stepTo(address, isKept, code) {
  history[isKept && !beneath ? "pushState" : "replaceState"](code ? { code } : null, "", address);
  beneath = undefined;
}

/** Changes a table's address, on the step beneath a spare one too, where Back would show it.
 * @type {(address: string, code: string) => void} */
function rename(address, code) {
  const write = () => history.replaceState({ ...history.state, code }, "", address);
  write();
  if (!beneath) return;
  if (!errand) history.back();
  errand = () => {
    write();
    catchBack(undo);
  };
}

/** Calls `show` now and at each step in the history, except for a Back that was caught.
 * @param {() => void} show */
export function followHistory(show) {
  const look = () => {
    // A link to the same address makes a new step, which has no state.
    const isCaught = location.href === beneath && history.state && !history.state.beneath;
    const due = errand;
    [beneath, errand] = [history.state?.beneath, undefined];
    if (due) due();
    else if (!isCaught) show();
    else if (!undo()) history.back();
  };
  addEventListener("popstate", look);
  look();
}

/** Makes the next Back call `close`, and leave the page only if that had nothing to close.
 * @param {() => boolean} close */
export function catchBack(close) {
  if (!beneath) {
    beneath = location.href;
    history.replaceState({ ...history.state }, "");
    history.pushState({ ...history.state, beneath }, "");
  }
  undo = close;
}

/** @param {Place} place */
export const goTo = (place) => location.assign(linkTo(place));

export const reload = () => location.reload();
