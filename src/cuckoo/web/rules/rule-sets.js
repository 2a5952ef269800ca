// The rules that this phone last hosted, was sent, or keeps by name. docs/formats.md has the stored
// format. Whatever is read back is checked, so that nothing stored can stop a table opening.

import { recall, recallData, rememberData } from "../shared/storage.js";
import { areSameRules } from "./in-words.js";

/** @import {Device} from "../shared/device.js" */

/** The table's limits, in characters. */
export const LONGEST = { name: 30, line: 120 };
export const OWN_LINES = 2;
export const DRY = { sips: "off", block_sip: false };
const DRINKING = { sips: "on_loss", block_sip: true };

/** @param {Rules} rules */
export const hasDrinks = (rules) => rules.sips !== "off";

/** @param {Rules} rules */
export const hasOwnPack = (rules) => rules.pack !== "standard";

/** Without whatever their pack overrules, as a table tells of them.
 * @type {(rules: Rules, catalogue: Catalogue) => Rules} */
export function asPlayed(rules, catalogue) {
  if (!hasOwnPack(rules)) return rules;
  const played = catalogue.settings.map(({ name, standard_only, values }) => {
    const instead = values?.find(({ value }) => value === rules[name])?.in_own_pack;
    return [name, standard_only ? basicRules(catalogue)[name] : (instead ?? rules[name])];
  });
  return Object.fromEntries(played);
}

/** The basic game, the game's own packs, and the rest. @param {Catalogue} catalogue */
export function presetGroups({ presets: [basic, ...others] }) {
  const own = others.filter(({ dry }) => dry && hasOwnPack(dry.rules));
  return { basic: [basic], own, ordinary: others.filter((it) => !own.includes(it)) };
}

/** In either of its forms.
 * @type {(rules: Rules, catalogue: Catalogue) => PresetEntry | undefined} */
export const presetOf = (rules, catalogue) =>
  catalogue.presets.find(({ dry, drinking }) =>
    [dry, drinking].some((form) => form && areSameRules(form.rules, asPlayed(rules, catalogue))),
  );

/** The same rules with the switch thrown. A preset becomes its own other form.
 * @type {(rules: Rules, on: boolean, catalogue: Catalogue) => Rules} */
export function withDrinks(rules, on, catalogue) {
  if (hasDrinks(rules) === on) return rules;
  const preset = presetOf(rules, catalogue);
  return (on ? preset?.drinking : preset?.dry)?.rules ?? { ...rules, ...(on ? DRINKING : DRY) };
}

/** @param {Catalogue} catalogue */
export const basicRules = ({ presets }) => /** @type {PresetForm} */ (presets[0].dry).rules;

/** The blanks by which the words of these rules name their pack's cards.
 * @type {(rules: Rules, catalogue: Catalogue) => Record<string, Phrase>} */
export function cardsUnder(rules, { cards, settings }) {
  const chosen = settings.map(({ name, values }) => values?.find((it) => it.value === rules[name]));
  return Object.assign({}, cards, ...chosen.map((it) => it?.cards));
}

/** @param {TableView} table
 * @returns {RuleSet} */
export const setAt = ({ rules, rules_name, own_rules }) => {
  return { settings: rules, rules_name, own_rules };
};

/** @type {(one: RuleSet, other: RuleSet) => boolean} */
export const areSameSets = (one, other) =>
  areSameRules(one.settings, other.settings) &&
  one.rules_name === other.rules_name &&
  one.own_rules.join("\n") === other.own_rules.join("\n");

/** One line, without the controls that would garble the text around it. @param {string} typed */
export const tidyLine = (typed) =>
  typed
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, "")
    .normalize("NFC")
    .trim();

/** @type {(line: unknown, most: number) => string} */
const cut = (line, most) =>
  typeof line === "string" ? [...tidyLine(line)].slice(0, most).join("") : "";

/** The value that was meant, if the setting can have it.
 * @type {(setting: SettingEntry, written: unknown) => Rules[string] | undefined} */
