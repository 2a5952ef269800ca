// The host's first choice of rules, made from the server's catalogue.

import { button, fetchJson, h, mark, redraw } from "../dom.js";
import { say, text } from "../words.js";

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
  const showAll = async () =>
    (await import("../dialogs/settings.js")).openSettings(party, settings);
  holder.className = "stack";
  holder.append(
    h(
      "div",
      { class: "presets", role: "radiogroup", "aria-label": text("settings.presets") },
      choices.map(({ label }) => label),
    ),
    about,
    button("", showAll, say("settings.title")),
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
