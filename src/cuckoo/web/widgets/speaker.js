// A TV's sound and its voice. Browsers stay silent until someone clicks or presses a key, so it asks.

import { icon } from "../art/icons.js";
import { h, mark, redraw, stylesheet } from "../shared/dom.js";
import { recall, remember } from "../shared/storage.js";
import { say, text } from "../shared/words.js";
import { iconButton } from "./icon-button.js";
import { isUnlocked, playSound } from "./sound.js";
import { voiceSwitch } from "./voice.js";

export async function speaker() {
  await stylesheet("widgets/tv");
  const voice = await voiceSwitch(show);
  const reader = iconButton("voice", text("voice.switch"), () => voice.turn(!isReading));
  reader.append(h("span", "", say("voice.switch")));
  mark(reader, { speaker: true });
  const element = h("button", "speaker quiet");
  let [isOn, isReading] = [false, false];

  function show() {
    isOn = isUnlocked() && !recall("muted");
    isReading = voice.isOn();
    reader.hidden = !voice.isOffered();
    reader.setAttribute("aria-pressed", `${isReading}`);
    mark(element, { silent: !isOn });
    element.setAttribute("aria-label", text(isOn ? "tv.mute" : "tv.unmute"));
    redraw(element, isOn, () => [
      icon(isOn ? "sound_on" : "sound_off"),
      !isOn && h("span", "", say("tv.unmute")),
    ]);
  }
  element.onclick = () => {
    remember("muted", isOn ? "yes" : "");
    playSound("cuckoo");
  };
  window.onclick = window.onkeyup = () => setTimeout(show);
  show();
  return [element, reader];
}
