// Between a Cup's games: the points, and then the next twist, or any cuts and the finalists.

import { icon } from "../art/icons.js";
import { interludeOf } from "../interlude/interlude.js";
import { endCupButton } from "../menu/end-cup.js";
import { start } from "../seating/start.js";
import { h, redraw, stylesheet } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { repeat } from "../widgets/carousel.js";
import { cut } from "./cut.js";
import { finalists } from "./finalists.js";
import { frame } from "./frame.js";
import { points } from "./points.js";
import { twist } from "./twist.js";

/** @import {Device, Screen} from "../shared/device.js" */
/** @import {Act} from "./frame.js" */

const TICK = 80;

/** @type {(id: string, look: string, onclick: () => unknown, ...label: import("../shared/dom.js").Child[]) => HTMLElement} */
const control = (id, look, onclick, ...label) => h("button", { id, class: look, onclick }, label);

/** @param {Device} device
 * @returns {Promise<Screen>} */
export async function interval(device) {
  const { send, state } = device;
  const countdown = h("p", { class: "countdown", role: "timer" });
  const [top, example] = await Promise.all([
    frame(device, countdown),
    interludeOf(device),
    ...["interval", "points", "twist", "cut", "finalists"].map((it) => stylesheet(`cup/${it}`)),
  ]);
  const stage = h("div", "cup-stage");
  const go = h("div", "go");
  const element = h("main", "page cup-page interval", top.element, stage, !device.isTv && go);
  /** @type {Act | undefined} */
  let act;
  let [place, began, length] = [-1, 0, 0];
  let news = "";

  /** Each act: what it depends on, and how to put it on, given the time that it has.
   * @type {(cup: CupView) => [unknown, (time: number) => Act][]} */
  function programme(cup) {
    /** @type {ReturnType<typeof programme>} */
    const acts = [[[cup.players, cup.played], () => points(device, cup)]];
    if (cup.played < cup.games) {
      acts.push([cup.twist, (time) => twist(device, cup, example, time)]);
      return acts;
    }
    for (const [i, cards] of cup.cuts.entries()) acts.push([cards, () => cut(device, cup, i)]);
    if (cup.finalists.length > 1) acts.push([cup.finalists, () => finalists(device, cup)]);
    return acts;
  }

  /** While the table waits, the act in hand plays to its end and stays. @param {CupView} cup */
  function perform(cup) {
    const [acts, now, ends] = [programme(cup), performance.now(), device.breakEnds];
    const last = acts.length - 1;
    // Whatever has changed after the points must be seen from its start.
    const after = JSON.stringify(acts.slice(1).map(([inputs]) => inputs));
    if (news !== after && place > 0) [place, length] = [1, 0];
    news = after;
    const gone = ends === undefined ? undefined : now - ends + cup.lasts + 1;
    // A page that opens in a pause must not name the finalists before the others have seen the cut.
    const held = place < 0 && !cup.cuts.length ? last : 0;
    const due = gone === undefined ? held : Math.floor(gone / cup.scene);
    const next = Math.min(Math.max(place, due, 0), last);
    if (next !== place || !length) {
      place = next;
      began = now - Math.max(0, (gone ?? 0) - place * cup.scene);
      length = place < last ? cup.scene : cup.lasts - place * cup.scene;
    }
    const [inputs, putOn] = acts[place];
    const isNew = redraw(stage, [place, inputs], () => {
      act = putOn(began + length - now);
      return act.element;
    });
    if (isNew) scrollTo(0, 0);
    act?.show(Math.min(1, (now - began) / length));
    if (isNew && document.activeElement === document.body) {
      stage.querySelector("h1")?.focus({ preventScroll: true });
    }
  }

  /** @param {CupView} cup */
  function offer({ twist, played, games }) {
    const { paused } = state.table;
    const mayPass = twist && place > 0;
    const passOver = () => twist && send({ type: "pass_over", twist });
    const pause = () => send({ type: "pause", on: !paused });
    go.hidden = !state.you.may_start;
    redraw(go, [device.hosting, paused, mayPass], () => [
      device.hosting && [
        control(
          "pause",
          "",
          pause,
          icon(paused ? "play" : "pause"),
          say(paused ? "menu.resume" : "cup.wait.pause"),
        ),
        played < games &&
          h(
            "button",
            { id: "pass-over", onclick: passOver, disabled: !mayPass },
            say("cup.wait.pass_over"),
          ),
        endCupButton(device),
      ],
      control("start", "primary big", () => start(device), say("cup.wait.start")),
    ]);
  }

  function update() {
    const { cup, game, table } = state;
    if (!cup || game || cup.winners.length) return;
    top.update();
    perform(cup);
    offer(cup);
    const ends = device.breakEnds;
    const count = ends && Math.max(1, Math.ceil((ends - performance.now()) / 1000));
    const coming = cup.played < cup.games ? "cup.wait.game" : "cup.wait.final";
    const key = count ? coming : table.paused ? "status.paused" : "cup.wait.players";
    redraw(countdown, [key, count], () => say(key, { count }));
  }

  repeat(element, TICK, () => {
    update();
    return TICK;
  });
  return { element, update };
}
