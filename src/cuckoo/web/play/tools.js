// The row of small buttons along the foot of a phone.

import { face } from "../art/birds.js";
import { icon, reaction } from "../art/icons.js";
import { h, keepFitted, redraw } from "../shared/dom.js";
import { say } from "../shared/words.js";

/** @import {Child} from "../shared/dom.js" */
/** @import {Device} from "../shared/device.js" */
/** @import {Guide} from "./guide.js" */
/** @typedef {{holding: boolean, moving: boolean, always: boolean}} Grip How the phone is held. */

/** @type {Reaction[]} */
const REACTIONS = ["groan", "smirk", "sweat", "take_it"];
const FACES = /** @type {const} */ (["calm", "panic", "smug"]);

/** @type {(id: string, art: Child, onclick: () => unknown, more?: object) => HTMLElement} */
const tool = (id, art, onclick, more) =>
  h("button", { class: "quiet", id, onclick, ...more }, art, h("small", "", say(id)));

/** @param {Device} device */
export const reactions = ({ send }) =>
  REACTIONS.map((name) =>
    tool(`reactions.${name}`, reaction(name), () => send({ type: "react", reaction: name })),
  );

/** @param {Device} device
 * @param {{askHint: () => void, toggleAlways: () => void, guide?: Guide}} asks */
export function tools(device, { askHint, toggleAlways, guide }) {
  const element = h("div", "tools");
  const lastRound = async () => (await import("../table/replay.js")).lastRound(device);
  const call = async () => (await import("./call.js")).openCall(device);

  /** A second tap takes the face off again. @type {(round: number, worn: string) => Child} */
  const faces = (round, worn) =>
    FACES.map((name) => {
      const wear = () => device.send({ type: "face", round, face: name === worn ? null : name });
      return tool(`faces.${name}`, face(name), wear, { "aria-pressed": `${name === worn}` });
    });

  /** @type {(game: GameView, grip: Grip) => void} */
  function show({ round, faces: worn }, { holding, moving, always }) {
    const { table, reveal, you } = device.state;
    const hasLast = Boolean(reveal && reveal.round < round);
    const mine = worn[you.seat ?? -1];
    const canReact = !holding && !table.muted && !device.shared;
    // Small seats have no names, so whoever holds no card can call from a list as well.
    const isCalling = !holding && !device.shared && you.may_predict && !you.held;
    const showsPack = guide && !holding; // A hand has its own way there.
    const own = holding && [round, mine, you.may_predict];
    redraw(element, [hasLast, own, isCalling, always, canReact, you.may_hint && [moving]], () => [
      tool("hand.last", icon("back"), lastRound, { disabled: !hasLast }),
      you.may_hint && tool("hand.hint", icon("bulb"), askHint, { disabled: !moving }),
      holding && faces(round, mine),
      canReact && reactions(device),
      (holding || isCalling) &&
        tool("predict.call", icon("target"), call, { disabled: !you.may_predict }),
      showsPack && tool("packs.sheet.tool", guide.back(), guide.open),
      !(isCalling || showsPack) &&
        tool("hand.always", icon("eye"), toggleAlways, {
          "aria-pressed": `${always}`,
          disabled: !holding,
        }),
    ]);
    keepFitted(element);
    // If even the smallest words are too wide, the outer tools go by their pictures.
    for (const end of [element.firstElementChild, element.lastElementChild]) {
      if (element.scrollWidth <= element.clientWidth + 1) break;
      end?.lastElementChild?.classList.add("unseen");
    }
  }
  return { element, show };
}
