// Reads a table's screens aloud. It says what a screen reader is told, so a screen needs no code
// for it: live regions, and each new heading with the paragraphs after it. `data-aloud` adds to
// that, and nothing inside `data-unspoken`, such as a hidden card, is ever read.

import { here } from "../shared/place.js";
import { recall, remember } from "../shared/storage.js";
import { loadWords, text } from "../shared/words.js";
import { hush, localVoice, moveOn, utter, whenVoicesChange } from "./speech.js";

const URGENT = "[aria-live=assertive]";
const LIVE = `${URGENT}, [aria-live=polite], [role=status], [role=alert]`;
const SILENT = "[data-unspoken], [aria-hidden=true], [hidden]";
const SENTENCES = "h1, h2, p, li, button";

export const isOn = () => Boolean(recall("voice") && !recall("muted") && localVoice());

/** What a switch needs. @param {() => void} changed Called if `isOffered` may have changed. */
export async function voiceSwitch(changed) {
  await loadWords("voice");
  // A page shows one switch at a time.
  whenVoicesChange.clear();
  whenVoicesChange.add(changed);
  return { isOffered: () => Boolean(localVoice()), isOn, turn };
}

/** @param {boolean} on */
function turn(on) {
  remember("voice", on ? "on" : "");
  hush();
  if (!on) return;
  remember("muted", "");
  utter({ words: text("voice.on") });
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

/** @type {(element: Element) => Element[]} */
function withParagraphs(element) {
  const next = element.nextElementSibling;
  return [element, ...(next?.matches("p") ? withParagraphs(next) : [])];
}

/** @param {MutationRecord[]} changes */
function read(changes) {
  if (!isOn() || document.hidden || !here().code) return hush();
  const all = new Set(changes.flatMap(({ addedNodes }) => [...addedNodes]));
  /** @type {(node: Node | null) => boolean} */
  const isNew = (node) => node !== null && (all.has(node) || isNew(node.parentNode));
  const added = [...all].filter(
    (node) => node.isConnected && !isNew(node.parentNode) && !isInside(node, SILENT),
  );
  /** @param {string} selector */
  const within = (selector) => added.filter((node) => isInside(node, selector));
  const headings = [...document.querySelectorAll("main h1:not(.status)")].filter(isNew);
  const urgent = within(URGENT);
  const told = [...urgent, ...headings.flatMap(withParagraphs), ...within(LIVE)];
  const nodes = [...new Set([...told, ...within("[data-aloud]")])];
  const words = script(nodes);
  const dialog = document.querySelector("dialog[open]");
  if (urgent.length) hush();
  if (words) utter({ words, holds: () => nodes.some((node) => node.isConnected) });
  else if (dialog && isNew(dialog)) {
    const lines = [...dialog.querySelectorAll("h2, p, li:not(.seat)")];
    const whole = script(lines.filter((line) => !isInside(line, `${SILENT}, li`)));
    hush();
    utter({ words: whole, holds: () => dialog.isConnected, yields: true });
  } else moveOn();
}

new MutationObserver(read).observe(document.body, { childList: true, subtree: true });
document.addEventListener("visibilitychange", hush);
addEventListener("pagehide", hush);
// Safari speaks later only if it has once spoken during a tap.
addEventListener("click", () => isOn() && utter({ words: "" }), { once: true, capture: true });
