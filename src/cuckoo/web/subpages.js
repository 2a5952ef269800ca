// What can follow the "#" in the home page's address: a table's page, a set of rules, their sheet,
// or a page for playing alone.

import { pageWanted } from "./history/visits.js";
import { showScreen } from "./shared/dom.js";
import { subpage } from "./shared/place.js";

/** @import {Enter} from "./shared/place.js" */

/** @type {(enter: Enter, goHome: (problem?: string) => void) => Promise<unknown>} */
export async function showSubpage(enter, goHome) {
  const written = subpage();
  if (written.startsWith("rules")) return (await import("./rules/offer.js")).offerRules(written);
  if (written.startsWith("sheet")) return (await import("./rules/sheet.js")).showSheet(written);
  if (written.startsWith("alone"))
    return (await import("./solo/pages.js")).showAlone(written, enter);
  const code = pageWanted();
  if (!code) return;
  const { page, show } = await (await import("./history/page.js")).tablePage(code, enter, goHome);
  if (subpage() !== written) return;
  showScreen(page);
  await show();
}
