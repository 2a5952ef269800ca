// The only way to hear a hidden card from the voice: its holder asks, each time.

import { stylesheet } from "../shared/dom.js";
import { text } from "../shared/words.js";
import { iconButton } from "../widgets/icon-button.js";
import { hush, utter } from "../widgets/speech.js";
import { voiceSwitch } from "../widgets/voice.js";

/** Returns what shows the button, or hides it while the voice is off.
 * @param {HTMLElement} card
 * @param {() => string} secret The card in the hand, and whatever is said of it.
 * @param {() => void} refresh */
export async function sayCard(card, secret, refresh) {
  const [voice] = await Promise.all([voiceSwitch(refresh), stylesheet("play/say-card")]);
  function ask() {
    hush();
    // It yields, so that no other line's timing depends on the card.
    utter({ words: secret(), holds: () => !element.closest("[hidden]"), manner: "yields" });
  }
  const element = iconButton("voice", text("voice.ask"), ask, { class: "say-card" });
  card.after(element);
  return () => {
    element.hidden = !voice.isOn();
  };
}
