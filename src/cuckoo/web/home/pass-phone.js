// Setting up one phone to be passed round: everyone's name, once, in seat order.

import { button, h } from "../shared/dom.js";
import { recall, remember } from "../shared/storage.js";
import { loadWords, putText, say, text } from "../shared/words.js";
import { problemLine, textBox } from "../widgets/forms.js";
import { askOccasion, askWho } from "./occasions.js";

/** @import {Enter} from "../shared/place.js" */

const FIRST_BOXES = 3;

/** @param {Enter} enter */
export const passPhone = (enter) => askOccasion((occasion) => askNames(occasion, enter));

/** @type {(occasion: import("./occasions.js").Occasion, enter: Enter) => Promise<void>} */
async function askNames(occasion, enter) {
  await loadWords("group");
  const boxes = h("div", "stack");
  const problem = problemLine();
  const more = button("", () => addBox().focus(), say("hosting.pass.more"));
  const inputs = () => [...boxes.querySelectorAll("input")];

  function addBox(value = "") {
    const input = textBox({ value, enterkeyhint: "next" });
    input.onkeydown = (event) => {
      if (event.key !== "Enter" || !input.value) return;
      event.preventDefault();
      (inputs()[inputs().indexOf(input) + 1] ?? addBox()).focus();
    };
    boxes.append(
      h("label", "field", say("hosting.pass.player", { count: inputs().length + 1 }), input),
    );
    return input;
  }

  const filled = () => inputs().filter(({ value }) => value.trim());

  /** Points to the box that a refusal is about. @param {Refusal} refusal */
  function explain({ code, phrase }) {
    const { name = "", count } = phrase.blanks ?? {};
    if (code === "table_full") {
      return text("hosting.pass.too_many", { count: filled().length, most: Number(count) });
    }
    const start = `${name}`.replace(/…$/, "");
    const alike = filled().filter(({ value }) => start && value.trim().startsWith(start));
    const culprit = alike.filter(({ value }) => value.trim() === name).pop() ?? alike.pop();
    if (culprit) {
      culprit.setAttribute("aria-invalid", "true");
      culprit.parentElement?.after(problem);
      culprit.focus();
    }
    return code === "name_taken"
      ? text("hosting.pass.twice", { name: `${name}` })
      : putText(phrase);
  }

  /** @param {Opening} rules */
  function seat(rules) {
    const names = filled().map(({ value }) => value.trim());
    for (const input of inputs()) input.removeAttribute("aria-invalid");
    more.after(problem);
    problem.textContent = names.length < 2 ? text("hosting.pass.too_few") : "";
    remember("names", names.join("\n"));
    if (names.length > 1) enter({ opening: { ...rules, names }, explain });
    else problem.scrollIntoView({ block: "nearest" });
  }

  const known = (recall("names") || recall("name")).split("\n");
  for (let i = 0; i < Math.max(known.length, FIRST_BOXES); i++) addBox(known[i]);
  const fields = [h("p", "muted", say("hosting.pass.names")), boxes, more, problem];
  await askWho(occasion, fields, say("hosting.pass.done"), seat);
}
