/**
 * A view's settings, as the API's `game`. A setting that does not apply, such as the day of a
 * game of Nerdle, stays in the state and is left out here, so it is back once it applies again.
 */

/** @import { State } from "./address.js" */
/** @import { Position, Setup } from "./types.js" */

import { ANY_DAY, today } from "./days.js";
import { playedBefore } from "./journal/answers.js";
import { desk, params } from "./state.js";

/** @typedef {{view: string, state: State}} Holder A desk, or a state on trial. */

/** @type {Record<string, {name: string, noun: string, length: number, keys: string}>} */
export const GAMES = {
  nerdle: { name: "Nerdle", noun: "equation", length: 8, keys: "1234567890 +-*/=" },
  "mini-nerdle": { name: "Mini Nerdle", noun: "equation", length: 6, keys: "1234567890 +-*/=" },
  primel: { name: "Primel", noun: "prime", length: 5, keys: "1234567890" },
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
 * The variants that a view takes. A review needs a fixed secret, and Explore one board as well.
 * @param {Holder} holder
 */
function variantOf({ view, state: { boards = "1", absurd } }) {
  return { boards: takesBoards(view) ? Number(boards) : 1, absurd: takesAbsurdle(view) && absurd };
}

export const takesBoards = (view = desk().view) => view !== "explore";
export const takesAbsurdle = (view = desk().view) => ["assist", "play"].includes(view);

/**
 * The language of the bundled list in play, if it is not English. Beside a file, it is the file's.
 * @param {State} state
 */
export const bundledLanguage = ({ language, file, game } = params()) =>
  !file && !game && language !== "en" ? language : undefined;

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
  const { game, list, length = "5" } = holder.state;
  const { boards, absurd } = variantOf(holder);
  return (
    !(game || list || absurd || bundledLanguage(holder.state)) && length === "5" && boards === 1
  );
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
  const { game, list, length, starred, past, familiar, like, refused } = holder.state;
  const { boards, absurd } = variantOf(holder);
  const language = bundledLanguage(holder.state);
  const mode = boards === 1 && (holder.state.mode ?? (starred && "hard"));
  const puzzle = canBeDaily(holder) && puzzleOf(holder);
  return {
    ...(game ? { words: game } : lists(holder.state)[list]),
    ...(language && { language }),
    ...(length && !game && { length: Number(length) }),
    ...(mode && { mode }),
    ...(boards !== 1 && { boards }),
    ...(absurd && { absurd: true }),
    ...(puzzle && { puzzle, past, ...playedBefore(puzzle) }),
    ...(like && { like }),
    ...(refused && holder.view === "assist" && { refused: refused.split(" ") }),
    familiar: familiar !== "0",
  };
}

export const order = () => params().by || "best";

/**
 * Enough of the opening position to draw the board and take typing before the engine answers.
 * @returns {Position | undefined} Nothing if only the list itself can tell.
 */
export function standIn() {
  const { game, list } = params();
  const { length = 5, boards = 1 } = setup();
  const isForeign = bundledLanguage() || (!game && ["file", "answers"].includes(list));
  if (isForeign || length > 15 || boards > 32) return undefined;
  const shape = GAMES[game] ?? { length, keys: "qwertyuiop asdfghjkl zxcvbnm" };
  const keys = shape.keys.split(" ").map((row) => [...row]);
  const board = { solved: false, remaining: 0, likely: 0, candidates: [], letters: {} };
  return {
    ...{ lists: "", warnings: [], length: shape.length, limit: null, day: null },
    ...{ keys, keyboard: [], tiles: keys.flat(), parts: {}, rtl: false },
    ...{ rows: [], boards: Array(boards).fill(board), remaining: 0, won: false },
    ...{ other_fits: [], diagnosis: null, doubt: [], doubt_question: "" },
  };
}
