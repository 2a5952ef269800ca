// Before a game starts: who would be dealt in without looking.

import { button, h, redraw } from "../shared/dom.js";
import { allNamed, say, text } from "../shared/words.js";
import { follow, openDialog } from "../widgets/dialog.js";

/** @type {(device: import("../shared/device.js").Device, cup: boolean) => Promise<void>} */
export async function warnOfAway(device, cup) {
  const { send, state } = device;
  const body = h("div", { class: "stack", "aria-live": "polite" });
  const dialog = await openDialog(text("away.title"), "", body);
  const start = () => send({ type: "start", cup });

  follow(dialog, device, () => {
    if (!state.you.may_start) return dialog.close();
    const { away, hosting } = device;
    const count = away.length;
    const leaveOut = () => {
      for (const { id } of away)
        send({ type: "remove", player: id, until_back: !device.isInChargeOf(id) });
      start();
    };
    const canLeaveOut = hosting && count > 0 && state.table.players.length - count > 1;
    redraw(body, [away, canLeaveOut], () => [
      h("p", "", say("away.who", { count, names: allNamed(away) })),
      button("primary", start, say(count ? "away.anyway" : "lobby.start")),
      button("", () => dialog.close(), say("away.wait")),
      canLeaveOut && [
        button("", leaveOut, say("away.without")),
        h("small", "", say("away.without_means")),
      ],
    ]);
  });
}
