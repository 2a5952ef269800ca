// The browser's own speech, a line at a time and never far behind the screen.

import { locale } from "../shared/words.js";

/** @typedef {object} Line
 * @property {string} words
 * @property {() => boolean} [holds] Whether it is still worth saying.
 * @property {"yields" | "insists"} [manner] Either stops as soon as it no longer holds. One that
 * yields also stops for any other line, and one that insists makes the others wait for its end. */

/** After this long, a line cuts short the one before it. Some engines never report an end. */
const LONGEST_WAIT = 2500;

/** @type {SpeechSynthesis | undefined} */
const engine = globalThis.speechSynthesis;
/** @type {(Line & {due: number})[]} */
let waiting = [];
/** Chromium drops the events of an utterance that nothing refers to.
 * @type {Line & {utterance: SpeechSynthesisUtterance} | undefined} */
let current;
let timer = 0;
/** Kept for each language, since an engine may list thousands.
 * @type {Record<string, SpeechSynthesisVoice | undefined>} */
let chosen = {};

/** Each is called when the browser has found its voices, which takes it a while.
 * @type {Set<() => void>} */
export const whenVoicesChange = new Set();

function chooseAgain() {
  chosen = {};
  for (const listener of whenVoicesChange) listener();
}

/** Android writes "nb_NO", and some engines call that language "no". @param {string} tag */
const tidy = (tag) => tag.toLowerCase().replace("_", "-").replace(/^no\b/, "nb");

/** Any other voice could send the players' names to its maker, or would mangle the language.
 * @param {string} wanted */
function choose(wanted) {
  if (!engine) return;
  // Not sooner: listening is enough to start the system's speech service.
  engine.onvoiceschanged = chooseAgain;
  const fitting = engine
    .getVoices()
    .filter((it) => it.localService && tidy(it.lang).split("-")[0] === wanted.split("-")[0]);
  const from = (/** @type {string} */ tag) => fitting.find(({ lang }) => tidy(lang) === tag);
  const usual = fitting.find((voice) => voice.default);
  return usual ?? from(tidy(navigator.language)) ?? from(wanted) ?? fitting[0];
}

export const localVoice = () => (chosen[locale()] ??= choose(tidy(locale())));

function stop() {
  if (!current) return;
  current = undefined;
  engine?.cancel();
}

/** @param {Line} line */
function begin(line) {
  const voice = localVoice();
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(line.words);
  Object.assign(utterance, { voice, lang: voice.lang });
  // A page that nobody has touched yet gets an error, and the line is lost rather than late.
  utterance.onend = utterance.onerror = () => {
    if (current?.utterance !== utterance) return;
    current = undefined;
    moveOn();
  };
  current = { ...line, utterance };
  engine?.speak(utterance);
}

/** Drops whatever no longer holds, and starts the next line if its time has come. */
export function moveOn() {
  clearTimeout(timer);
  waiting = waiting.filter(({ holds }) => holds?.() ?? true);
  const isPressed = current?.manner === "yields" && waiting.length > 0;
  if (isPressed || (current?.manner && !current.holds?.())) stop();
  if (current?.manner === "insists") return;
  if (waiting[0]?.due <= performance.now()) stop();
  const next = !current && waiting.shift();
  if (next) begin(next);
  if (waiting.length) timer = setTimeout(moveOn, waiting[0].due - performance.now());
}

export function hush() {
  waiting = [];
  stop();
}

/** @param {Line} line */
export function utter(line) {
  waiting.push({ ...line, due: performance.now() + LONGEST_WAIT });
  moveOn();
}
