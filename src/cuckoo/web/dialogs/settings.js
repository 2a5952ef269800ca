// Every setting, with a sentence each, made from the server's catalogue.

import { h } from "../dom.js";
import { text } from "../words.js";
import { follow, openDialog } from "./dialog.js";

/** @import {Party} from "../party.js" */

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
export async function openSettings(party, settings) {
  const controls = settings.map((setting) => control(party, setting));
  const elements = controls.map(([element]) => element);
  follow(await openDialog(text("settings.title"), "", elements), party, () => {
    for (const [, update] of controls) update();
  });
}
