// Any rules on one sheet, to read or to print. A rules link follows "#sheet=" in its address.

import { cardFace, loadPack } from "../art/cards.js";
import { wordmark } from "../art/cuckoo.js";
import { icon } from "../art/icons.js";
import { egg, movePicture } from "../art/pictures.js";
import { scene } from "../art/scenes.js";
import { button, fit, h, items, showScreen, style, stylesheet } from "../shared/dom.js";
import { fetchJson } from "../shared/link.js";
import { renameSubpage, subpage, subpageLink } from "../shared/place.js";
import { loadWords, named, put, ranks, say, text } from "../shared/words.js";
import { problemLine } from "../widgets/forms.js";
import { checkbox } from "../widgets/switches.js";
import { areSameRules, ownRules } from "./in-words.js";
import { asPlayed, hasDrinks, keptSets, presetOf, soundSet, withDrinks } from "./rule-sets.js";
import { readSet, writeSet } from "./rules-link.js";

/** @import {Child} from "../shared/dom.js" */

// Only now is it known which fonts the sheet is set in, and so what size of type fills a page.
addEventListener("beforeprint", () => {
  const sheet = /** @type {HTMLElement | null} */ (document.querySelector(".paper"));
  sheet?.classList.add("printed");
  if (sheet) fit(sheet, 0.97);
});
addEventListener("afterprint", () => document.querySelector(".paper")?.classList.remove("printed"));

/** @type {(set: RuleSet, catalogue: Catalogue) => PresetForm | null | undefined} */
const formOf = ({ settings }, catalogue) =>
  presetOf(settings, catalogue)?.[hasDrinks(settings) ? "drinking" : "dry"];

/** @type {(set: RuleSet, catalogue: Catalogue) => Child} */
const nameOf = (set, catalogue) =>
  set.rules_name
    ? named({ name: set.rules_name })
    : say(formOf(set, catalogue)?.label_key ?? "lobby.custom");

/** The presets' sheets are a plain file, so that the site shows them before its Python has come.
 * @type {(rules: Rules, presets: Sheet[]) => Promise<Sheet>} */
async function sheetFor(rules, presets) {
  const written = Object.entries(rules).map((setting) => setting.join("="));
  const [sheet] = await Promise.all([
    presets.find((it) => areSameRules(it.rules, rules)) ?? fetchJson(`sheet/${written}`),
    rules.pack !== "standard" && Promise.all([loadPack(`${rules.pack}`), loadWords("packs")]),
  ]);
  return sheet;
}

/** @type {(sheet: Sheet, set: RuleSet, catalogue: Catalogue) => HTMLElement} */
function paper(sheet, set, catalogue) {
  const pack = `${sheet.rules.pack}`;
  const isOwn = pack !== "standard";
  /** @param {string} rank */
  const card = (rank, suit = "h") => cardFace(isOwn ? rank : rank + suit, { pack, small: !isOwn });
  const steps = [card(sheet.ranks[sheet.ranks.length - 1]), movePicture("swap"), egg(true)];
  const order = sheet.ranks.map((rank, i) =>
    h("li", "", card(rank, "hsdc"[i % 4]), h("span", "unseen", ranks(rank))),
  );
  const powers = Object.entries(sheet.powers).map(([rank, does]) => [
    card(rank),
    h(
      "p",
      "",
      h("strong", "", ranks(rank)),
      does.map((line) => [" ", put(line)]),
    ),
  ]);
  // The pictures tell these.
  const isTold = (/** @type {Phrase} */ { key }) => key !== "packs.card";
  const sections = sheet.sections.map(
    ({ title, lines }) =>
      lines.length > 0 &&
      h("section", "", h("h2", "", put(title)), h("ul", "", items(lines.filter(isTold).map(put)))),
  );
  const form = formOf(set, catalogue);
  const most = sheet.most_players;
  const element = h(
    "article",
    "panel paper",
    h(
      "header",
      "",
      h("div", "banner", wordmark(), scene("flock")),
      h("h1", { tabindex: -1 }, nameOf(set, catalogue)),
      h(
        "p",
        "",
        h("b", "", say("sheet.players", { count: most - 2, most })),
        form && [" · ", say(form.about_key)],
      ),
    ),
    h("ol", "steps", items(sheet.primer.map((line, i) => [steps[i], h("p", "", put(line))]))),
    h(
      "div",
      "order",
      h("b", "", say("sheet.low")),
      h("ol", "", order),
      h("b", "", say("sheet.high")),
    ),
    isOwn && h("ul", "powers", items(powers.reverse())),
    h("div", "parts", sections, ownRules(set)),
  );
  style(element, { "--ranks": order.length });
  return element;
}

/** @param {string} written */
export async function showSheet(written) {
  /** @type {[Catalogue, Sheet[], ...unknown[]]} */
  const [catalogue, presets] = await Promise.all([
    fetchJson("catalogue.json"),
    fetchJson("sheets.json"),
    ...["rules", "group", "sheet"].map(loadWords),
    stylesheet("rules/sheet"),
  ]);
  const link = written.slice("sheet=".length);
  const sent = readSet(link, catalogue);
  const first = sent?.set ?? soundSet({}, catalogue);
  let address = written;

  /** @type {(set: RuleSet, problem?: string) => Promise<void>} */
  async function show(set, problem) {
    const wanted = address;
    const sheet = await sheetFor(asPlayed(set.settings, catalogue), presets);
    if (subpage() !== wanted) return;
    const focused = document.activeElement?.id;
    const page = h(
      "main",
      "page sheet",
      tools(set),
      problemLine(problem),
      paper(sheet, set, catalogue),
    );
    showScreen(page);
    ((focused && document.getElementById(focused)) || page.querySelector("h1"))?.focus();
  }

  /** @param {RuleSet} set */
  function choose(set) {
    address = `sheet=${writeSet(set, catalogue)}`;
    renameSubpage(address);
    show(set);
  }

  /** @param {RuleSet} shown */
  function tools(shown) {
    const isDrinking = hasDrinks(shown.settings);
    /** @type {(set: RuleSet, on: boolean) => RuleSet} */
    const switched = (set, on) => ({ ...set, settings: withDrinks(set.settings, on, catalogue) });
    const forms = catalogue.presets.flatMap((it) => (isDrinking ? it.drinking : it.dry) ?? []);
    const all = [
      ...forms.map(({ rules }) => soundSet({ settings: rules }, catalogue)),
      ...[first, ...keptSets(catalogue)].map((set) => switched(set, isDrinking)),
      shown,
    ];
    const sets = new Map(all.map((set) => [writeSet(set, catalogue), set]));
    const options = [...sets].map(([value, set]) =>
      h("option", { value, selected: set === shown }, nameOf(set, catalogue)),
    );
    const list = h("select", { id: "which-rules", "aria-label": text("sheet.choose") }, options);
    list.onchange = () => choose(sets.get(list.value) ?? shown);
    const back = { class: "button quiet", href: subpageLink(""), "aria-label": text("menu.home") };
    return h(
      "nav",
      "",
      h("a", back, icon("left")),
      list,
      checkbox("choosing.drinking", isDrinking, (on) => choose(switched(shown, on))),
      button("primary", () => print(), say("sheet.print")),
    );
  }

  await show(first, link && !sent?.isWhole ? text("choosing.link.damaged") : undefined);
}
