/**
 * A view's settings, as the API's `game`. A setting that does not apply, such as the day of a
 * game of Nerdle, stays in the state and is left out here, so it is back once it applies again.
 */

/** @import { State } from "./address.js" */
/** @import { Position, Setup } from "./types.js" */

import { ANY_DAY, today } from "./days.js";
import { desk, params } from "./state.js";

/** @typedef {{view: string, state: State}} Holder A desk, or a state on trial. */

/** @type {Record<string, {name: string, length: number, keys: string}>} */
export const GAMES = {
  nerdle: { name: "Nerdle", length: 8, keys: "1234567890 +-*/=" },
  "mini-nerdle": { name: "Mini Nerdle", length: 6, keys: "1234567890 +-*/=" },
  primel: { name: "Primel", length: 5, keys: "1234567890" },
};

export const MODES = { normal: "Normal", hard: "Hard", strict: "Strict", consistent: "Consistent" };

/** The names of the orders, which are also the strategies. */
export const ORDERS = {
  best: "Fewest guesses",
  blend: "Average and worst",
  average: "Fewest left",
  worst: "Best worst case",
  entropy: "Most information",
};

/**
 * The other views need one board and a fixed secret.
 * @param {Holder} holder
 */
export const hasVariants = ({ view } = desk()) => ["assist", "play"].includes(view);

/**
 * @param {State} state
 * @returns {Record<string, Setup>} What each value of `list` stands for.
 */
export function lists({ file, language, encoding, tiles, key } = params()) {
  return {
    original: { answers: "original" },
    classic: { answers: "original", guesses: "original" },
    nyt: { answers: "nyt" },
    "nyt-2309": { answers: "nyt-2309" },
    common: { common: 5000 },
    ...(file && {
      file: { words: file, language, encoding, tiles, key },
      answers: { answers: file, language, encoding, tiles, key },
      exclude: { exclude: file, encoding, key },
    }),
  };
}

/**
 * Whether the game is the one that has a daily puzzle.
 * @param {Holder} holder
 */
export function canBeDaily(holder = desk()) {
  const { game, list, length = "5", boards = "1", absurd } = holder.state;
  const varies = hasVariants(holder) && (absurd || boards !== "1");
  return !game && !list && length === "5" && !varies;
}

/** @param {Holder} holder */
function puzzleOf({ view, state: { day, puzzle, past } }) {
  // In History each game brings its own day, and today's serves to check the past answers.
  if (view === "history") return past && today();
  return day !== ANY_DAY && (day ?? puzzle);
}

/**
 * `starred` and `day` come from a share text, and hold for that game alone.
 * @param {Holder} holder
 * @returns {Setup}
 */
export function setup(holder = desk()) {
  const { game, list, length, starred, past, familiar } = holder.state;
  const { absurd, boards = "1" } = hasVariants(holder) ? holder.state : {};
  const mode = boards === "1" && (holder.state.mode ?? (starred && "hard"));
  const puzzle = canBeDaily(holder) && puzzleOf(holder);
  return {
    ...(game ? { words: game } : lists(holder.state)[list]),
    ...(length && !game && { length: Number(length) }),
    ...(mode && { mode }),
    ...(boards !== "1" && { boards: Number(boards) }),
    ...(absurd && { absurd: true }),
    ...(puzzle && { puzzle, past }),
    familiar: familiar !== "0",
  };
}

export const order = () => params().by || "best";

/** Whether a game of this kind can be reviewed. */
export const isPlain = () => !setup().absurd && !setup().boards;

/**
 * Enough of the opening position to draw the board and take typing before the engine answers.
 * @returns {Position | undefined} Nothing if only the player's file can tell.
 */
export function standIn() {
  const { game, list } = params();
  const { length = 5, boards = 1 } = setup();
  if ((!game && ["file", "answers"].includes(list)) || length > 15 || boards > 32) return undefined;
  const shape = GAMES[game] ?? { length, keys: "qwertyuiop asdfghjkl zxcvbnm" };
  const keys = shape.keys.split(" ").map((row) => [...row]);
  const board = { solved: false, remaining: 0, likely: 0, candidates: [], letters: {} };
  return {
    ...{ lists: "", warnings: [], length: shape.length, limit: null, day: null },
    ...{ keys, keyboard: [], tiles: keys.flat(), parts: {}, rtl: false },
    ...{ rows: [], boards: Array(boards).fill(board), remaining: 0, won: false },
    ...{ other_fits: [], diagnosis: null, doubt: [] },
  };
}
