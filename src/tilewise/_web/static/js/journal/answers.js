/**
 * The daily answers that only the journal knows. The settings need them before IndexedDB has
 * opened, so this is a copy.
 */

import { puzzleNumber } from "../days.js";
import { recall, remember } from "../storage.js";

const KEY = "tilewise.answers";

/** @param {Record<string, string>} answers By the puzzle's number. */
export const rememberAnswers = (answers) => remember(KEY, answers);

/**
 * The day's own game is left out, so that keeping it changes no question.
 * @param {string} [puzzle] A date or a number. Without it, all.
 * @returns {{played?: [number, string][]}} Part of the API's `game`.
 */
export function playedBefore(puzzle) {
  const last = puzzleNumber(puzzle) ?? Infinity;
  /** @type {[number, string][]} */
  const all = Object.entries(recall(KEY) ?? {}).map(([day, word]) => [Number(day), word]);
  const played = all.filter(([day]) => day < last);
  return played.length ? { played } : {};
}
