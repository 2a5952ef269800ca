// Reads a table's screens aloud. It says what a screen reader is told, so a screen needs no code
// for it: live regions, and each new heading with the paragraphs beside it. `data-aloud` adds to
// that, and nothing inside `data-unspoken`, such as a hidden card, is ever read.

import { here } from "../shared/place.js";
import { recall, remember } from "../shared/storage.js";
import { loadWords, text } from "../shared/words.js";
import { hush, localVoice, moveOn, utter, whenVoicesChange } from "./speech.js";

const URGENT = "[aria-live=assertive]";
const MOVES = ".actions[data-aloud]";
const HEADING = "main h1:not(.status)";
/** In the order that they are read. */
const PARTS = [
  URGENT,
  `${HEADING}, ${HEADING} ~ p`,
  "[aria-live=polite], [role=status], [role=alert]",
  "[data-aloud]",
];
const SILENT = "[data-unspoken], [aria-hidden=true], [hidden]";
const SENTENCES = "h1, h2, p, li, button, b";

let hasBegun = false;
/** A page shows one switch at a time. */
let showSwitch = () => {};

const isOn = () => Boolean(recall("voice") && !recall("muted") && localVoice());
const mayRead = () => isOn() && !document.hidden && Boolean(here().code);

/** What a switch needs. @param {() => void} changed Called if `isOffered` may have changed. */
export async function voiceSwitch(changed) {
  await loadWords("voice");
  showSwitch = changed;
  return { isOffered: () => Boolean(localVoice()), isOn, turn };
}

/** @param {boolean} on */
function turn(on) {
  remember("voice", on ? "on" : "");
  hush();
  if (!on) return;
  remember("muted", "");
  utter({ words: text("voice.on") });
  readScreen();
}

/** @type {(node: Node) => string} */
function wordsIn(node) {
  if (!(node instanceof Element)) return node.textContent ?? "";
  if (node.matches(SILENT)) return "";
  if (node.matches("[role=img], svg")) return ` ${node.getAttribute("aria-label") ?? ""} `;
  const words = [...node.childNodes].map(wordsIn).join("");
  return node.matches(SENTENCES) ? `\n${words}\n` : words;
}

/** An engine pauses only at a stop. @param {Node[]} nodes */
const script = (nodes) =>
  nodes
    .map(wordsIn)
    .join("")
    .split("\n")
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter(Boolean)
    .map((line) => (/[.!?…:]$/.test(line) ? line : `${line}.`))
    .join(" ");

/** @type {(node: Node, selector: string) => boolean} */
const isInside = ({ parentElement }, selector) => Boolean(parentElement?.closest(selector));

/** What there is to read in some new nodes. @type {(added: Node[], parts?: string[]) => Node[]} */
function toRead(added, parts = PARTS) {
  /** @type {(node: Node, part: string) => Node[]} */
  const find = (node, part) => {
    if (!(node instanceof Element)) return isInside(node, part) ? [node] : [];
    return node.closest(part) ? [node] : [...node.querySelectorAll(part)];
  };
  const found = parts.flatMap((part) => added.flatMap((node) => find(node, part)));
  return [...new Set(found)].filter((node) => !isInside(node, SILENT));
}

/** @param {Node[]} added */
function read(added) {
  const nodes = toRead(added);
  const words = script(nodes);
  const heading = nodes.find((node) => node instanceof Element && node.matches(HEADING));
  const holds = () => (heading ? [heading] : nodes).some((node) => node.isConnected);
  if (words) utter({ words, holds, manner: heading && "insists" });
  else moveOn();
}

function readScreen() {
  hasBegun = mayRead();
  if (hasBegun) read([document.body]);
}

/** @param {HTMLDialogElement} dialog */
function readDialog(dialog) {
  const lines = [...dialog.querySelectorAll("h2, p, li:not(.seat)")];
  const words = script(lines.filter((line) => !isInside(line, `${SILENT}, li`)));
  hush();
  utter({ words, holds: () => dialog.isConnected, manner: "yields" });
}

/** @param {MutationRecord[]} changes */
function follow(changes) {
  if (!mayRead()) return hush();
  const all = new Set(changes.flatMap(({ addedNodes }) => [...addedNodes]));
  /** @type {(node: Node | null) => boolean} */
  const isNew = (node) => node !== null && (all.has(node) || isNew(node.parentNode));
  const added = [...all].filter((node) => node.isConnected && !isNew(node.parentNode));
  const dialog = added.find((node) => node instanceof HTMLDialogElement);
  if (dialog) readDialog(dialog);
  const rest = added.filter((node) => node !== dialog);
  if (!script(toRead(added, [URGENT]))) return read(rest);
  hush();
  // The buttons may have come first, and have just been cut short.
  const moves = document.querySelectorAll(MOVES);
  read([...rest.filter((node) => !isInside(node, MOVES)), ...moves]);
}

new MutationObserver(follow).observe(document.body, { childList: true, subtree: true });
// The screen may have come before this module did, or before the voices.
readScreen();
whenVoicesChange.add(() => {
  showSwitch();
  if (!hasBegun) readScreen();
});
document.addEventListener("visibilitychange", hush);
addEventListener("pagehide", hush);
// Safari speaks later only if it has once spoken during a tap.
addEventListener("click", () => isOn() && utter({ words: "" }), { once: true, capture: true });
