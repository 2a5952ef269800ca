// The form for a game against bots: how many of each kind, and the rules.

import { areSameRules } from "../rules/in-words.js";
import { asPlayed, keptSets, presetGroups, withDrinks } from "../rules/rule-sets.js";
import { button, h, redraw } from "../shared/dom.js";
import { recall } from "../shared/storage.js";
import { putText, say, text } from "../shared/words.js";
import { field, problemLine } from "../widgets/forms.js";
import { KINDS, keepChoice, keptChoice, lineUp, MOST_BOTS, openingFor } from "./practice.js";

/** @import {Device} from "../shared/device.js" */
/** @import {Enter} from "../shared/place.js" */
/** @import {Choice} from "./practice.js" */

/** The phone's own sets of rules, and then the presets. Nobody drinks alone.
 * @param {Catalogue} catalogue */
const rulesOnOffer = (catalogue) => [
  ...keptSets(catalogue).map(({ settings, rules_name }) => ({
    rules: withDrinks(settings, false, catalogue),
    label: rules_name,
    about: "",
  })),
  ...Object.values(presetGroups(catalogue))
    .flat()
    .flatMap(({ dry }) => {
      if (!dry) return [];
      return [{ rules: dry.rules, label: text(dry.label_key), about: text(dry.about_key) }];
    }),
];

/** The host's dialog of settings, at a table that is still only a choice.
 * @type {(choice: Choice, catalogue: Catalogue, changed: () => void) => Promise<void>} */
async function adjust(choice, catalogue, changed) {
  const watchers = new Set([changed]);
  /** @param {{settings: Rules}} change */
  function send({ settings }) {
    Object.assign(choice.settings, settings);
    for (const watcher of watchers) watcher();
  }
  /** @type {unknown} */
  const draft = {
    hosting: true,
    state: { table: { rules: choice.settings, idle: [] } },
    watchers,
    send,
  };
  const { openSettings } = await import("../rules/settings.js");
  await openSettings(/** @type {Device} */ (draft), catalogue);
}

/** @type {(catalogue: Catalogue, enter: Enter) => HTMLElement} */
export function setup(catalogue, enter) {
  const [before, choice] = [keptChoice(catalogue), keptChoice(catalogue)];
  const offered = rulesOnOffer(catalogue);
  const [opponents, about, trouble] = [h("ul", "opponents"), h("small"), problemLine()];
  const picker = h("select");
  const go = button("primary big", start);

  picker.onchange = () => {
    choice.settings = { ...(offered[picker.selectedIndex]?.rules ?? choice.settings) };
    change();
  };

  /** @param {string} kind */
  function opponent(kind) {
    const bot = text(`bots.${kind}`);
    const count = h("output", { "aria-label": bot }, `${choice.bots[kind] ?? 0}`);
    /** @type {(key: string, sign: string, by: number) => HTMLElement} */
    const stepper = (key, sign, by) => {
      const onclick = () => {
        const wanted = (choice.bots[kind] ?? 0) + by;
        if (wanted < 0 || lineUp(choice.bots).length + by > MOST_BOTS) return;
        choice.bots[kind] = wanted;
        count.value = `${wanted}`;
        change();
      };
      return h("button", { "aria-label": text(key, { bot }), onclick }, sign);
    };
    const words = h("p", "", h("b", "", bot), h("small", "", say(`solo.kinds.${kind}`)));
    const [fewer, more] = [stepper("solo.game.fewer", "−", -1), stepper("solo.game.more", "+", 1)];
    return h("li", "", words, fewer, count, more);
  }

  function update() {
    const count = lineUp(choice.bots).length;
    const played = asPlayed(choice.settings, catalogue);
    const chosen = offered.findIndex(({ rules }) =>
      areSameRules(asPlayed(rules, catalogue), played),
    );
    redraw(picker, chosen < 0, () => [
      offered.map(({ label }) => h("option", "", label)),
      chosen < 0 && h("option", "", say("solo.game.custom")),
    ]);
    picker.selectedIndex = chosen < 0 ? offered.length : chosen;
    about.textContent = offered[chosen]?.about ?? "";
    trouble.textContent = count ? "" : text("solo.game.nobody");
    go.disabled = !count;
    go.textContent = text("solo.game.start", { count });
  }

  function change() {
    if (lineUp(choice.bots).length) keepChoice(choice);
    update();
  }

  function start() {
    keepChoice(choice);
    /** What the table will not take must not spoil the one-tap game. @param {Refusal} refusal */
    const explain = ({ code, phrase }) => {
      keepChoice(before);
      if (code !== "table_full") return putText(phrase);
      return text("solo.game.too_many", { most: Number(phrase.blanks?.count) - 1 });
    };
    const names = [recall("name") || text("home.nameless")];
    enter({ opening: { names, ...openingFor(choice) }, explain });
  }

  opponents.append(...KINDS.map(opponent));
  update();
  return h(
    "section",
    "panel stack",
    h("h2", "", say("solo.game.title")),
    opponents,
    field("solo.game.rules", picker),
    about,
    button("", () => adjust(choice, catalogue, change), say("solo.game.settings")),
    trouble,
    go,
    h("small", "", say("solo.game.about")),
  );
}
