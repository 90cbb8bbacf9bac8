/** The settings in the address, as the API's `game`. */

/** @import { Setup } from "./types.js" */

import { currentView, params } from "./address.js";

/** Review and Explore need one board and a fixed secret. */
export const hasVariants = () => ["assist", "play"].includes(currentView());

/** @returns {Record<string, Setup>} What each value of `list` stands for. */
export function lists() {
  const { file, language, encoding } = params();
  return {
    original: { answers: "original" },
    classic: { answers: "original", guesses: "original" },
    common: { common: 5000 },
    ...(file && {
      file: { words: file, language, encoding },
      answers: { answers: file, language, encoding },
      exclude: { exclude: file, encoding },
    }),
  };
}

/** @returns {Setup} */
export function setup() {
  const { list, length, mode, boards, absurd } = params();
  return {
    ...lists()[list],
    ...(length && { length: Number(length) }),
    ...(mode && { mode }),
    ...(hasVariants() && boards && { boards: Number(boards) }),
    ...(hasVariants() && absurd && { absurd: true }),
  };
}

export const order = () => params().by || "best";

/** Whether a game of this kind can be reviewed. */
export const isPlain = () => !setup().absurd && (setup().boards ?? 1) === 1;

/** The names of the orders, which are also the strategies. */
export const ORDERS = {
  best: "Fewest guesses",
  blend: "Average and worst",
  average: "Fewest left",
  worst: "Best worst case",
  entropy: "Most information",
};
