// The three ways to play alone.

import { button, closeDialogs, h } from "../shared/dom.js";
import { subpageLink } from "../shared/place.js";
import { recall } from "../shared/storage.js";
import { say, text } from "../shared/words.js";
import { openDialog } from "../widgets/dialog.js";
import { sign } from "../widgets/forms.js";
import { loadDoor } from "./occasions.js";

const BOTS = 3;

/** @param {import("../shared/place.js").Enter} enter */
export async function playAlone(enter) {
  await loadDoor();
  const practise = async () => {
    closeDialogs();
    const names = [recall("name") || text("home.nameless")];
    const chosen =
      recall("practice.1") && (await (await import("../solo/practice.js")).keptOpening());
    const fallback = { names, bots: BOTS, practice: true };
    enter({ opening: { ...fallback, ...chosen }, fallback });
  };
  const host = async () =>
    (await import("./hosting.js")).hostTable(enter, false, { bots: BOTS, cup: true });
  await openDialog(
    text("doors.alone.name"),
    "",
    button("door primary", practise, sign("alone", say("home.practise"), say("door.practise"))),
    button("door", host, sign("bots", say("door.evening.name"), say("door.evening.line"))),
    h(
      "a",
      { class: "button door", href: subpageLink("alone=home") },
      sign("puzzles", say("door.puzzles.name"), say("door.puzzles.line")),
    ),
  );
}