export function readValue({ values, min = 0, max = 0 }, written) {
  if (values) return values.find(({ value }) => `${value}` === `${written}`)?.value;
  const number = /^\d+$/.test(`${written}`) ? Number(written) : Number.NaN;
  return min <= number && number <= max ? number : undefined;
}

/** As much of it as a table would take, with the basic game for the rest.
 * @type {(found: any, catalogue: Catalogue) => RuleSet} */
export function soundSet(found, catalogue) {
  const settings = { ...basicRules(catalogue) };
  for (const setting of catalogue.settings) {
    const { name } = setting;
    settings[name] = readValue(setting, found?.settings?.[name]) ?? settings[name];
  }
  const lines = [found?.own_rules].flat().map((line) => cut(line, LONGEST.line));
  return {
    settings,
    rules_name: cut(found?.rules_name, LONGEST.name),
    own_rules: lines.filter(Boolean).slice(0, OWN_LINES),
  };
}

/** @param {Catalogue} catalogue */
export const lastSet = (catalogue) => soundSet(recallData("last_rules.1"), catalogue);

/** Rules from a link wait for the next table that this phone opens, whatever it hosts meanwhile.
 * @param {RuleSet} set */
export const useNext = (set) => rememberData("sent_rules.1", set);

/** @param {Catalogue} catalogue */
export const sentSet = (catalogue) =>
  recall("sent_rules.1") ? soundSet(recallData("sent_rules.1"), catalogue) : undefined;

/** The latest comes first. @param {Catalogue} catalogue */
export const keptSets = (catalogue) =>
  [recallData("rule_sets.1")]
    .flat()
    .map((found) => soundSet(found, catalogue))
    .filter(({ rules_name }) => rules_name);

/** @type {(set: RuleSet, name: string) => boolean} */
const isCalled = (set, name) => set.rules_name.toLowerCase() === name.toLowerCase();

/** @type {(name: string, catalogue: Catalogue) => RuleSet[]} */
const keptBut = (name, catalogue) => keptSets(catalogue).filter((it) => !isCalled(it, name));

/** @type {(name: string, catalogue: Catalogue) => RuleSet | undefined} */
export const keptAs = (name, catalogue) => keptSets(catalogue).find((it) => isCalled(it, name));

/** In place of any with the same name. Returns whether the browser has stored it.
 * @type {(set: RuleSet, catalogue: Catalogue) => boolean} */
export const keepSet = (set, catalogue) =>
  rememberData("rule_sets.1", [set, ...keptBut(set.rules_name, catalogue)]);

/** The switch only hides sips, so each choice of rules is noted as it was before the switch.
 * @param {Partial<RuleSet>} set */
export const noteSips = ({ settings, rules_name }) =>
  rememberData("hidden_sips.1", { settings, rules_name });

/** With the sips that the switch has hidden: those last noted, unless the name is another set's.
 * @type {(set: RuleSet, catalogue: Catalogue) => RuleSet} */
export function withHiddenSips(set, catalogue) {
  if (hasDrinks(set.settings)) return set;
  const noted = soundSet(recallData("hidden_sips.1"), catalogue);
  const kept = isCalled(noted, set.rules_name) ? undefined : keptAs(set.rules_name, catalogue);
  const { sips, block_sip } = (kept ?? noted).settings;
  return { ...set, settings: { ...set.settings, sips, block_sip } };
}

/** @type {(name: string, catalogue: Catalogue) => void} */
export const forgetSet = (name, catalogue) => rememberData("rule_sets.1", keptBut(name, catalogue));

/** @type {WeakSet<Device>} */
const followed = new WeakSet();

/** From now on, the next table starts from whatever the host makes of this one's rules.
 * @param {Device} device */
export function followChoices(device) {
  if (followed.has(device)) return;
  followed.add(device);
  let before = setAt(device.state.table);
  device.watchers.add(() => {
    if (device.state.cup) return; // Its twists are no choice of theirs.
    const now = setAt(device.state.table);
    const isChoice = device.hosting && !device.state.table.practice && !areSameSets(now, before);
    if (isChoice) rememberData("last_rules.1", now);
    before = now;
  });
}
