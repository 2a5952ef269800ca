// Opening a table for one person, or for a screen that others then join.

import { closeDialogs, h } from "../shared/dom.js";
import { recall } from "../shared/storage.js";
import { putText, say, text } from "../shared/words.js";
import { field, nameBox, problemLine } from "../widgets/forms.js";
import { askOccasion, askWho, rulesFor } from "./occasions.js";

/** @import {Enter} from "../shared/place.js" */
/** @import {Occasion} from "./occasions.js" */

/** @param {Enter} enter
 * @param {boolean} isLarge A large screen offers to be the table, which needs no name.
 * @param {Opening} [wishes] */
export function hostTable(enter, isLarge, wishes) {
  /** @type {(occasion: Occasion, problem?: string) => Promise<void>} */
  async function askName(occasion, problem) {
    const name = nameBox();
    name.placeholder = text("home.nameless");
    const asked = field("home.name", name);
    const isTable = h("input", { type: "checkbox", checked: isLarge });
    isTable.onchange = () => {
      asked.hidden = isTable.checked;
    };
    asked.hidden = isLarge;
    const fields = [
      isLarge && h("label", "switch", say("tv_door.title"), isTable),
      isLarge && h("small", "", say("tv_door.about")),
      asked,
      problemLine(problem),
    ];
    const go = await askWho(occasion, fields, say("door.open"), (rules) => {
      const names = isTable.checked ? [] : [name.value.trim() || name.placeholder];
      enter({ opening: { ...rules, names, ...wishes }, watching: isTable.checked });
    });
    (isLarge || (name.value && !problem) ? go : name).focus();
  }

  return askOccasion((occasion) => {
    if (isLarge || occasion === "packs" || !recall("name")) return askName(occasion);
    /** @param {Refusal} refusal */
    const explain = ({ phrase }) => {
      askName(occasion, putText(phrase));
      return "";
    };
    closeDialogs();
    enter({ opening: { ...rulesFor(occasion), names: [recall("name")], ...wishes }, explain });
  });
}
