/** Letters and marks. A tile is one code point, so words are never indexed as strings. */

import { prefers } from "./preferences.js";
import { setup } from "./setup.js";

export const GREY = ".";
export const YELLOW = "y";
export const GREEN = "G";

/** @type {Record<string, string>} */
export const MARK_NAMES = { [GREY]: "grey", [YELLOW]: "yellow", [GREEN]: "green" };

/** @type {Record<string, string>} */
const HIGH_CONTRAST_NAMES = { [GREY]: "grey", [YELLOW]: "blue", [GREEN]: "orange" };

/**
 * The colour that the palette in use gives a mark.
 * @param {string} mark
 */
export const colourOf = (mark) => (prefers("contrast") ? HIGH_CONTRAST_NAMES : MARK_NAMES)[mark];

/** @type {Record<string, string>} */
export const MARK_MEANINGS = { [GREY]: "absent", [YELLOW]: "elsewhere", [GREEN]: "in place" };

/** @type {Record<string, string>} */
const MARK_KEYS = { y: YELLOW, 1: YELLOW, g: GREEN, 2: GREEN };
for (const key of ".-_xb0") MARK_KEYS[key] = GREY;

/**
 * @param {string} key
 * @returns {string | undefined}
 */
export const markOfKey = (key) => MARK_KEYS[key.toLowerCase()];

/** @param {string} mark */
export const nextMark = (mark) => (mark === GREY ? YELLOW : mark === YELLOW ? GREEN : GREY);

/** @param {string} marks */
export const isWin = (marks) => /^G+$/.test(marks);

/** @param {string} text */
export const isLetters = (text) => /^[\p{L}\p{M}]+$/u.test(text);

function language() {
  const code = setup().language ?? "";
  return /^[a-z]{2,3}$/.test(code) ? code : "en";
}

/** @param {string} typed */
export const lettersOf = (typed) => [...typed.toLocaleLowerCase(language()).normalize("NFC")];

/**
 * Upper case, but ß stays one letter.
 * @param {string} word
 */
export function capitals(word) {
  const locale = word.includes("i") ? language() : "en"; // Languages differ only on the dot.
  const capital = (/** @type {string} */ letter) => {
    const upper = letter.toLocaleUpperCase(locale);
    return [...upper].length === 1 ? upper : letter;
  };
  return [...word].map(capital).join("");
}

/** @param {string} marks */
export const spokenMarks = (marks) => [...marks].map((mark) => MARK_NAMES[mark]).join(" ");

/**
 * A letter that is grey on one tile and coloured on another, which players find puzzling.
 * @param {string} guess
 * @param {string} marks
 */
export function rationedLetter(guess, marks) {
  const letters = [...guess];
  const coloured = letters.filter((_, tile) => marks[tile] !== GREY);
  return letters.find((letter, tile) => marks[tile] === GREY && coloured.includes(letter));
}
