// What nearly every screen has.

import { icon } from "../art/icons.js";
import { h } from "../dom.js";
import { say, text } from "../words.js";

/** The menu itself is fetched when it is first opened.
 * @param {import("../party.js").Party} party */
export function menuButton(party) {
  const onclick = async () => (await import("../dialogs/menu.js")).openMenu(party);
  const attributes = { class: "quiet menu", "aria-label": text("menu.title"), onclick };
  return h("button", attributes, icon("menu"));
}

/** The game in three lines. */
export const howToPlay = () =>
  h(
    "ol",
    "primer",
    ["deal", "turn", "lose"].map((line) => h("li", "", say(`primer.${line}`))),
  );
