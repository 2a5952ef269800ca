// The host's first choice of rules: their own, then the presets, with one switch for drinking.

import { button, h, redraw, stylesheet } from "../shared/dom.js";
import { loadWords, named, say, text } from "../shared/words.js";
import { ask } from "../widgets/ask.js";
import { follow, openDialog } from "../widgets/dialog.js";
import { iconButton } from "../widgets/icon-button.js";
import { checkbox } from "../widgets/switches.js";
import { areSameRules } from "./in-words.js";
import { openOwnRules } from "./own-rules.js";
import {
  areSameSets,
  asPlayed,
  followChoices,
  forgetSet,
  hasDrinks,
  keptSets,
  lastSet,
  noteSips,
  presetGroups,
  presetOf,
  sentSet,
  setAt,
  withDrinks,
  withHiddenSips,
} from "./rule-sets.js";
import { openSettings } from "./settings.js";

/** @import {Device} from "../shared/device.js" */
/** @import {Child} from "../shared/dom.js" */

/** By where a set comes from: what it is called if it has no name, and a line about it. */
const SOURCES = {
  found: ["lobby.custom", "choosing.found_about"],
  sent: ["choosing.link.title", "choosing.link.accepted"],
  last: ["choosing.last", "choosing.last_about"],
  kept: ["lobby.custom", "choosing.kept_about"],
};

/** A tap only asks. The mark moves when the table has answered.
 * @type {(id: string, isChosen: boolean, choose: () => void, ...words: Child[]) => HTMLElement} */
function choice(id, isChosen, choose, ...words) {
  const input = h("input", { type: "radio", name: "preset", id, checked: isChosen });
  input.onchange = () => {
    choose();
    for (const radio of input.closest(".presets")?.querySelectorAll("input") ?? []) {
      radio.checked = radio.defaultChecked;
    }
  };
  return h("label", isChosen ? "preset chosen" : "preset", input, words);
}

/** It sends no other setting, since the table keeps some that a pack or a Cup hides.
 * @type {(device: Device, catalogue: Catalogue) => HTMLElement} */
export const drinksSwitch = ({ send, state }, catalogue) =>
  checkbox("choosing.drinking", hasDrinks(state.table.rules), (on) => {
    const set = withHiddenSips(setAt(state.table), catalogue);
    const { sips, block_sip } = withDrinks(set.settings, on, catalogue);
    noteSips(set);
    send({ type: "rules", ...set, settings: { sips, block_sip } });
  });

/** @type {(device: Device, catalogue: Catalogue) => Promise<void>} */
export async function openPresets(device, catalogue) {
  const { send, state } = device;
  await Promise.all([loadWords("group"), stylesheet("rules/choosing")]);
  followChoices(device);
  const reopen = () => openPresets(device, catalogue);
  const isDrinking = () => hasDrinks(state.table.rules);
  /** Like a preset, a host's own rules follow the switch. @param {RuleSet} set */
  const switched = (set) => ({
    ...set,
    settings: asPlayed(withDrinks(set.settings, isDrinking(), catalogue), catalogue),
  });
  /** @param {RuleSet} set */
  const isInForce = (set) => areSameSets(switched(set), setAt(state.table));

  /** @param {RuleSet} set */
  const whole = (set) => withHiddenSips(set, catalogue);

  /** Without `own_rules`, the table's stay. @param {Omit<RuleSet, "own_rules">} set */
  function choose(set) {
    noteSips(set);
    send({ type: "rules", ...set, settings: withDrinks(set.settings, isDrinking(), catalogue) });
  }

  const [found, last] = [setAt(state.table), lastSet(catalogue)].map(whole);
  const kept = keptSets(catalogue);
  // The table's rules may be on no list, or on another host's. A stray tap must not lose them.
  const isFoundListed = found.rules_name
    ? kept.some(isInForce)
    : presetOf(state.table.rules, catalogue);
  /** @param {RuleSet} set */
  const isListed = (set) =>
    set.rules_name ||
    isInForce(set) ||
    (presetOf(set.settings, catalogue) && !set.own_rules.length);
  const sent = sentSet(catalogue);
  const own = [
    ...(isFoundListed ? [] : [found]),
    ...(sent ? [sent, last] : [last]).filter((set) => !isListed(set)),
    ...kept,
  ];

  /** @param {string} name */
  function forgetButton(name) {
    const label = text("choosing.forget", { name });
    const forget = () => {
      forgetSet(name, catalogue);
      reopen();
    };
    const onclick = () =>
      ask(label, say("choosing.forget_means"), [
        [say("menu.cancel"), reopen],
        [say("choosing.forget_yes"), forget],
      ]);
    return iconButton("close", label, onclick);
  }

  /** @type {(set: RuleSet, place: number) => HTMLElement} */
  function ownRow(set, place) {
    const name = set.rules_name;
    const source = set === found ? "found" : set === last ? "last" : set === sent ? "sent" : "kept";
    const [title, about] = SOURCES[source];
    const words = [name ? named({ name }) : say(title), " ", h("small", "", say(about))];
    const row = choice(`own-${place}`, isInForce(set), () => choose(set), words);
    return h("div", "kept", row, source === "kept" && forgetButton(name));
  }

  /** @param {PresetEntry} preset */
  function presetRow({ name, dry, drinking, best_with: [least, most] }) {
    const form = isDrinking() ? drinking : dry;
    if (!form) return undefined;
    return choice(
      `preset-${name}`,
      areSameRules(form.rules, state.table.rules) && !own.some(isInForce),
      () => choose({ settings: form.rules, rules_name: "" }),
      [say(form.label_key), " "],
      h("i", "", say("choosing.best_with", { count: most - least, least, most })),
      h("small", "", say(form.about_key)),
    );
  }

  function presetRows() {
    const { basic, own, ordinary } = presetGroups(catalogue);
    const about = h("small", "", say("choosing.own_packs_about"));
    return [
      basic.map(presetRow),
      h("div", "own-packs", h("h3", "", say("choosing.own_packs")), about, own.map(presetRow)),
      h("h3", "", say("choosing.more_ordinary")),
      ordinary.map(presetRow),
    ];
  }

  const toOwnRules = () =>
    button("", () => openOwnRules(device, catalogue), say("choosing.own.open"));
  const title = text("choosing.title");
  const drinks = h("div");
  const choices = h("div", { class: "presets", role: "radiogroup", "aria-label": title });
  const dialog = await openDialog(title, "", drinks, choices);
  dialog.append(
    h(
      "div",
      "row dialog-foot",
      button(
        "",
        () => openSettings(device, catalogue, toOwnRules()),
        say("choosing.settings.title"),
      ),
      toOwnRules(),
      button("primary", () => dialog.close(), say("choosing.done")),
    ),
  );
  follow(dialog, device, () => {
    if (state.game || !device.hosting) dialog.close();
    redraw(drinks, isDrinking(), () => drinksSwitch(device, catalogue));
    redraw(choices, setAt(state.table), () => [own.map(ownRow), presetRows()]);
  });
}
