/** The controls that say how a word file is read. */

/** @import { State } from "../address.js" */
/** @import { Changes } from "../desk.js" */

import { choice, typedChoice } from "./controls.js";

export const LANGUAGES = {
  "": "As written",
  nl: "Dutch",
  en: "English",
  fi: "Finnish",
  fr: "French",
  de: "German",
  el: "Greek",
  he: "Hebrew",
  it: "Italian",
  ko: "Korean",
  pl: "Polish",
  pt: "Portuguese",
  ru: "Russian",
  es: "Spanish",
  sv: "Swedish",
  tr: "Turkish",
};

export const ENCODINGS = {
  "": "Auto",
  cp1252: "Western (cp1252)",
  cp1250: "Central European (cp1250)",
  cp1251: "Cyrillic (cp1251)",
  "koi8-r": "Cyrillic (koi8-r)",
  cp1253: "Greek (cp1253)",
  cp1254: "Turkish (cp1254)",
  cp850: "DOS (cp850)",
  "mac-roman": "Mac Roman",
};

/**
 * @param {number} least
 * @param {number} most
 */
export const sizes = (least, most) =>
  Array.from({ length: most - least + 1 }, (_, index) => Array(2).fill(String(least + index)));

/**
 * @param {State} state
 * @param {(changes: Changes) => void} change
 * @returns The controls, by the name of the command line's option.
 */
export function readingControls(state, change) {
  /** @type {(label: string, key: string, options: string[][]) => import("../dom.js").Tree} */
  const menu = (label, key, options) =>
    choice(label, state[key], options, (value) => change({ [key]: value }));
  /** @type {(label: string, key: string, placeholder: string) => import("../dom.js").Tree} */
  const text = (label, key, placeholder) =>
    typedChoice(label, state[key], placeholder, (value) => change({ [key]: value }));
  return {
    length: menu("Letters", "length", [["", "Auto"], ...sizes(2, 15)]),
    language: menu("Language", "language", Object.entries(LANGUAGES)),
    encoding: menu("Encoding", "encoding", Object.entries(ENCODINGS)),
    tiles: text("Tiles", "tiles", "ch,dd,ll"),
    key: text("Key", "key", "in a JSON file"),
  };
}
