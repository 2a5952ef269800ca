// On the site this stands in for ../home/home.js: the same page, with what only the site has.

import { home as usualHome } from "../home/home.js";
import { button, h, items, notify } from "../shared/dom.js";
import { say, text } from "../shared/words.js";
import { sign } from "../widgets/forms.js";
import { copy, useNewEdition } from "./offline-copy.js";
import { build, standing, watchers } from "./python.js";
import "./notices.js";

export * from "../home/home.js";

const { party } = build;

/** The door to a phone each, which only a server can give. */
function together() {
  const name = say("doors.together.name");
  if (party) {
    const line = say("site.several.online", { server: party.split("/")[2] });
    return h("a", { class: "button door", href: `${party}/` }, sign("together", name, line));
  }
  const explain = async () =>
    (await import("../widgets/dialog.js")).openDialog(
      text("site.several.title"),
      "prose",
      h("p", "", say("site.several.why")),
      h("ol", "primer", items(["start", "choose", "scan"].map((it) => say(`site.several.${it}`)))),
    );
  return button("door", explain, sign("together", name, say("site.several.needs")));
}

/** @type {typeof usualHome} */
export function home(enter, problem) {
  // Nobody types a code here. The address was copied from another phone, or the table is deleted.
  const isMissing = problem === text("refusals.no_table");
  const page = usualHome(enter, isMissing ? text("site.no_table") : problem);
  const state = h("p", { role: "status" });
  const update = button(
    "secondary",
    () => useNewEdition(() => notify(say("site.other_tabs"))),
    say("site.update"),
  );
  const install = button("", () => copy.install?.(), say("site.install"));
  const byHand = h("p", "muted", say("site.install_by_hand"));
  page.querySelector(".ways")?.append(together());
  page.append(h("section", "on-site", state, update, install, byHand));

  function show() {
    state.replaceChildren(
      ...(standing.isReady ? [h("span", "", say(`site.copy.${copy.state}`))] : []),
    );
    update.hidden = !copy.isOutdated;
    install.hidden = !copy.install;
    const isInstalled = matchMedia("(display-mode: standalone)").matches;
    byHand.hidden = copy.state !== "kept" || Boolean(copy.install) || isInstalled;
  }
  const follow = () => (page.isConnected ? show() : watchers.delete(follow));
  watchers.add(follow);
  show();
  return page;
}
