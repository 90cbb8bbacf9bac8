/**
 * The daily answers that only the journal knows. The settings need them before IndexedDB has
 * opened, so this is a copy.
 */

import { recall, remember } from "../storage.js";

const KEY = "tilewise.answers";
const HERE = /** @type {const} */ (["localStorage"]);
const FIRST_PUZZLE = Date.parse("2021-06-19");
const DAY = 86_400_000;

/** @param {Record<string, string>} answers By the puzzle's number. */
export const rememberAnswers = (answers) => remember(KEY, answers, HERE);

/**
 * The day's own game is left out, so that keeping it changes no question.
 * @param {string} [puzzle] A date or a number. Without it, all.
 * @returns {{played?: [number, string][]}} Part of the API's `game`.
 */
export function playedBefore(puzzle) {
  const last = !puzzle ? Infinity : Number(puzzle) || (Date.parse(puzzle) - FIRST_PUZZLE) / DAY;
  /** @type {[number, string][]} */
  const all = Object.entries(recall(KEY, HERE) ?? {}).map(([day, word]) => [Number(day), word]);
  const played = all.filter(([day]) => day < last);
  return played.length ? { played } : {};
}
