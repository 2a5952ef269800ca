// Before a game: how to get in, who has, and how to play. A TV shows the same without the buttons.

import { wordmark } from "../art/cuckoo.js";
import { icon } from "../art/icons.js";
import { eveningIcon } from "../history/evening-button.js";
import { hiddenInvitation, hidingButton, invitation } from "../invite/invitation.js";
import { menuButton } from "../menu/menu-button.js";
import { reactions } from "../play/tools.js";
import { howToPlay, openRules, outlook, ownRules, rulesTitle } from "../rules/in-words.js";
import { advice } from "../seating/advice.js";
import { start } from "../seating/start.js";
import { button, h, items, mark, redraw, stylesheet } from "../shared/dom.js";
import { fetchJson, hasServer } from "../shared/link.js";
import { isHidden } from "../shared/place.js";
import { recall } from "../shared/storage.js";
import { loadWords, named, put, say, text } from "../shared/words.js";
import { joinLink } from "../widgets/join-link.js";
import { languageButton } from "../widgets/language-button.js";
import { drinkChoice } from "../widgets/switches.js";
import { arrivals } from "./arrivals.js";

/** @import {Device, Happened, Screen} from "../shared/device.js" */

const TIME_FOR_RULES = 9000;
/** With more to read than this, a TV has no room for tips. */
const FEW_RULES = 3;

/** Only what somebody who knows the basic game has still to be told.
 * @type {(state: State, lines?: HTMLElement[]) => import("../shared/dom.js").Child} */
function whatIsSpecial({ table }, lines = items(table.differences.map(put))) {
  const { differences, own_rules } = table;
  return [
    ownRules(table),
    differences.length > 0 && h("b", "", say("lobby.different")),
    h("ul", "", lines),
    differences.length + own_rules.length === 0 && h("p", "", say("lobby.basic")),
  ];
}

/** A phone fetches the acted round only when asked, so that its first card comes no later.
 * @type {(device: Device, stage: HTMLElement, aside: HTMLElement) => Promise<void>} */
async function putOnShow(device, stage, aside) {
  const [{ actedRound }, { interludeOf, lore }] = await Promise.all([
    import("../interlude/acted-round.js"),
    import("../interlude/interlude.js"),
  ]);
  const now = await interludeOf(device);
  stage.replaceChildren(actedRound(device, now));
  aside.replaceChildren(lore(device, now));
  if (device.isTv) return;
  stage.querySelector("button")?.focus({ preventScroll: true });
  stage.scrollIntoView({ block: "nearest" });
}

/** @param {Device} device
 * @returns {Promise<Screen>} */
