// Bringing others to the table: friends by a link, and a TV by what is least to type.

import { h } from "../dom.js";
import { bareAddress, invitation } from "../screens/invitation.js";
import { say, text } from "../words.js";
import { openDialog } from "./dialog.js";
import { sharing } from "./sharing.js";

/** @param {State} state */
export function openInvite(state) {
  const url = `${state.address}/${state.table.code}`;
  return openDialog(
    text("menu.invite"),
    "",
    h("div", "invite", invitation(state)),
    sharing(url, {
      label: text("invite.link"),
      message: text("invite.text"),
      withLink: text("invite.with_link", { link: url }),
    }),
  );
}

/** @param {State} state */
export function openTvHelp(state) {
  const [bare, { code }] = [bareAddress(state), state.table];
  return openDialog(
    text("invite.tv"),
    "",
    h("p", "", say("invite.tv_type")),
    h("p", "to-type", `${bare}/tv`),
    h("p", "", say("invite.tv_code")),
    h("p", "to-type code", code),
    h("small", "", say("invite.tv_direct", { address: `${bare}/${code}/tv` })),
  );
}
