// A table's rules in words.

import { h, items } from "../shared/dom.js";
import { endsOfPack, loadWords, put, say, text } from "../shared/words.js";

/** @param {State} state */
export const howToPlay = ({ table }) => h("ol", "primer", items(table.primer.map(put)));

/** @type {(one: Rules, other: Rules) => boolean} */
export const areSameRules = (one, other) => Object.keys(one).every((it) => one[it] === other[it]);

/** What the rules are called, and a line about them. Their words must have loaded.
 * @type {(state: State) => import("../shared/dom.js").Child} */
export function rulesTitle({ table: { label_key, about_key, rules_name } }) {
  const usual = label_key ? say("lobby.preset", { name: say(label_key) }) : say("lobby.custom");
  const title = rules_name ? h("bdi", "", rules_name) : usual;
  return [h("b", "", title), " ", say(about_key ?? "lobby.custom_about")];
}

/** The host's own lines, which no program referees. @param {{own_rules: string[]}} table */
export const ownRules = ({ own_rules }) =>
  own_rules.length > 0 &&
  h(
    "div",
    "own-rules",
    h("b", "", say("menu.own_rules")),
    own_rules.map((line) => h("p", { dir: "auto" }, line)),
  );

/** What to expect of a game under these rules. @param {State} state */
export function outlook({ table, tally }) {
  const { minutes, cancelled } = table;
  const lines = [
    minutes !== null && say("lobby.minutes", { count: minutes }),
    cancelled > 0 && say("lobby.cancelled", { ...endsOfPack(table), count: cancelled }),
    tally.carried > 0 && say("ending.carried", { count: tally.carried }),
  ];
  return h(
    "p",
    "outlook",
    lines.map((line) => line && [line, " "]),
  );
}

/** The rules in full. @param {State} state */
export async function openRules(state) {
  const [{ openDialog }] = await Promise.all([import("../widgets/dialog.js"), loadWords("rules")]);
  const { table } = state;
  const sentences = items(table.phrases.map(put));
  const content = [howToPlay(state), ownRules(table), outlook(state), h("ul", "", sentences)];
  await openDialog(text("lobby.rules"), "prose", content);
}