export async function lobby(device) {
  const { isTv } = device;
  await Promise.all([
    stylesheet("widgets/flock"),
    stylesheet("lobby/lobby"),
    !isTv && stylesheet("play/tools"),
    isTv && stylesheet("lobby/lobby-tv"),
    loadWords("rules"),
  ]);
  const speaker = isTv && (await (await import("../widgets/speaker.js")).speaker());
  const tonight = eveningIcon(device);
  const flock = arrivals(device);
  const invite = h("section", "panel invite");
  const sharing = () => import("../invite/invite.js");
  /** @param {string} look */
  const inviteButton = (look) =>
    button(look, async () => (await sharing()).openInvite(device), say("menu.invite"));
  const reach = h(
    "div",
    "row reach",
    inviteButton(""),
    button("", async () => (await sharing()).openTvHelp(device.state), say("invite.tv")),
  );
  // The operator's laptop is often the TV, and only it can let friends elsewhere in.
  const sendLink = device.may("name_owner") && inviteButton("quiet");
  const hiding = h("span");
  const neighbour = h("p", { class: "neighbourly", "aria-live": "polite" });
  const arrange = async () => (await import("../seating/players.js")).openPlayers(device);
  const seating = button("", arrange, say("lobby.arrange"));
  const dress = async () => (await import("../seating/birds.js")).openBirds(device);
  const tips = h("div", "advice");
  const chosen = h("p", { "aria-live": "polite" });
  const choose = async () =>
    (await import("../rules/presets.js")).openPresets(device, await fetchJson("catalogue.json"));
  const change = button("", choose, say("lobby.change"));
  const [drinks, cards] = [h("div", "drinks"), h("div", "whole-pack")];
  const ruleSet = h("section", "rule-set", chosen, change, cards, drinks);
  const primer = h("div", { "data-aloud": true });
  const special = h("div", { class: "special", "data-aloud": true });
  const length = h("div");
  const rules = h(
    "section",
    "panel rules",
    h("h2", isTv ? "unseen" : "", say("lobby.rules")),
    !isTv && primer,
    special,
    h(
      "div",
      "rules-foot",
      length,
      button("", () => openRules(device.state), say("lobby.in_full")),
    ),
  );
  const turnRules =
    isTv &&
    (await import("../widgets/carousel.js")).carousel(special, ".own-rules, li", TIME_FOR_RULES);
  const [stage, aside] = [h("section", "playhouse"), h("div", "aside")];
  const go = h("div", "go");
  const count = h(
    "div",
    "seating",
    neighbour,
    !isTv && button("", dress, say("lobby.bird")),
    seating,
  );
  const cheers = h("div", "tools", reactions(device));
  const company = h(
    "section",
    "company",
    isTv ? flock.element : [tips, flock.element, count, cheers],
  );
  const wayIn = hasServer && invite;
  // A guest who has never played has no use for the code, and needs the rules without scrolling.
  const isBeginner = !device.hosting && !recall("primed");
  const onPhone = isBeginner
    ? [rules, ruleSet, company, stage, wayIn]
    : [wayIn, ruleSet, company, stage, rules];
  const element = h(
    "main",
    "page lobby",
    h(
      "header",
      "",
      !isTv && menuButton(device),
      h("h1", { "aria-label": text("title") }, wordmark()),
      isTv && h("div", "corner", sendLink, speaker, languageButton("quiet", false), hiding),
      tonight,
    ),
    isTv
      ? [
          h("div", "way-in", wayIn, joinLink(device), count, tips),
          company,
          stage,
          h("div", "programme", ruleSet, rules, aside),
        ]
      : [onPhone, aside, go],
  );
  const watch = () => putOnShow(device, stage, aside);
  if (isTv) watch();
  else stage.append(button("secondary", watch, icon("play"), say("lobby.watch")));

  /** Fetched with the first of the game's own packs. @type {typeof import("../rules/pack.js") | undefined} */
  let packs;

  async function showRules() {
    const hasPack = () => device.state.table.rules.pack !== "standard";
    if (hasPack() && !packs) {
      [packs] = await Promise.all([import("../rules/pack.js"), stylesheet("rules/pack")]);
    }
    const { table } = device.state;
    const pack = hasPack() ? packs : undefined;
    redraw(cards, pack && table.rules, () => pack?.packButton(table));
    redraw(special, [table.differences, table.own_rules], () =>
      whatIsSpecial(device.state, pack?.differences(table, isTv)),
    );
    if (turnRules) turnRules();
  }

  /** @param {Happened} happened */
  function update({ news }) {
    const { state, hosting, shared, send } = device;
    const { address, table, you, tally } = state;
    const { players, differences, own_rules } = table;
    const mine = players.findIndex(({ id }) => device.holds(id));

    if (hasServer) {
      const hidden = isHidden(device.code);
      redraw(hiding, hidden, () => isTv && hidingButton(device));
      redraw(invite, [address, table.locked, state.access.key, hidden], () => [
        hidden ? hiddenInvitation(state) : invitation(state),
        !isTv && reach,
      ]);
    }
    redraw(chosen, [table.rules, table.rules_name], () => rulesTitle(state));
    redraw(primer, table.primer, () => howToPlay(state));
    redraw(length, [table.rules, table.minutes, table.cancelled, tally.carried], () =>
      outlook(state),
    );
    redraw(tips, [table.advice, table.twin, hosting, isHidden(device.code)], () => advice(device));
    redraw(drinks, [table.rules.sips, you.alcohol_free, you.players], () => drinkChoice(device));
    tonight.hidden = !tally.games;
    change.hidden = !device.may("decide");
    seating.hidden = !hosting;
    const left = mine >= 0 && !shared && players.length > 1 && players[(mine + 1) % players.length];
    redraw(neighbour, left ? left.name : players.length, () =>
      left
        ? say("lobby.on_left", { name: named(left) })
        : say("lobby.count", { count: players.length }),
    );
    const host = device.player(table.host);
    redraw(go, [hosting, you.may_start, host?.name], () => [
      you.may_start &&
        button(
          "for-the-cup",
          () => start(device, true),
          icon("cup"),
          h("span", "", say("lobby.cup"), " ", h("small", "", say("lobby.cup_about"))),
        ),
      hosting
        ? button("secondary big", () => send({ type: "add_bot" }), say("lobby.add_bot"))
        : h("p", "", say(you.may_start ? "lobby.idle" : "lobby.waiting", { name: named(host) })),
      you.may_start && button("primary big", () => start(device), say("lobby.start")),
    ]);
    cheers.hidden = table.muted || device.alone || shared;
    flock.show(news);
    mark(element, {
      packed: flock.element.matches(".tiered"),
      wordy: differences.length + own_rules.length > FEW_RULES,
    });
    showRules();
  }
  return { element, update };
}
