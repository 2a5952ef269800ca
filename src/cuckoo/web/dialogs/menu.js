// Everything that a phone needs now and then, including the host's switches.

import { button, h, redraw } from "../dom.js";
import { howToPlay } from "../screens/common.js";
import { checkbox, drinkChoice, invitation, rulesInForce } from "../screens/parts.js";
import { recall, remember } from "../storage.js";
import { say, text } from "../words.js";
import { follow, openDialog } from "./dialog.js";
import { openPlayers } from "./players.js";

/** @import {Party} from "../party.js" */

/** @type {(key: string, act: () => void) => HTMLElement} */
const afterAsking = (key, act) =>
  button(
    "",
    async () => {
      const yes = () => {
        dialog.close();
        act();
      };
      const dialog = await openDialog(
        text(`menu.${key}`),
        "",
        h("p", "", say(`menu.${key}_means`)),
        h(
          "div",
          "row",
          button("", () => dialog.close(), say("menu.cancel")),
          button("primary", yes, say(`menu.${key}_yes`)),
        ),
      );
    },
    say(`menu.${key}`),
  );

/** @param {Party} party */
export async function openMenu(party) {
  const { send, state } = party;
  const body = h("div", "stack");
  const dialog = await openDialog(text("join.table", { code: party.code }), "", body);

  const showRules = () => openDialog(text("lobby.rules"), "", howToPlay(), rulesInForce(state));
  const invite = () => openDialog(text("menu.invite"), "", h("div", "invite", invitation(state)));
  const leave = () => {
    party.watchers.add(() => party.seated || location.assign("/"));
    send("leave");
  };

  follow(dialog, party, () => {
    const { table, game, you } = state;
    const { locked, paused, muted } = table;
    const inputs = [
      locked,
      paused,
      muted,
      !game,
      party.hosting,
      you.alcohol_free,
      table.rules.sips,
    ];
    redraw(body, inputs, () => [
      checkbox("menu.sound", !recall("muted"), (on) => remember("muted", on ? "" : "yes")),
      drinkChoice(party),
      party.hosting && [
        game && checkbox("menu.pause", paused, (on) => send("pause", { on })),
        checkbox("menu.lock", locked, (on) => send("lock", { on })),
        checkbox("menu.mute", muted, (on) => send("mute", { on })),
      ],
      h(
        "div",
        "pairs",
        button("", showRules, say("lobby.rules")),
        button("", () => openPlayers(party), say("players.title")),
        button("", invite, say("menu.invite")),
        h("a", { class: "button", href: "/" }, say("menu.home")),
        party.hosting && game && afterAsking("end", () => send("end")),
        afterAsking("leave", leave),
      ),
    ]);
  });
}
