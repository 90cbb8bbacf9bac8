/** An address that was edited or cut short, and clues that do not fit the settings. */

/** @import { Failure } from "../api.js" */
/** @import { Position } from "../types.js" */

import { partsOfClue, UNCOLOURED } from "../address.js";
import { FILE_ID } from "../api.js";
import { ANY_DAY } from "../days.js";
import { SETTINGS } from "../desk.js";
import { h } from "../dom.js";
import { counted, sentence, some } from "../format.js";
import { ask } from "../queries.js";
import { GAMES, lists, MODES, ORDERS, setup } from "../setup.js";
import { configure, desk, go, params } from "../state.js";
import { GREY, isTile, lowered, tilesOf } from "../words.js";
import { button } from "./controls.js";
import { ENCODINGS, LANGUAGES } from "./reading.js";
import { notice, working } from "./status.js";

/** @param {string} value */
const isCount = (value) => /^\d{1,15}$/.test(value);
/** @param {string} value */
const isDay = (value) => /^(\d{1,6}|\d{4}-\d\d-\d\d)$/.test(value);
/** @param {string} value */
const isFileId = (value) => FILE_ID.test(value);
/** @type {(names: object) => (value: string) => boolean} */
const among = (names) => (value) => Object.hasOwn(names, value);

/**
 * The form that each value must have. The engine checks what they mean together.
 * @type {Record<string, (value: string) => boolean>}
 */
const CHECKS = {
  absurd: (value) => value === "1",
  boards: (value) => isCount(value) && Number(value) > 0,
  by: among(ORDERS),
  day: (value) => value === ANY_DAY || isDay(value),
  encoding: among(ENCODINGS),
  familiar: (value) => /^[01]$/.test(value),
  file: isFileId,
  game: among(GAMES),
  language: among(LANGUAGES),
  length: isCount,
  list: (value) => Object.hasOwn(lists(), value),
  marks: (value) => /^[.yG, ]+$/.test(value),
  mode: among(MODES),
  past: isFileId,
  puzzle: isDay,
  sealed: (value) => /^([\da-f]{2})+$/.test(value),
  seed: isCount,
};

/** What to show in place of the view, if a value in the address means nothing. */
export function misfitValue() {
  const values = params();
  const key = Object.keys(CHECKS).find((key) => values[key] && !CHECKS[key](values[key]));
  if (!key) return null;
  const message = `The page cannot use ${key}=${values[key]} in the address.`;
  const drop = () => go({ [key]: null });
  return notice("trouble", h("p", {}, message), button("Leave it out", drop));
}

/**
 * Take back a change of settings that the engine refuses, so that the game stays on show.
 * @param {Failure | undefined} failure
 */
export function takesBack(failure) {
  const isRefused = desk().carried && failure && [413, 422].includes(failure.status);
  if (isRefused) desk().refuse(`Nothing was changed. ${sentence(failure.message)}`);
  return isRefused;
}

/** @param {Failure | undefined} failure Why there is no opening position, if there is none. */
export function refusedSettings(failure) {
  if (failure?.status !== 413 && failure?.status !== 422) return null;
  const reset = () => configure(Object.fromEntries([...SETTINGS, "day"].map((key) => [key, null])));
  const text = h("p", {}, sentence(failure.message));
  return notice("trouble", text, button("Reset the settings", reset));
}

/**
 * In Assist a board may have no marks yet.
 * @param {string[]} marks Those of each board.
 * @param {Position} start
 */
function marksFit(marks, { length, boards }) {
  const optional = desk().view === "assist";
  return (
    (marks.length === boards.length || (optional && !marks.length)) &&
    marks.every((each) => each.length === length || (optional && (!each || each === UNCOLOURED)))
  );
}

/**
 * Whether a clue suits the game, and is written as the page writes it.
 * @param {string} clue
 * @param {Position} start
 */
function fits(clue, start) {
  const { guess, marks } = partsOfClue(clue);
  const tiles = tilesOf(guess);
  const isWord = tiles.length === start.length && tiles.every((tile) => isTile(tile));
  return isWord && guess === lowered(guess) && marksFit(marks, start);
}

/**
 * Give the last row back the grey marks that a link loses if it ends in dots.
 * @param {string[]} rows
 * @param {number} length
 */
const mended = (rows, length) =>
  rows.map((row, index) =>
    index < rows.length - 1 || desk().carried
      ? row
      : row.replace(/(?<=^|[=,])[.yG]*$/, (marks) => marks.padEnd(length, GREY)),
  );

/**
 * Keep the rows that can be read, in any notation, and say what became of the others.
 * @param {Position} start
 * @returns What to show in place of the view, until that is done.
 */
export function misfitClues(start) {
  const game = desk();
  if (!["assist", "explore"].includes(game.view)) return null;
  const isGridRow = (/** @type {string} */ marks) => marksFit(marks.split(","), start);
  const [given, grid] = [game.list("clues"), game.list("marks")];
  if (given.every((clue) => fits(clue, start)) && grid.every(isGridRow)) return null;

  const clues = [];
  for (const text of mended(given, start.length)) {
    const query = fits(text, start) ? null : ask("read", { game: setup(), text });
    if (query && !query.reply && query.failure?.status !== 422) {
      return working(query, "Reading the clues");
    }
    const { guess, marks } = query?.reply?.rows[0] ?? {};
    clues.push(guess && marks ? `${guess}=${marks}` : text);
  }
  const unread = clues.filter((clue) => !fits(clue, start));
  const waiting = mended(grid, start.length).filter(isGridRow);
  const lost = counted(unread.length + grid.length - waiting.length, "row");
  game.settle({
    clues: clues.filter((clue) => fits(clue, start)).join(" "),
    marks: waiting.join(" "),
    ...(unread.length > 0 && { guess: null, chosen: null, doubts: null }),
  });
  if (unread.length || waiting.length < grid.length) {
    if (game.carried)
      game.announce(`Cleared ${lost} that this game cannot use.`, { earlier: game.carried });
    else game.announce(`Left out ${lost} that this game cannot use. ${some(unread)}`);
  } else if (String(mended(given, start.length)) !== String(given)) {
    game.announce("The link was cut short, so check the last row's colours.");
  }
  return null;
}
