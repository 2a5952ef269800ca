// The home page: a door for each thing that people come to do.

import { button, h } from "../shared/dom.js";
import { hasServer } from "../shared/link.js";
import { placeIn, shownCode, subpageLink } from "../shared/place.js";
import { keysAfter, recall } from "../shared/storage.js";
import { say, text } from "../shared/words.js";
import {
  codeBox,
  field,
  form,
  nameBox,
  picture,
  problemLine,
  sign,
  title,
} from "../widgets/forms.js";
import { languageButton } from "../widgets/language-button.js";

/** @import {Enter} from "../shared/place.js" */
/** @import {SceneName} from "../art/scenes.js" */

/** Many TVs say that they are 960 by 540. */
const LARGE = "(min-width: 56rem) and (min-height: 28rem)";

/** It opens in place, so that a guest waits for nothing and the keyboard comes with the tap.
 * @type {(enter: Enter, trouble: HTMLElement) => HTMLElement[]} */
function joining(enter, trouble) {
  const [code, name] = [codeBox(), nameBox()];
  const visit = () => {
    const place = placeIn(code.value);
    // With no name, the table's own form asks for one.
    if (place.code) return enter({ ...place, name: name.value.trim() });
    trouble.textContent = text("home.no_code");
    code.focus();
  };
  const watch = () => enter({ ...placeIn(code.value), watching: true });
  const entry = form(
    "panel joining",
    visit,
    field("home.code", code),
    field("home.name", name),
    h("button", "secondary", say("home.join")),
    button("quiet", watch, say("home.tv")),
  );
  const open = () => {
    [door.hidden, entry.hidden] = [true, false];
    code.focus();
    entry.scrollIntoView({ block: "nearest" });
  };
  const door = button(
    "door secondary",
    open,
    sign("join", say("doors.join.name"), say("doors.join.line")),
  );
  // It stays open in another language, and for whoever has mistyped a table's address.
  door.hidden =
    Boolean(document.querySelector(".joining:not([hidden])")) ||
    trouble.textContent === text("home.no_page");
  entry.hidden = !door.hidden;
  return [door, entry];
}

/** @param {Enter} enter
 * @param {string} [problem] Why the last attempt came back here. */
export function home(enter, problem) {
  const trouble = problemLine(problem);
  const held = recall("table");
  const isLarge = hasServer && matchMedia(LARGE).matches;
  if (isLarge) import("../shared/tv-remote.js");

  const back = button(
    `primary big ${isLarge ? "first" : ""}`,
    () => enter({ code: held }),
    say("home.back", { code: shownCode(held) }),
  );
  const tables = h("section", { class: "own-tables", hidden: true });
  if (keysAfter("token.").length || recall("operator")) {
    import("../history/tables.js").then(({ listTables }) =>
      listTables(tables, enter, (gone) => gone === held && back.remove()),
    );
  }
  /** @type {(way: SceneName, look: string, open: () => unknown) => HTMLElement} */
  const door = (way, look, open) =>
    button(`door ${look}`, open, sign(way, say(`doors.${way}.name`), say(`doors.${way}.line`)));
  const host = async () => (await import("./hosting.js")).hostTable(enter, isLarge);
  const pass = async () => (await import("./pass-phone.js")).passPhone(enter);
  const alone = async () => (await import("./alone.js")).playAlone(enter);

  return h(
    "main",
    "page home",
    h("header", "", title(), h("p", "tagline", say("home.tagline")), picture("flock")),
    h(
      "div",
      "ways",
      held && back,
      hasServer && [door("together", isLarge ? "primary first" : "primary", host)],
      hasServer && joining(enter, trouble),
      trouble,
      door("pass", hasServer ? "" : "primary", pass),
      door("alone", hasServer ? "" : "secondary", alone),
    ),
    h(
      "footer",
      "",
      h("a", { class: "button quiet", href: subpageLink("sheet=") }, say("home.rules")),
      isLarge && button("quiet", () => enter({ watching: true }), say("tv_door.show_open")),
      languageButton(),
      h("p", "muted", say("home.other_names")),
    ),
    tables,
  );
}
