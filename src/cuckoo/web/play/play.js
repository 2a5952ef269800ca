// A game on a phone: your card while you have one to play, and otherwise the table.

import { menuButton } from "../menu/menu-button.js";
import { h, mark, notify, redraw, stylesheet } from "../shared/dom.js";
import { recall, remember } from "../shared/storage.js";
import { loadWords, putText, say, text } from "../shared/words.js";
import { showLives } from "../table/cards.js";
import { liveScene } from "../table/live.js";
import { showOf } from "../table/packs.js";
import { packOf } from "../table/scene.js";
import { drinksOf, isBeaten, isShowdown, isStruck } from "../table/staging.js";
import { playSound } from "../widgets/sound.js";
import { actions } from "./actions.js";
import { goId, goOf, offerFocus } from "./go.js";
import { hand } from "./hand.js";
import { status } from "./status.js";
import { tools } from "./tools.js";

/** @import {Device, Happened, Screen} from "../shared/device.js" */
/** @import {Scene} from "../table/scene.js" */

const SHORT = "(orientation: portrait) and (max-height: 38rem)";

/** @param {Device} device
 * @returns {Promise<Screen>} */
export async function play(device) {
  const cover = device.shared ? await (await import("./cover.js")).cover(device) : undefined;
  const guided = device.state.table.rules.pack !== "standard";
  const guide = guided ? await (await import("./guide.js")).guide(device) : undefined;
  /** @type {Awaited<ReturnType<typeof import("../table/arena.js").arena>> | undefined} */
  let stage;
  /** The latest step that came before the stage did. @type {Happened["step"]} */
  let missed;
  /** @type {Awaited<ReturnType<typeof import("./announcer.js").announcer>> | undefined} */
  let announce;
  /** @type {Awaited<ReturnType<typeof import("./sip.js").sips>> | undefined} */
  let pour;
  /** @type {Promise<() => void> | undefined} */
  let sayingCard;
  const board = h("div", "board", h("h2", "unseen", say("seat.all")));
  const top = status(device);
  const own = hand(() => device.update(), guide);
  const bottom = actions(device, () => cover?.passOn());
  const lives = h("span", "lives");
  const wound = h("span");
  const foot = tools(device, {
    guide,
    askHint() {
      device.send({ type: "hint", turn: device.state.game?.turn ?? 0 });
      if (device.online) ownTurn.hint ||= text("hand.thinking");
      device.update();
    },
    toggleAlways() {
      remember(showKey(), alwaysShow() ? "off" : "on");
      device.update();
    },
  });
  const element = h(
    "main",
    guided ? "play guided" : "play",
    h("header", "", menuButton(device), top.sentence, top.clock, wound, lives),
    own.element,
    cover?.element,
    bottom.element,
    board,
    foot.element,
    top.regions,
  );
  let ownTurn = { id: "", hint: "", stays: false };
  /** @type {import("./go.js").Go | undefined} */
  let focusedFor;
  /** The seat that last had a go here. @type {number | undefined} */
  let holder;
  let hasExplained = false;

  document.onvisibilitychange = () => {
    own.hide();
    cover?.close();
    if (element.isConnected) device.update();
  };

  /** Alone against bots there is nobody to hide from, so that has its own preference. */
  const solo = () => device.alone && !device.shared;
  const showKey = () => (solo() ? "show.alone" : "show.company");
  const alwaysShow = () => (recall(showKey()) || (solo() ? "on" : "off")) === "on";

  /** @param {Happened} happened */
  function update(happened) {
    const { step, news } = happened;
    const { game, table, you } = device.state;
    if (!game) return;
    for (const item of news) hearPrivately(item);
    const scene = liveScene(device, game);
    const due = goOf(device, game);
    const go = cover ? cover.show(scene, due) : due?.hasMoved ? undefined : due;
    const { seat = -1, held = [] } = go ?? you;
    const passing = Boolean(cover && !cover.element.hidden);
    const moving = Boolean(go && !go.hasMoved);
    const revealing = isShowdown(scene);
    const holding = cover
      ? Boolean(go)
      : scene.order.includes(seat) && held.length > 0 && !revealing;
    if (go) holder = go.seat;
    // A duel's ring agrees with the hand below it. A larger one would spin at every pass.
    const facing = scene.order.length === 2 ? holder : undefined;
    const mine = cover ? facing : seat < 0 ? undefined : seat;
    // A passed phone is in everyone's sight, so it speaks of a card only while that card is up.
    const isDiscreet = cover && !own.isUp(alwaysShow());
    const isOwnTurn = ownTurn.id === goId(game, seat);
    const advice = moving && isOwnTurn && ownTurn.hint;
    const hint = advice && isDiscreet ? text("hand.peek_for_hint") : advice;
    const prompts = ownPrompts(scene);
    const ownNote = prompts.map(({ words }) => words).join(" ") || ownCall(scene);
    const coaching = hint || explanation(scene, Boolean(ownNote));
    const stays = isOwnTurn && ownTurn.stays && !isDiscreet;

    own.element.hidden = !holding;
    lives.hidden = seat < 0 || Boolean(cover && !go);
    mark(element, { holding, passing, watching: !holding && !passing, coaching, revealing });
    mark(document.body, {
      "your-turn": moving,
      beaten: !cover && isBeaten(scene, seat) && !scene.winners.includes(seat),
    });
    if (!lives.hidden) showLives(lives, scene, seat);
    wound.hidden = lives.hidden || !isStruck(scene, seat);
    redraw(wound, wound.hidden, () => !wound.hidden && showOf(packOf(scene))?.wound());
    if (holding) own.show(scene, { seat, held, always: alwaysShow(), stays, order: table.ranks });
    else own.hide();
    bottom.show(game, scene, go);
    mark(element, { hinted: hint, buttonless: !bottom.element.hasChildNodes() });
    // After a move, a passed phone's faces and calls are already the next player's.
    foot.show(game, { holding: cover ? moving : holding, moving, always: alwaysShow() });
    top.show(game, scene, moving);
    // On a passed phone, a call is the secret of whoever is looking at their card.
    const mayCall = Boolean(you.may_predict) && (!cover || moving);
    const viewer = { mine, note: coaching || ownNote, closeUp: holding, mayCall };
    stage?.show(scene, { step: step ?? missed, news }, viewer);
    missed = stage ? undefined : (step ?? missed);
    pour?.(scene, prompts, moving);
    if (holding && step?.beat) own.receive(scene, step.fact, seat);
    if (go && moving && !isOwnTurn) callToTurn(go.id);
    if (go && go.hasMoved !== focusedFor?.hasMoved) offerFocus(own.card);
    focusedFor = go;
    announce?.(game, scene, { note: viewer.note, isSecret: Boolean(hint) });
    if (stage && recall("voice"))
      sayingCard ??= import("./say-card.js").then(({ sayCard }) =>
        sayCard(own.card, secret, () => device.refresh()),
      );
    sayingCard?.then((show) => show());
  }

  /** A hint is its asker's alone, and only until they have moved. */
  function secret() {
    const isAsker = focusedFor?.id === ownTurn.id && !focusedFor.hasMoved;
    return `${own.inWords()} ${isAsker ? ownTurn.hint : ""}`.trim();
  }

  /** @param {News} news */
  function hearPrivately({ kind, phrase }) {
    if (kind === "hint" && phrase) showHint(ownTurn, phrase);
    if (kind === "stays") ownTurn.stays = true;
  }

  /** @type {(turn: typeof ownTurn, hint: Phrase) => Promise<void>} */
  async function showHint(turn, hint) {
    await Promise.all([loadWords("coach"), stylesheet("play/practice")]);
    turn.hint = putText(hint);
    device.refresh();
  }

  /** @param {string} id */
  function callToTurn(id) {
    ownTurn = { id, hint: "", stays: false };
    if (!document.hidden) playSound("chime"); // Out of sight, beckon.js has already rung.
    if (document.querySelector("dialog[open]")) notify(say("status.your_turn"));
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  }

  /** @param {Scene} scene */
  function ownPrompts(scene) {
    const { players } = scene;
    const { you, access } = device.state;
    const own = drinksOf(scene).filter(({ seat = -1 }) => device.holds(players[seat]?.id));
    return own.map((fact) => {
      const { kind, seat = -1, count } = fact;
      // A lender is not told what a borrower chose, so a borrower is never offered alcohol.
      const isSoft = you.alcohol_free || access.borrowers?.includes(players[seat].id);
      const drink = kind === "sip" && isSoft ? "soft" : kind;
      const prompt = text(`drinks.${drink}`, { count });
      const words = cover ? text("drinks.named", { name: players[seat].name, prompt }) : prompt;
      return { fact, words, isSoft: drink !== "sip" };
    });
  }

  /** @param {Scene} scene */
  function ownCall(scene) {
    const { coming, reveal } = scene;
    const guess = reveal?.predictions.find(({ player }) => device.holds(player));
    const isVoid = !scene.order.some((seat) => isBeaten(scene, seat));
    if (!guess || isVoid || coming.length || cover) return "";
    return text(isBeaten(scene, guess.seat) ? "predict.right" : "predict.wrong");
  }

  /** A phone's first game explains itself until its first move, or until the cards turn.
   * @type {(scene: Scene, hasNote: boolean) => string} */
  function explanation(scene, hasNote) {
    // A claim's question has taken the room.
    if (cover || device.state.you.claims || recall("primed")) return "";
    if (guided && matchMedia(SHORT).matches) return ""; // So has what the card does.
    if (!device.answeredTurn && !isShowdown(scene)) {
      if (hasNote) return ""; // A drink's prompt comes first.
      hasExplained = true;
      // The buttons themselves say what a turn offers.
      const [deal, , lose] = device.state.table.primer.map(putText);
      return `${deal} ${lose}`;
    }
    if (hasExplained) remember("primed", "yes");
    return "";
  }

  async function setStage() {
    stage = await (await import("../table/arena.js")).arena(device);
    board.append(stage.element, stage.caption.element);
    if (element.isConnected) device.update();
    if (device.state.table.rules.sips !== "off")
      pour = await (await import("./sip.js")).sips(device, element);
    announce = await (await import("./announcer.js")).announcer(device, top.regions);
    if (element.isConnected) device.update();
  }

  // A first card does not wait for the table that is drawn beside it.
  setTimeout(setStage);
  return { element, update };
}
