// The table's side of the site. It takes one order at a time, and tells the page nothing that has
// not been stored, unless the player has chosen to go on without.

import { fetchPlaybooks } from "./playbooks.js";
import { NotFetched, startPython } from "./runtime.js";
import { Overtaken, SavedFolder } from "./saved-folder.js";

/** @type {Record<string, Trouble | undefined>} */
const STORAGE_TROUBLES = {
  QuotaExceededError: "full",
  UnknownError: "cut_off",
  VersionError: "unreadable",
};

/** @type {import("./runtime.js").Python} */
let python;
/** site/bridge.py. @type {any} */
let bridge;
/** @type {SavedFolder | undefined} */
let saved;
/** @type {(choice: string) => void} */
let choose = () => {};
let pace = 1;
let base = "";
let isUnsaved = false;
let hasStopped = false;
let alarm = 0;
let work = Promise.resolve();

/** @param {Partial<Standing>} standing */
const report = (standing) => hasStopped || postMessage({ standing });

/** Only a reload starts it again. @param {unknown} error */
function stop(error) {
  /** @type {Trouble} */
  let trouble = "broken";
  if (error instanceof Overtaken) trouble = "elsewhere";
  else if (error instanceof NotFetched) trouble = "not_fetched";
  else if (error instanceof WebAssembly.CompileError || error instanceof SyntaxError)
    trouble = "unfit";
  else console.error(error);
  report({ trouble, cause: causeOf(error) });
  hasStopped = true;
}

/** Of a Python traceback, the last line. @param {any} error */
const causeOf = (error) => `${error?.message ?? error}`.trim().split("\n").pop();

/** @param {() => unknown} job */
function queue(job) {
  work = work
    .then(async () => {
      if (!hasStopped) await job();
    })
    .catch(stop);
}

/** Tries until it works, or until the player would rather play unsaved.
 * @param {() => unknown} attempt
 * @param {Trouble} [trouble] */
async function insist(attempt, trouble = "refused") {
  for (;;) {
    try {
      await attempt();
      if (isUnsaved) report({ isUnsaved: false });
      isUnsaved = false;
      return true;
    } catch (error) {
      if (error instanceof Overtaken) throw error;
      if (isUnsaved) return false;
      const known = error instanceof DOMException && STORAGE_TROUBLES[error.name];
      report({ trouble: known || trouble, cause: causeOf(error) });
      const choice = await new Promise((resolve) => {
        choose = resolve;
      });
      isUnsaved = choice === "unsaved";
      report({ trouble: null, isUnsaved });
      if (isUnsaved) return false;
    }
  }
}

/** Left until a table is wanted, so that a home page or a puzzle takes no game from another tab. */
async function openStore() {
  const kept = new SavedFolder(python.files, "/kept");
  const open = () => {
    bridge = python.Bridge(kept.folder, pace);
  };
  const claim = () => kept.claim(() => stop(new Overtaken()));
  if ((await insist(claim)) && (await insist(open, "unreadable"))) saved = kept;
  else bridge = python.Bridge("/unsaved", pace);
}

/** @param {string} path */
async function read(path) {
  if (path.startsWith("/puzzles/")) return python.readPuzzle(path);
  if (!bridge) await openStore();
  const answer = bridge.read(path);
  const isReview = path.includes("/review");
  return isReview && (await fetchPlaybooks(python, bridge, base)) ? bridge.read(path) : answer;
}

async function deliver() {
  const { post, wait } = JSON.parse(bridge.flush());
  if (saved) await insist(saved.save.bind(saved));
  for (const reply of post) postMessage(reply);
  // Until it comes, the expert and the hints do without, as under rules that nobody has solved.
  fetchPlaybooks(python, bridge, base).catch(stop);
  clearTimeout(alarm);
  if (wait !== null) alarm = setTimeout(queue, Math.ceil(1000 * wait), deliver);
}

/** @param {MessageEvent<Order>} event */
self.onmessage = ({ data: order }) => {
  if ("choice" in order) return choose(order.choice);
  queue(async () => {
    if ("build" in order) {
      pace = order.build.pace;
      base = order.base;
      python = await startPython(order.build, order.base, (arrived) => report({ arrived }));
      return report({ isReady: true });
    }
    const { line } = order;
    if ("path" in order) return postMessage({ line, ...JSON.parse(await read(order.path)) });
    if (!bridge) await openStore();
    if (order.message) bridge.hear(line, order.message);
    else bridge.hang_up(line);
    await deliver();
  });
};
