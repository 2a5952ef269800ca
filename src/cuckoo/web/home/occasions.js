// A new table's rules, chosen by what kind of evening it is. The lobby has all the others.

import { button, h, stylesheet } from "../shared/dom.js";
import { recall } from "../shared/storage.js";
import { loadWords, say, text } from "../shared/words.js";
import { openDialog } from "../widgets/dialog.js";
import { form, picture, sign } from "../widgets/forms.js";

/** @import {Child} from "../shared/dom.js" */
/** `own` is the rules that this phone was sent, or last hosted.
 * @typedef {keyof typeof RULES | "packs" | "own"} Occasion */

/** Each opens the rules of its own name, and "Party" is `drinking` without the drinks. */
const RULES = {
  party: { preset: "drinking", settings: { sips: "off", block_sip: false } },
  family: { preset: "family" },
  drinking: { preset: "drinking" },
};
const PACKS = /** @type {const} */ (["cucco", "gnav", "kille"]);

export const loadDoor = () => Promise.all([loadWords("door"), stylesheet("home/door")]);

const ownName = () => text(recall("sent_rules.1") ? "door.sent" : "door.last");

/** With no preset, main.js finds this phone's own rules.
 * @type {(occasion: Exclude<Occasion, "packs">) => Opening} */
export const rulesFor = (occasion) => (occasion === "own" ? {} : RULES[occasion]);

/** @param {(occasion: Occasion) => unknown} choose */
export async function askOccasion(choose) {
  await loadDoor();
  const hasOwn = recall("sent_rules.1") || recall("last_rules.1");
  const occasions = /** @type {const} */ (["party", "family", "drinking", "packs"]).map((it) =>
    button(
      `occasion for-${it}`,
      () => choose(it),
      sign(it, say(`door.occasions.${it}.name`), say(`door.occasions.${it}.line`)),
    ),
  );
  const own = hasOwn && button("primary as-before", () => choose("own"), ownName());
  const dialog = await openDialog(text("door.which"), "occasions", own, occasions);
  (own || occasions[0]).focus();
  return dialog;
}

/** Only now are the packs' words and pictures fetched.
 * @param {(rules: Opening) => void} open */
async function packButtons(open) {
  const [{ packFan }] = await Promise.all([import("../art/scenes.js"), loadWords("rules")]);
  return PACKS.map((preset) =>
    button(
      "door",
      () => open({ preset }),
      h("span", "picture", packFan(preset)),
      h(
        "span",
        "",
        h("strong", "", say(`rules.presets.${preset}.label`)),
        " ",
        h("small", "", say(`rules.presets.${preset}.about`)),
      ),
    ),
  );
}

/** Asks who is playing. Each of the old packs is a way to answer, so they take no extra tap.
 * @param {Occasion} occasion
 * @param {Child} fields
 * @param {Child} label For the button that opens the table.
 * @param {(rules: Opening) => void} open */
export async function askWho(occasion, fields, label, open) {
  const ways = occasion === "packs" ? await packButtons(open) : [h("button", "primary big", label)];
  const submit = () => (occasion === "packs" ? ways[0].focus() : open(rulesFor(occasion)));
  const title = occasion === "own" ? ownName() : text(`door.occasions.${occasion}.name`);
  const scene = occasion !== "own" && occasion !== "packs" && picture(occasion);
  await openDialog(
    title,
    `chosen-occasion for-${occasion}`,
    scene,
    form("stack", submit, fields, ways),
  );
  return ways[0];
}
