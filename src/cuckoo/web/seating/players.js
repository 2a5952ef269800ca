// Who is at the table, in seat order, with the host's tools for each of them.

import { button, h, redraw, stylesheet } from "../shared/dom.js";
import { allNamed, list, loadWords, named, say, text } from "../shared/words.js";
import { ask } from "../widgets/ask.js";
import { follow, openDialog } from "../widgets/dialog.js";
import { field, form, textBox } from "../widgets/forms.js";
import { iconButton } from "../widgets/icon-button.js";
import { options } from "../widgets/options.js";
import { badge } from "../widgets/people.js";
import { checkbox } from "../widgets/switches.js";
import { waiting } from "./join.js";
import { openRename } from "./rename.js";

/** @import {Device, Happened} from "../shared/device.js" */

const EXTRA_LIVES = [0, 1, 2, 3];
const MOST_LIVES = 9;
const NOBODY = -1;

/** What the host can give a child or a beginner. @type {(device: Device, player: PlayerView) => HTMLElement} */
function help({ send, state: { table, game } }, { id: player, bot, extra_lives = 0, hints }) {
  const room = table.rules.endless ? 0 : MOST_LIVES - Number(table.rules.lives);
  return h(
    "div",
    "stack helping",
    room > 0 &&
      options(
        "choosing.help.lives",
        EXTRA_LIVES.slice(0, room + 1).map((count) => [count, `${count}`]),
        extra_lives,
        (count) => send({ type: "help", player, extra_lives: count }),
      ),
    room > 0 && h("small", "", say("choosing.help.lives_cup")),
    (game || !room) &&
      h("small", "", say(room ? "choosing.help.lives_next" : "choosing.help.lives_idle")),
    !bot &&
      checkbox("choosing.help.hints", Boolean(hints), (on) =>
        send({ type: "help", player, hints: on }),
      ),
  );
}

