// Building and refreshing elements. Strings always become text, never markup.

import { inSite } from "./place.js";

/** @typedef {Node | string | false | null | undefined | Child[]} Child */

/** @type {(children: Child) => (Node | string)[]} */
const nodes = (child) => (Array.isArray(child) ? child.flatMap(nodes) : child ? [child] : []);

/** @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Record<string, unknown>} [attributes] A string is the class.
 * @param {Child[]} children */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  const all = typeof attributes === "string" ? { class: attributes } : attributes;
  for (const [name, value] of Object.entries(all)) {
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else if (value || value === 0) element.setAttribute(name, value === true ? "" : `${value}`);
  }
  element.append(...nodes(children));
  return element;
}

/** @type {(className: string, onclick: () => unknown, ...label: Child[]) => HTMLButtonElement} */
export const button = (className, onclick, ...label) =>
  h("button", { type: "button", class: className, onclick }, label);

/** A screen reader says the label, and nothing of the content.
 * @type {(className: string, label: string, ...content: Child[]) => HTMLElement} */
export const image = (className, label, ...content) =>
  h("span", { class: className, role: "img", "aria-label": label }, content);

/** Each as an item of a list. @param {Child[]} lines */
export const items = (lines) => lines.map((line) => h("li", "", line));

/** @type {(element: HTMLElement, values: Record<string, string | number>) => void} */
export const style = (element, values) => {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(name, `${value}`);
};

/** @type {(element: Element, classes: Record<string, unknown>) => void} */
export const mark = (element, classes) => {
  for (const [name, on] of Object.entries(classes)) element.classList.toggle(name, Boolean(on));
};

/** Whether the player has asked for no animation. */
export const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Whether the page is on an iPhone's or an iPad's home screen. A Mac's Dock has no touches. */
export const isIosApp = () =>
  "standalone" in navigator && Boolean(navigator.standalone) && navigator.maxTouchPoints > 0;

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/** Rebuilds an element's children only if `inputs` changed, so that taps and focus survive
 * other messages. A focused control with an id keeps the focus even then.
 * @param {Element} element
 * @param {unknown} inputs
 * @param {() => Child} build */
export function redraw(element, inputs, build) {
  const key = JSON.stringify([inputs, document.documentElement.lang]);
  if (drawnFrom.get(element) === key) return false;
  drawnFrom.set(element, key);
  const focused = element.contains(document.activeElement) && document.activeElement?.id;
  element.replaceChildren(...nodes(build()));
  if (focused) document.getElementById(focused)?.focus();
  return true;
}

/** @type {(box: Element) => boolean} */
export const isOverfull = (box) => box.scrollHeight > box.clientHeight + 1;

/** Shrinks text, through --fit, until it is inside its box. Names break only as a last resort.
 * @param {HTMLElement} box
 * @param {number} [step] Each try costs a layout, so fine steps are for still screens. */
export function fit(box, step = 0.9) {
  for (let scale = 1; scale > 0.4; scale *= step) {
    style(box, { "--fit": scale, "--names": scale > 0.7 ? "nowrap" : "normal" });
    if (!isOverfull(box) && box.scrollWidth <= box.clientWidth + 1) return;
  }
}

/** @type {WeakMap<Element, string>} */
const fittedTo = new WeakMap();

/** As `fit`, but only if the box has another size or other words than last time.
 * @param {HTMLElement} box */
export function keepFitted(box) {
  // Turning a phone may change the size of the text, though not of its box. So may a new font.
  const look = `${innerWidth} ${document.fonts.size} ${box.className}`;
  const state = () => `${look} ${box.clientWidth} ${box.clientHeight} ${box.textContent}`;
  if (fittedTo.get(box) === state()) return;
  fit(box);
  fittedTo.set(box, state());
}

/** Puts a screen on the page. @param {HTMLElement} main */
export function showScreen(main) {
  document.body.className = "";
  const old = document.querySelector("main");
  old?.replaceWith(main);
  if (!old || old !== redrawn) return scrollTo(0, 0);
  const entries = old.querySelectorAll("input");
  for (const [i, input] of [...main.querySelectorAll("input")].entries()) {
    input.value = entries[i]?.value ?? input.value;
  }
  document.getElementById("language")?.focus();
}

/** @type {HTMLElement | undefined} */
let redrawn;

/** The next screen is this one in another language, so what has been typed stays. */
export function keepEntries() {
  redrawn = document.querySelector("main") ?? undefined;
}

/** Returns whether any was open. */
export function closeDialogs() {
  const open = [...document.querySelectorAll("dialog")].filter((dialog) => dialog.open);
  for (const dialog of open) dialog.close();
  return open.length > 0;
}

/** A passing message at the top of the page, or of the dialog that covers it.
 * @param {Child} message */
export function notify(message, time = 3500) {
  const note = h("p", "", message);
  const notice =
    document.querySelector("dialog[open] .notice") ?? document.getElementById("notice");
  notice?.replaceChildren(note);
  setTimeout(() => note.remove(), time);
  return note;
}

/** The last is repeated. */
const WAITS_TO_RETRY = [300, 1500, 2000];

/** Each hears of a download that has kept the player waiting.
 * @type {Set<(download: Promise<unknown>) => void>} */
export const whenOverdue = new Set();

/** Asks for a download until it comes, unless the server has said no. So whatever waits for one
 * needs no way of its own to try again.
 * @template Found
 * @param {() => Promise<Found>} attempt
 * @returns {Promise<Found>} */
export const persist = (attempt, retries = Infinity, failures = 0) =>
  attempt().catch((error) => {
    if (failures === retries || error.status < 500) throw error;
    const last = WAITS_TO_RETRY.length - 1;
    const wait = new Promise((done) => setTimeout(done, WAITS_TO_RETRY[Math.min(failures, last)]));
    const download = wait.then(() => persist(attempt, retries, failures + 1));
    if (failures === last) for (const tell of whenOverdue) tell(download);
    return download;
  });

/** @type {Record<string, Promise<unknown>>} */
const stylesheets = {};

const sheetLinks = () =>
  [...document.querySelectorAll("link")].filter(({ rel }) => rel === "stylesheet");

/** Another try takes the last one's place, since the order of sheets matters.
 * @param {string} href */
const linkSheet = (href) =>
  new Promise((onload, onerror) => {
    const link = h("link", { rel: "stylesheet", href, onload, onerror });
    const failed = sheetLinks().find((each) => each.href === href);
    if (failed) failed.replaceWith(link);
    else document.head.append(link);
  });

/** Loads styles that the home page and the join form do not need.
 * @param {string} name Its folder and its own name, with no ending. */
export const stylesheet = (name) =>
  (stylesheets[name] ??= persist(() => linkSheet(inSite(`static/${name}.css`))));

/** A sheet that failed is missing, empty or unreadable, as the browser pleases.
 * @param {HTMLLinkElement} link */
function isLost({ sheet }) {
  try {
    return !sheet?.cssRules.length;
  } catch {
    return true;
  }
}

/** The sheets that index.html names have come or failed before any module runs. */
export const firstStylesheets = () =>
  Promise.all(sheetLinks().map((link) => isLost(link) && persist(() => linkSheet(link.href))));
