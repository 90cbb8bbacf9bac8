/** Numbers and sentences. */

import { inPlayersWords } from "./wording.js";

/** @param {number} value */
export const whole = (value) => Math.round(value).toLocaleString("en");

/** @param {number} value */
export const rough = (value) => (value < 100 ? value.toFixed(1) : whole(value));

/**
 * @param {number} count
 * @param {string} one
 * @param {string} [many]
 */
export const counted = (count, one, many = `${one}s`) =>
  `${whole(count)} ${count === 1 ? one : many}`;

/** @param {number} count */
export const guessCount = (count) => counted(count, "guess", "guesses");

/**
 * Never rounds a chance to none or to a certainty.
 * @param {number} chance
 */
export function percent(chance) {
  if (chance > 0 && chance < 0.001) return "<0.1%";
  if (chance >= 0.995 && chance < 1 - 1e-9) return ">99%";
  return `${(100 * chance).toFixed(chance && chance < 0.0995 ? 1 : 0)}%`;
}

/**
 * @param {string[]} words
 * @param {number} [total] How many there are, if `words` is only a sample.
 * @param {number} [most]
 */
export function some(words, total = words.length, most = 5) {
  const shown = words.slice(0, most);
  const more = total - shown.length;
  return shown.join(", ") + (more > 0 ? ` and ${whole(more)} more` : "");
}

/** @param {string} message One of the engine's. */
export const sentence = (message) =>
  inPlayersWords(message)
    .replace(/^[a-z](?![a-z.]*[=:])/, (first) => first.toUpperCase())
    .replace(/[^.?!]$/, "$&.");
