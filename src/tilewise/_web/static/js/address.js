/** A view's state as an address: `#assist?clues=raise=xxyxG+could=xxxxx&mode=hard`. */

import { ANY_DAY, today } from "./days.js";

/** @typedef {Readonly<Record<string, string>>} State No value is empty. */

export const VIEWS = ["assist", "play", "review", "history", "explore"];

/** An address with no state means today's puzzle, so a state with no keys needs a stand-in. */
const NO_STATE = `puzzle=${ANY_DAY}`;

/** In place of a row's marks, until the player gives them. */
export const UNCOLOURED = "?";

/** Chat programs cut the dots off the end of a link, so the address writes grey as x. */
const MARKS = { clues: /(?<==)[.xyG,?]+(?= |$)/g, marks: /[.xyG,]+/g };

/**
 * @param {State} state
 * @param {string} from
 * @param {string} to
 */
function withGrey(state, from, to) {
  const changed = { ...state };
  for (const [key, marks] of Object.entries(MARKS)) {
    if (state[key]) changed[key] = state[key].replace(marks, (each) => each.replaceAll(from, to));
  }
  return changed;
}

/**
 * A word may itself hold an equals sign, and need not have marks.
 * @param {string} clue
 */
export function partsOfClue(clue) {
  const [, guess = clue, marks] = /^(.*)=([.yG,?]+)$/.exec(clue) ?? [];
  return { guess, marks: marks?.split(",") ?? [] };
}

/** @returns {State} */
export const freshState = () => ({ puzzle: today() });

/**
 * @param {Record<string, string | null | undefined>} values
 * @returns {State}
 */
export const stateOf = (values) =>
  Object.fromEntries(
    Object.entries(values).flatMap(([key, value]) => (value ? [[key, value]] : [])),
  );

/**
 * @param {State} one
 * @param {State} other
 */
export const isSame = (one, other) =>
  Object.keys({ ...one, ...other }).every((key) => one[key] === other[key]);

/** @param {string} hash */
export function readAddress(hash) {
  const [, name, query] = /^#?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const view = VIEWS.includes(name) ? name : VIEWS[0];
  if (!query) return { view, state: freshState(), bare: true };
  const values = Object.fromEntries(new URLSearchParams(query));
  const puzzle = new Map(Object.entries({ [ANY_DAY]: "", today: today() })).get(values.puzzle);
  return {
    view,
    state: withGrey(stateOf({ ...values, puzzle: puzzle ?? values.puzzle }), "x", "."),
  };
}

/**
 * @param {string} view
 * @param {State} state
 */
export function writeAddress(view, state) {
  // A bookmark of the untouched page must mean today on every day.
  if (isSame(state, freshState())) return `#${view}`;
  const query = String(new URLSearchParams(withGrey(state, ".", "x")))
    .replace(/%3D|%2C/g, decodeURIComponent)
    .replace(/\*|[^a-z\d]$/gi, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
  return `#${view}?${query || NO_STATE}`;
}
