// Everything that a phone needs now and then, including the host's switches.

import { eveningButton } from "../history/evening-button.js";
import { hideCode, lockLine } from "../invite/invitation.js";
import { openInvite, openTvHelp } from "../invite/invite.js";
import { openRules } from "../rules/in-words.js";
import { openLoan } from "../seating/borrow.js";
import { openPlayers } from "../seating/players.js";
import { openRename } from "../seating/rename.js";
import { button, h, redraw } from "../shared/dom.js";
import { fetchJson, hasServer } from "../shared/link.js";
import { goTo, HOME, isHidden, linkTo, shownCode, subpageLink } from "../shared/place.js";
import { recall, remember } from "../shared/storage.js";
import { loadWords, named, say, text } from "../shared/words.js";
import { ask } from "../widgets/ask.js";
import { follow, openDialog } from "../widgets/dialog.js";
import { languageButton } from "../widgets/language-button.js";
import { options } from "../widgets/options.js";
import { checkbox, drinkChoice } from "../widgets/switches.js";
import { voiceSwitch } from "../widgets/voice.js";
import { endCupButton } from "./end-cup.js";

/** @import {Device} from "../shared/device.js" */
/** @import {Child} from "../shared/dom.js" */

const PACES = /** @type {const} */ (["relaxed", "normal", "brisk"]);

/** @type {(key: string, act: () => void, blanks?: Record<string, string>, why?: string) => HTMLElement} */
function afterAsking(key, act, blanks, why = `${key}_means`) {
  const confirm = () =>
    ask(text(`hosting.menu.${key}`, blanks), say(`hosting.menu.${why}`, blanks), [
      [say("menu.cancel")],
      [say(`hosting.menu.${key}_yes`), act],
    ]);
  return button("", confirm, say(`hosting.menu.${key}`, blanks));
}

/** A Cup has no lobby between its games to hold this. @param {Device} device */
async function loadDrinksSwitch(device) {
  const [{ drinksSwitch }, catalogue] = await Promise.all([
    import("../rules/presets.js"),
    fetchJson("catalogue.json"),
  ]);
  return () => drinksSwitch(device, catalogue);
}

/** @param {Device} device */
export async function openMenu(device) {
  const { send, state } = device;
  const body = h("div", "stack");
  const [voice] = await Promise.all([
    voiceSwitch(() => device.refresh()),
    loadWords("group"),
    state.cup && loadWords("cup"),
  ]);
  const drinking = state.cup && device.may("decide") ? await loadDrinksSwitch(device) : undefined;
  const hadCup = Boolean(state.cup);
  const title = () => text("join.table", { code: shownCode(device.code) });
  const dialog = await openDialog(title(), "", body);

  const leave = () => {
    device.watchers.add(() => device.seated || goTo(HOME));
    send({ type: "leave" });
  };
  /** @type {(player: number) => [Child, () => void]} */
  const oneLeaver = (player) => [
    named(device.player(player)),
    () => send({ type: "leave", player }),
  ];
  const askWhoLeaves = () =>
    ask(text("hosting.menu.leave"), say("hosting.menu.leave_who"), [
      ...state.you.players.map(oneLeaver),
      [say("hosting.menu.leave_all"), leave],
      [say("menu.cancel")],
    ]);
  const goBack = () => {
    remember(`returning.${first}`, "yes");
    goTo({ code: first });
  };
  /** @param {boolean} on */
  const switchSound = (on) => {
    remember("muted", on ? "" : "yes");
    device.update();
  };
  /** @param {boolean} on */
  const switchVoice = (on) => {
    voice.turn(on);
    device.update();
  };
  /** The menu's own title has the code. @param {boolean} on */
  const switchHiding = (on) => {
    hideCode(device, on);
    dialog.ariaLabel = title();
    dialog.querySelector("h2")?.replaceChildren(title());
  };
  const first = device.firstTable;

  follow(dialog, device, () => {
    const { table, game, you, cup } = state;
    // The words that a Cup needs were not fetched.
    if (cup && !hadCup && device.hosting) return dialog.close();
    const inCup = cup && !cup.winners.length;
    const { locked, paused, muted } = table;
    const isSilent = Boolean(recall("muted"));
    const me = !device.shared && device.player(you.players[0]);
    const endMeans = table.rules.endless ? "end_endless_means" : "end_means";
    const hidden = isHidden(device.code);
    const switches = [isSilent, hidden, locked, paused, muted, you.alcohol_free, table.rules.sips];
    const inputs = [
      switches,
      voice.isOffered() && [voice.isOn()],
      table.pace,
      !game,
      inCup,
      device.hosting,
      device.alone,
      me,
      state.access,
    ];
    redraw(body, inputs, () => [
      !(device.hosting && device.may("decide")) && lockLine(table),
      checkbox("hosting.menu.sound", !isSilent, switchSound),
      voice.isOffered() && checkbox("voice.switch", voice.isOn(), switchVoice),
      hasServer && checkbox("invite.hide", hidden, switchHiding),
      drinkChoice(device),
      device.hosting && [
        inCup && !game && drinking?.(),
        (game || inCup) &&
          checkbox("hosting.menu.pause", paused, (on) => send({ type: "pause", on })),
        hasServer &&
          device.may("decide") &&
          checkbox("hosting.menu.lock", locked, (on) => send({ type: "lock", on })),
        checkbox("hosting.menu.mute", muted, (on) => send({ type: "mute", on })),
        options(
          "choosing.pace.label",
          PACES.map((pace) => [pace, say(`choosing.pace.${pace}`)]),
          table.pace,
          (pace) => send({ type: "pace", pace }),
        ),
      ],
      h(
        "div",
        "pairs",
        button("", () => openRules(state), say("lobby.rules")),
        eveningButton(device),
        !game &&
          h("a", { class: "button", href: subpageLink(`table=${device.code}`) }, say("group.open")),
        button("", () => openPlayers(device), say("players.title")),
        hasServer && [
          button("", () => openInvite(device), say("menu.invite")),
          button("", () => openTvHelp(state), say("invite.tv")),
        ],
        !device.alone && button("", () => openLoan(device), say("claim.lend")),
        me && button("", () => openRename(device, me), say("players.rename")),
        languageButton(""),
        h("a", { class: "button", href: linkTo(HOME) }, say("menu.home")),
        device.hosting &&
          (inCup
            ? endCupButton(device)
            : game && afterAsking("end", () => send({ type: "end" }), {}, endMeans)),
        first && afterAsking("return", goBack, { code: shownCode(first) }),
        device.shared
          ? button("", askWhoLeaves, say("hosting.menu.leave"))
          : afterAsking("leave", leave),
      ),
    ]);
  });
}
