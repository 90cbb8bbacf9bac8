/** The figures of a suggestion, for its table and for the help. */

/** @import { Suggestion } from "./types.js" */

import { percent, rough, whole } from "./format.js";

/** @typedef {[name: string, meaning: string, show: (each: Suggestion) => string]} Figure */

/** @type {Record<string, Figure>} */
export const FIGURES = {
  guesses: [
    "Guesses",
    "Expected from here to the win, this one included",
    (each) => each.expected_guesses?.toFixed(2) ?? "–",
  ],
  forced: [
    "Wins in",
    "In Absurdle, the shortest win that starts with this guess",
    ({ expected_guesses: count, exact }) => (count === null ? "–" : `${exact ? "" : "≤ "}${count}`),
  ],
  bits: ["Bits", "The information expected from its marks", (each) => each.entropy.toFixed(2)],
  left: ["Left", "Candidates expected to be left after it", (each) => rough(each.average)],
  worst: ["Worst", "The most that could be left", (each) => whole(each.worst)],
  wins: [
    "Wins",
    "The chance that it is the secret",
    (each) => (each.possible ? percent(each.win_chance) : "–"),
  ],
  risk: [
    "Risk",
    "The chance of running out of guesses",
    (each) => (each.risk === null ? "–" : percent(each.risk)),
  ],
};