/** @param {Device} device */
export async function openPlayers(device) {
  await Promise.all([loadWords("group"), stylesheet("seating/players")]);
  const { send, state } = device;
  const rows = h("ol", "players");
  const friends = h("div", "row");
  const newcomer = textBox({ id: "newcomer" });
  const sharing = form(
    "code-row",
    () => seatHere(newcomer.value),
    field("hosting.players.share", newcomer),
    h("button", "", say("hosting.players.seat")),
  );
  const request = h("div", { class: "stack", role: "status" });
  const tools = h("div", "stack");
  const about = h("p", "muted", say("hosting.players.order"));
  const notes = h("div", "stack");
  const dialog = await openDialog(
    text("players.title"),
    "",
    about,
    rows,
    notes,
    friends,
    sharing,
    request,
    tools,
  );
  /** The player whose tools are showing. */
  let chosen = NOBODY;

  const reopen = () => openPlayers(device);
  /** @param {string} name */
  const seatHere = (name) => send({ type: "add_player", name });

  /** @param {number} id */
  function choose(id) {
    chosen = id;
    update();
  }

  /** @type {(place: number, by: number) => void} */
  function shift(place, by) {
    const players = state.table.players.map(({ id }) => id);
    const to = (place + by + players.length) % players.length;
    players.splice(to, 0, ...players.splice(place, 1));
    send({ type: "order", players });
  }

  /** @param {Portrait & {bot?: string}} player */
  function confirmRemoval({ id, name, bot }) {
    const remove = () => send({ type: "remove", player: id });
    if (bot && !state.game) return remove();
    const phone = device.holds(id) ? [] : state.access.sharing?.find((ids) => ids.includes(id));
    const others = state.table.players.filter((it) => it.id !== id && phone?.includes(it.id));
    const consequences = [
      state.game?.players.includes(id) && [say("hosting.players.remove_in_game"), " "],
      !bot &&
        say(device.holds(id) ? "hosting.players.remove_here" : "hosting.players.remove_means"),
      others.length > 0 && [
        " ",
        say("hosting.players.remove_shared", { count: others.length, names: allNamed(others) }),
      ],
    ];
    return ask(text("hosting.players.remove_title", { name }), consequences, [
      [say("menu.cancel"), reopen],
      [
        say("hosting.players.remove"),
        () => {
          remove();
          reopen();
        },
      ],
    ]);
  }

  /** What the host can do about a player. @param {PlayerView} player */
  function powers(player) {
    const { id, bot, gone, away } = player;
    const isPerson = !bot && !gone;
    const isInCharge = device.isInChargeOf(id);
    const canHost = isPerson && !away && !device.holds(id);
    // The host's phone must keep somebody.
    const canRemove = isInCharge && (device.shared || !device.holds(id));
    const handOver = () => {
      send({ type: "hand_over", player: id });
      choose(NOBODY); // A second tap would come from somebody who is no longer the host.
    };
    return [
      isPerson &&
        isInCharge &&
        button("", () => openRename(device, player, reopen), say("players.rename")),
      canHost && button("", handOver, say("hosting.players.hand_over")),
      canRemove && button("", () => confirmRemoval(player), say("hosting.players.remove")),
    ].filter(Boolean);
  }

  /** @type {(player: PlayerView, place: number) => HTMLElement} */
  function row(player, place) {
    const { id, name, bot, away, gone, extra_lives, hints } = player;
    const signs = [
      id === state.table.host && say("seat.host"),
      bot && say(`bots.${bot}`),
      !bot && (gone ? say("hosting.players.gone") : away && say("seat.away")),
    ].filter(Boolean);
    const helps = [
      !!extra_lives && say("choosing.help.has_lives", { count: extra_lives }),
      hints && say("choosing.help.has_hints"),
    ].filter(Boolean);
    /** @type {(art: "up" | "down" | "menu", onclick: () => void, more?: object) => HTMLElement} */
    const tool = (art, onclick, more) =>
      iconButton(art, text(`hosting.players.${art}`, { name }), onclick, {
        id: `${art}-${id}`,
        ...more,
      });
    const offers = powers(player);
    return h(
      "li",
      "",
      badge(player),
      h("p", "", named(player), h("small", "", list(signs)), h("small", "helped", list(helps))),
      device.hosting && [
        tool("up", () => shift(place, -1)),
        tool("down", () => shift(place, 1)),
        tool("menu", () => choose(chosen === id ? NOBODY : id), {
          "aria-expanded": `${chosen === id}`,
          disabled: gone && !offers.length,
        }),
        chosen === id && [!gone && help(device, player), h("div", "row", offers)],
      ],
    );
  }

  function shuffleAndBots() {
    return [
      button("", () => send({ type: "shuffle" }), say("hosting.players.shuffle")),
      h("h3", "", say("hosting.players.bots")),
      h(
        "div",
        "pairs",
        state.table.bots.map((bot) =>
          button("", () => send({ type: "add_bot", bot }), say(`bots.${bot}`)),
        ),
      ),
    ];
  }

  const takeRole = () => send({ type: "hand_over", player: state.you.players[0] });

  /** @param {ClaimView} claim */
  const describeRequest = (claim) =>
    claim.refused
      ? h("p", "", say("claim.refused", { name: named(claim) }))
      : waiting(device, claim, "h3");

  /** @param {Portrait} stranger */
  function keepOut(stranger) {
    const label = say("hosting.players.remove_title", { name: named(stranger) });
    return button("", () => confirmRemoval(stranger), h("span", "", label));
  }

  /** @param {Portrait} friend */
  function seatAgain(friend) {
    const label = h("span", "", say("hosting.players.seat_again", { name: named(friend) }));
    return button("", () => seatHere(friend.name), badge(friend), label);
  }

  /** @param {Happened} [happened] */
  function update(happened) {
    const { table, game, you } = state;
    const { hosting } = device;
    const canSeat = hosting && !game && (device.shared || device.alone);
    const own = state.access.unseated ?? [];
    const others = canSeat ? table.absent.filter(({ id }) => own.every((it) => it.id !== id)) : [];
    // What was typed stays until the table has taken it.
    if (happened?.news.some(({ kind, player }) => kind === "joined" && device.holds(player))) {
      newcomer.value = "";
    }
    const inputs = [
      table.players,
      table.host,
      table.rules,
      !game,
      you.players,
      state.access,
      chosen,
    ];
    redraw(rows, inputs, () => table.players.map(row));
    redraw(notes, [hosting, table.absent, state.access], () => [
      hosting && h("small", "", say("choosing.help.about")),
      table.absent.length > 0 &&
        h(
          "small",
          "",
          say("choosing.help.absent", {
            count: table.absent.length,
            names: allNamed(table.absent),
          }),
        ),
      h("div", "row", table.absent.filter(({ id }) => device.isInChargeOf(id)).map(keepOut)),
    ]);
    redraw(friends, [own, others], () => [...own, ...others].map(seatAgain));
    redraw(request, you.claim, () => you.claim && describeRequest(you.claim));
    sharing.hidden = !device.seated || Boolean(game);
    const mayTakeRole = device.may("give_role");
    redraw(tools, [hosting, mayTakeRole, table.bots], () =>
      hosting
        ? shuffleAndBots()
        : mayTakeRole && button("", takeRole, say("hosting.players.take_role")),
    );
  }
  follow(dialog, device, update);
}
