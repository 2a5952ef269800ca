import { notify } from "../shared/dom.js";
import { say, text } from "../shared/words.js";
import { iconButton } from "../widgets/icon-button.js";

/** Fetched when it is first opened. @type {Promise<typeof import("./menu.js")> | undefined} */
let menu;

/** @param {import("../shared/device.js").Device} device */
export function menuButton(device) {
  async function onclick() {
    // An import that has failed can never be tried again.
    if (device.online) menu ??= import("./menu.js");
    if (menu) await (await menu).openMenu(device);
    else notify(say("offline"));
  }
  return iconButton("menu", text("menu.title"), onclick, { class: "quiet menu" });
}
