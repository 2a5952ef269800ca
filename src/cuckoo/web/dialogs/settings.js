// The host's choice of rules: presets in the lobby, and every setting one tap further. Both are
// made from the server's catalogue.

import { button, fetchJson, h, mark, redraw } from "../dom.js";
import { say, text } from "../words.js";
import { follow, openDialog } from "./dialog.js";

/** @import {Party} from "../party.js" */

/** Fills `holder`, and returns the function that keeps it up to date.
 * @type {(holder: HTMLElement, party: Party) => Promise<() => void>} */
export async function presetsIn(holder, party) {
  /** @type {Catalogue} */
  const { presets, settings } = await fetchJson("/catalogue.json");
  const about = h("p", "muted");
  const choices = presets.map(({ name, label }) => {
    const onchange = () => party.send("rules", { preset: name });
    const input = h("input", { type: "radio", name: "preset", onchange });
    return { name, input, label: h("label", "chip", input, label) };
  });
  holder.className = "stack";
  holder.append(
    h(
      "div",
      { class: "presets", role: "radiogroup", "aria-label": text("settings.presets") },
      choices.map(({ label }) => label),
    ),
    about,
    button("", () => openSettings(party, settings), say("settings.title")),
  );

  return () => {
    const { preset } = party.state.table;
    for (const { name, input, label } of choices) {
      input.checked = name === preset;
      mark(label, { chosen: input.checked });
    }
    const chosen = presets.find(({ name }) => name === preset);
    redraw(about, preset, () => {
      if (!chosen) return say("settings.custom");
      const [least, most] = chosen.best_with;
      return [chosen.about, " ", say("settings.best_with", { count: most - least, least, most })];
    });
  };
}

/** @type {(party: Party, setting: Catalogue["settings"][0]) => [HTMLElement, () => void]} */
function control(party, { name, label, about, min, max, values }) {
  const ids = { id: `setting-${name}`, "aria-describedby": `about-${name}` };
  const input = values
    ? h(
        "select",
        ids,
        values.map((choice) => h("option", { value: `${choice.value}` }, choice.label)),
      )
    : h("input", { ...ids, type: "number", inputmode: "numeric", min, max, required: true });
  const sentence = h("small", { id: `about-${name}` });
  const element = h("div", "setting", h("label", { for: ids.id }, label), input, sentence);
  const chosen = () => values?.find(({ value }) => `${value}` === input.value);

  input.onchange = () => {
    if (!input.reportValidity()) return;
    party.send("rules", { settings: { [name]: chosen()?.value ?? Number(input.value) } });
  };
  input.onblur = () => input.checkValidity() || party.refresh();

  function update() {
    const { rules, idle } = party.state.table;
    if (values || input !== document.activeElement) input.value = `${rules[name]}`;
    input.disabled = idle.includes(name);
    sentence.textContent = input.disabled ? text("settings.idle") : (chosen()?.says ?? about);
  }
  return [element, update];
}

/** @type {(party: Party, settings: Catalogue["settings"]) => Promise<void>} */
async function openSettings(party, settings) {
  const controls = settings.map((setting) => control(party, setting));
  const elements = controls.map(([element]) => element);
  follow(await openDialog(text("settings.title"), "", elements), party, () => {
    for (const [, update] of controls) update();
  });
}
