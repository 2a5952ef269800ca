// The display face. No style sheet names its file, so no text waits for it.

import { inSite } from "./place.js";
import { remember } from "./storage.js";

/** It has one weight, which stands for all of them, or a browser would thicken it. */
async function fetchFace() {
  const source = `url("${inSite("static/display.ttf")}")`;
  const face = new FontFace("Display", source, { weight: "1 1000" });
  document.fonts.add(await face.load());
  remember("lettered", "yes");
  // Whatever was fitted to its box is measured again.
  dispatchEvent(new Event("resize"));
}

fetchFace().catch(() => {});
