// Rules that have come by a link. Nothing is kept until they have been seen and accepted.

import { button, h, notify, redraw } from "../shared/dom.js";
import { fetchJson } from "../shared/link.js";
import { dropSubpage, subpageLink } from "../shared/place.js";
import { loadWords, named, put, say, text } from "../shared/words.js";
import { openDialog } from "../widgets/dialog.js";
import { checkbox } from "../widgets/switches.js";
import { ownRules } from "./in-words.js";
import {
  asPlayed,
  basicRules,
  cardsUnder,
  hasDrinks,
  keepSet,
  keptAs,
  noteSips,
  useNext,
  withDrinks,
} from "./rule-sets.js";
import { readSet, writeSet } from "./rules-link.js";

/** @type {(rules: Rules, catalogue: Catalogue) => import("../shared/dom.js").Child} */
function differences(rules, catalogue) {
  const basic = basicRules(catalogue);
  const lines = catalogue.settings
    .filter(({ name, drinks }) => rules[name] !== basic[name] && (!drinks || hasDrinks(rules)))
    .map(({ name, values }) => {
      const form = values ? `values.${rules[name]}` : "amount";
      const blanks = { ...cardsUnder(rules, catalogue), count: Number(rules[name]) };
      return h("li", "", put({ key: `rules.settings.${name}.${form}.says`, blanks }));
    });
  const lead = lines.length ? "choosing.link.differences" : "choosing.link.basic";
  return [h("p", "outlook", say(lead)), h("ul", "", lines)];
}

/** @param {string} written */
export async function offerRules(written) {
  /** @type {[Catalogue, ...unknown[]]} */
  const [catalogue] = await Promise.all([
    fetchJson("catalogue.json"),
    loadWords("rules"),
    loadWords("group"),
    loadWords("sheet"),
  ]);
  const sent = readSet(written, catalogue);
  if (!sent) {
    dropSubpage(written);
    return notify(say("choosing.link.unreadable"), 8000);
  }
  const { set, isWhole } = sent;
  const name = set.rules_name;
  const rules = h("div", "stack");
  const drinks = h("div");
  let settings = set.settings;

  /** @param {boolean} on */
  function showWithDrinks(on) {
    settings = withDrinks(set.settings, on, catalogue);
    const href = subpageLink(`sheet=${writeSet({ ...set, settings }, catalogue)}`);
    redraw(rules, on, () => [
      ownRules(set),
      differences(asPlayed(settings, catalogue), catalogue),
      h("a", { class: "button", href }, say("sheet.open")),
    ]);
    redraw(drinks, on, () => [
      checkbox("choosing.drinking", on, showWithDrinks),
      h("small", "", say("choosing.link.has_drinks")),
    ]);
  }

  function accept() {
    // They keep the sender's sips, for an evening when the switch is on.
    noteSips(set);
    const isStored = [useNext({ ...set, settings }), !name || keepSet(set, catalogue)];
    dialog.close();
    notify(say(isStored.every(Boolean) ? "choosing.link.accepted" : "choosing.not_stored"), 6000);
  }

  showWithDrinks(false);
  const isReplacing = keptAs(name, catalogue);
  const dialog = await openDialog(
    text("choosing.link.title"),
    "",
    !isWhole && h("p", "problem", say("choosing.link.damaged")),
    name && h("h3", "", named({ name })),
    hasDrinks(set.settings) && drinks,
    rules,
    isReplacing && h("small", "", say("choosing.own.replaces", { name: named({ name }) })),
  );
  dialog.append(
    h(
      "div",
      "pairs dialog-foot",
      button("", () => dialog.close(), say("choosing.link.decline")),
      button("primary", accept, say("choosing.link.accept")),
    ),
  );
  dialog.addEventListener("close", () => dropSubpage(written));
}
