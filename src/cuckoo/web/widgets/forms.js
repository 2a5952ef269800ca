// What the ways in, and the dialogs that take typing, have in common.

import { wordmark } from "../art/cuckoo.js";
import { h } from "../shared/dom.js";
import { recall, remember } from "../shared/storage.js";
import { say, text } from "../shared/words.js";

/** @import {SceneName} from "../art/scenes.js" */
/** @import {Child} from "../shared/dom.js" */

export const title = () => h("h1", { "aria-label": text("title") }, wordmark());

/** @type {(key: string, input: HTMLElement) => HTMLElement} */
export const field = (key, input) => h("label", "field", say(key), input);

/** @param {string} [problem] */
export const problemLine = (problem) => h("p", { class: "problem", role: "alert" }, problem);

/** @type {(className: string, submit: () => unknown, ...content: Child[]) => HTMLFormElement} */
export function form(className, submit, ...content) {
  const element = h("form", className, content);
  element.onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return element;
}

/** For words in any script. @param {object} attributes */
export const textBox = (attributes) =>
  h("input", { dir: "auto", autocomplete: "off", ...attributes });

export function nameBox() {
  const input = textBox({ value: recall("name"), autocomplete: "nickname" });
  input.oninput = () => remember("name", input.value.trim());
  return input;
}

export const codeBox = () =>
  h("input", {
    class: "code-box",
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
  });

/** The page does not wait for the birds, and keeps their place. @param {SceneName} name */
export function picture(name) {
  const frame = h("span", `picture of-${name}`);
  import("../art/scenes.js").then(({ scene }) => frame.append(scene(name)));
  return frame;
}

/** What is written on a door. @type {(scene: SceneName, name: Child, line: Child) => Child} */
export const sign = (scene, name, line) => [
  picture(scene),
  h("span", "", h("strong", "", name), " ", h("small", "", line)),
];
