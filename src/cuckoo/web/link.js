// The one seam between the client and its table: messages, and resources by relative path.
// Nothing outside this module and socket.js knows that there is a server behind it.

import { inSite, reload } from "./place.js";
import { openSocket } from "./socket.js";

/** @typedef {object} Listener
 * @property {() => ClientMessage} hello The first message, asked for again after each loss.
 * @property {(update: Update, isFirst: boolean) => void} hear
 * @property {() => void} lost */

/** @typedef {object} Link
 * @property {(message: ClientMessage) => void} send Dropped while the link is down.
 * @property {() => void} close */

/** Whether other phones and a TV can reach the table. On the site (site/link.js) they cannot. */
export const hasServer = true;

/** A page that has outlived an upgrade of its server would mix new modules with its old ones. */
const reloadIfOutdated = () =>
  fetchJson("edition.json").then(
    (edition) => edition === document.documentElement.dataset.edition || reload(),
    () => {},
  );

/** @type {(listener: Listener) => Link} */
export function connect({ hello, hear, lost }) {
  let greetings = 0;
  return openSocket(inSite("ws").replace("http", "ws"), {
    hello() {
      // Never on a page's first connection, so that it cannot reload without end.
      if (greetings++) reloadIfOutdated();
      return hello();
    },
    hear,
    lost,
  });
}

/** @param {string} path */
export async function fetchJson(path) {
  const response = await fetch(inSite(path));
  const { ok, status } = response;
  if (!ok) throw Object.assign(new Error(`${path}: ${status}`), { status });
  return response.json();
}

/** Hands a resource to the player as a file. @param {string} path */
export const download = (path) =>
  Object.assign(document.createElement("a"), { href: inSite(path), download: "" }).click();

/** What an `img` needs to show a resource. @param {string} path */
export const imageSource = (path) => inSite(path);
