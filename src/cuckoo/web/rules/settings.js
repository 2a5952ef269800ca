// Every setting, in groups and with a sentence each, made from the server's catalogue.

import { button, h, notify, redraw, stylesheet } from "../shared/dom.js";
import { putText, say, text } from "../shared/words.js";
import { follow, openDialog } from "../widgets/dialog.js";
import {
  asPlayed,
  basicRules,
  cardsUnder,
  DRY,
  hasDrinks,
  hasOwnPack,
  noteSips,
} from "./rule-sets.js";

/** @import {Device} from "../shared/device.js" */

/** A number, a switch or a list, whichever suits the setting.
 * @type {(setting: SettingEntry, ids: object) => HTMLInputElement | HTMLSelectElement} */
function inputFor({ min, max, values }, ids) {
  if (!values) {
    return h("input", { ...ids, type: "number", inputmode: "numeric", min, max, required: true });
  }
  if (typeof values[0].value === "boolean") return h("input", { ...ids, type: "checkbox" });
  return h("select", { ...ids });
}

/** Safari shows an option that is only hidden, so those that a pack overrules are left out.
 * @type {(setting: SettingEntry, rules: Rules) => HTMLElement[]} */
const optionsFor = ({ name, values = [] }, rules) =>
  values
    .filter(({ in_own_pack }) => in_own_pack === undefined || !hasOwnPack(rules))
    .map(({ value }) =>
      h("option", { value: `${value}` }, text(`rules.settings.${name}.values.${value}.label`)),
    );

/** @param {Device} device
 * @param {SettingEntry} setting
 * @param {Catalogue} catalogue */
function control(device, setting, catalogue) {
  const { name, values } = setting;
  const ids = { id: `setting-${name}`, "aria-describedby": `about-${name}` };
  const input = inputFor(setting, ids);
  const toggle = input.type === "checkbox" ? input : undefined;
  const label = h("label", { for: ids.id });
  const sentence = h("small", { id: `about-${name}` });
  const element = h("div", "setting", label, input, sentence);
  const chosen = () =>
    values?.find(({ value }) => `${value}` === `${toggle?.checked ?? input.value}`);

  /** Whether the box holds a number that has not been sent. */
  let isDraft = false;

  input.oninput = () => {
    isDraft = !values;
    if (isDraft) update();
  };
  input.onchange = () => {
    if (!input.checkValidity()) return;
    const change = { [name]: chosen()?.value ?? Number(input.value) };
    // Unlike the switch, this takes the sips out for good.
    if (!hasDrinks(change)) noteSips({ settings: DRY });
    device.send({ type: "rules", settings: hasDrinks(change) ? change : DRY });
    // The control goes back to what the table last said, until the table says otherwise.
    isDraft = false;
    update();
  };

  /** Why the number in the box has not been taken, if it cannot be. */
  function objection() {
    const { min = 0, max = 0 } = setting;
    const blanks = { setting: label, min, max, now: Number(device.state.table.rules[name]) };
    return isDraft && !input.checkValidity() ? text("choosing.settings.out_of_range", blanks) : "";
  }

  function update() {
    const { idle } = device.state.table;
    const rules = asPlayed(device.state.table.rules, catalogue);
    const isOverruled = Boolean(setting.standard_only) && hasOwnPack(rules);
    element.hidden = isOverruled || (setting.drinks && !hasDrinks(rules));
    if (values && !toggle) {
      const options = optionsFor(setting, rules);
      redraw(input, options.length, () => options);
    }
    const blanks = cardsUnder(rules, catalogue);
    label.textContent = putText({ key: `rules.settings.${name}.label`, blanks });
    if (toggle) toggle.checked = Boolean(rules[name]);
    else if (!isDraft) input.value = `${rules[name]}`;
    input.disabled = idle.includes(name);
    const key = values
      ? `rules.settings.${name}.values.${rules[name]}.says`
      : `rules.settings.${name}.about`;
    const wrong = objection();
    const says =
      wrong || (input.disabled ? text("choosing.settings.idle") : putText({ key, blanks }));
    redraw(sentence, says, () => h("span", wrong && { class: "problem", role: "alert" }, says));
    input.setAttribute("aria-invalid", `${Boolean(wrong)}`);
  }
  return { setting, element, update, objection };
}

/** The rare settings are folded away, unless one of them is in use.
 * @param {string} name
 * @param {ReturnType<typeof control>[]} controls
 * @param {(setting: SettingEntry) => boolean} isChanged */
function group(name, controls, isChanged) {
  const own = controls.filter(({ setting }) => setting.group === name);
  const rare = own.filter(({ setting }) => setting.rare);
  const [heading, summary] = [h("h3"), h("summary")];
  const open = rare.some(({ setting }) => isChanged(setting));
  const fold = h("details", { open }, summary, ...rare.map((it) => it.element));
  const usual = own.map((it) => !it.setting.rare && it.element);
  const element = h("section", "settings", heading, usual, fold);

  function update() {
    for (const each of own) each.update();
    const count = rare.filter((it) => !it.element.hidden).length;
    fold.hidden = !count;
    element.hidden = own.every((it) => it.element.hidden);
    heading.textContent = text(`rules.parts.${name}.title`);
    redraw(summary, count, () => say("choosing.settings.rare", { count }));
  }
  return { element, update };
}

/** @param {Device} device
 * @param {Catalogue} catalogue
 * @param {HTMLElement} [onwards] A button to stand beside Done. */
export async function openSettings(device, catalogue, onwards) {
  await stylesheet("rules/choosing");
  const controls = catalogue.settings.map((setting) => control(device, setting, catalogue));
  /** @param {SettingEntry} setting */
  const isChanged = ({ name }) => device.state.table.rules[name] !== basicRules(catalogue)[name];
  const groups = catalogue.groups.map((name) => group(name, controls, isChanged));
  const elements = groups.map(({ element }) => element);
  const dialog = await openDialog(text("choosing.settings.title"), "", elements);
  const done = button("primary", () => dialog.close(), say("choosing.done"));
  dialog.append(h("div", "row dialog-foot", onwards, done));
  dialog.addEventListener("close", () => {
    const unheeded = controls.map(({ objection }) => objection()).find(Boolean);
    if (unheeded) notify(unheeded);
  });
  follow(dialog, device, () => {
    if (device.state.game || !device.hosting) dialog.close();
    for (const { update } of groups) update();
  });
}
