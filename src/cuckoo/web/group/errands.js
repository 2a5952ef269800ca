// What can follow the "#" in the home page's address: a table's page, a set of rules, or a page
// for playing alone.

import { showScreen } from "../dom.js";
import { errand } from "../place.js";
import { pageWanted } from "./visits.js";

/** @import {Entrance} from "../main.js" */

/** @type {(enter: (entrance: Entrance) => void, goHome: (problem?: string) => void) => Promise<void>} */
export async function runErrand(enter, goHome) {
  const written = errand();
  if (written.startsWith("rules")) return (await import("../dialogs/offer.js")).offerRules(written);
  if (written.startsWith("alone"))
    return (await import("../solo/pages.js")).showAlone(written, enter);
  const code = pageWanted();
  if (!code) return;
  const { page, show } = await (await import("./page.js")).tablePage(code, enter, goHome);
  if (errand() !== written) return;
  showScreen(page);
  await show();
}
