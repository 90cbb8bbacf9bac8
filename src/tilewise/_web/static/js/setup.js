/** The settings in the address, as the API's `game`. */

/** @import { Setup } from "./types.js" */

import { currentView, params } from "./address.js";

/** Review and Explore need one board and a fixed secret. */
export const hasVariants = () => ["assist", "play"].includes(currentView());

/** @returns {Setup} */
export function setup() {
  const { list, file, length, language, encoding, mode, boards, absurd } = params();
  /** @type {Record<string, Setup>} */
  const lists = {
    original: { answers: "original" },
    classic: { answers: "original", guesses: "original" },
    common: { common: 5000 },
    file: { words: file, language, encoding },
    answers: { answers: file, language, encoding },
    exclude: { exclude: file, encoding },
  };
  return {
    ...(Object.hasOwn(lists, list) && lists[list]),
    ...(length && { length: Number(length) }),
    ...(mode && { mode }),
    ...(hasVariants() && boards && { boards: Number(boards) }),
    ...(hasVariants() && absurd && { absurd: true }),
  };
}

export const order = () => params().by ?? "best";

/** The names of the orders, which are also the strategies. */
export const ORDERS = {
  best: "Fewest guesses",
  blend: "Average and worst",
  average: "Fewest left",
  worst: "Best worst case",
  entropy: "Most information",
};
