/** Tiles and marks. A tile may be several characters, so words are never indexed as strings. */

/** @import { Spelling } from "./types.js" */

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

/** @type {Spelling & {length: number}} That of the game on show. */
let current = { tiles: [], parts: {}, rtl: false, length: 5 };

export const rowLength = () => current.length;

/** @param {typeof current} spelling */
export function spellAs(spelling) {
  current = spelling;
}

/** @param {string} [word] One in Latin letters, such as an example, runs from the left anyway. */
export const direction = (word = "") => (current.rtl && !/[a-z]/.test(word) ? "rtl" : null);

/**
 * Cut text for drawing, by the table that the engine gives: the longest tile at each place.
 * @param {string} text
 */
export function tilesOf(text, { tiles, parts } = current) {
  const expand = (/** @type {string} */ char) => {
    const pieces = parts[char] ? [char] : [...char.normalize("NFD")];
    return pieces.every((piece) => parts[piece]) ? pieces.flatMap((piece) => parts[piece]) : [char];
  };
  const chars = [...text].flatMap(expand);
  const groups = tiles.filter((tile) => tile.length > 1).sort((a, b) => b.length - a.length);
  const cut = [];
  while (chars.length) {
    const rest = chars.join("");
    const group = groups.find((tile) => rest.startsWith(tile)) ?? chars[0];
    cut.push(chars.splice(0, [...group].length).join(""));
  }
  return cut;
}

/**
 * The letter that a pattern such as `s.[^r]..` gives at each place, if it gives one.
 * @param {string} like
 */
export const givenLetters = (like) =>
  tilesOf(lowered(like).replace(/\[[^\]]*\]/g, ".")).map((tile) => (isTile(tile) ? tile : ""));

/** @param {string} text */
const isLetters = (text) => /^[\p{L}\p{M}]+$/u.test(text);

/**
 * A game of letters takes any letter, and says later if a word is not on its list.
 * @param {string} tile
 */
export const isTile = (tile, { tiles } = current) =>
  tiles.includes(tile) || (isLetters(tile) && tiles.some(isLetters));

function language() {
  const code = setup().language ?? "";
  return /^[a-z]{2,3}$/.test(code) ? code : "en";
}

/** @param {string} typed */
export const lowered = (typed) => typed.toLocaleLowerCase(language()).normalize("NFC");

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
  const letters = tilesOf(guess);
  const coloured = letters.filter((_, tile) => marks[tile] !== GREY);
  return letters.find((letter, tile) => marks[tile] === GREY && coloured.includes(letter));
}
