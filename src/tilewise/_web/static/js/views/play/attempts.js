/** A guess, once seen marked, cannot be taken back. This is the record that keeps Play honest. */

/** @import { State } from "../../address.js" */
/** @import { Desk } from "../../desk.js" */

import { setup } from "../../setup.js";
import { EACH_TAB, recall, remember } from "../../storage.js";

const KEY = "tilewise.attempts";
const KEPT = 50;

/**
 * Names a game's secrets: the seed, and the settings that the draw depends on.
 * @param {State} state
 */
export function deal(state) {
  const game = setup({ view: "play", state });
  const { mode: _mode, familiar: _familiar, past: _past, ...lists } = game;
  return JSON.stringify([state.seed, lists]);
}

/**
 * The guesses of the first attempt at each recent deal, and of the latest.
 * @returns {Record<string, {first: string, latest: string}>}
 */
const attempts = () => ({ ...recall(KEY, EACH_TAB) });

/**
 * @param {string} guesses
 * @param {string} earlier
 */
const follows = (guesses, earlier) => !earlier || `${guesses} `.startsWith(`${earlier} `);

/**
 * Note how far a game has come.
 * @param {State} state
 * @returns {boolean} Whether it is a replay: the player had made other guesses at these secrets.
 */
export function note(state) {
  const { guesses = "" } = state;
  const { [deal(state)]: old = { first: "", latest: "" }, ...others } = attempts();
  // Once a second attempt has begun, copying the first one's guesses does not resume it.
  const replay = old.latest !== old.first || !follows(guesses, old.first);
  if (guesses !== old.latest) {
    const entry = [deal(state), { first: replay ? old.first : guesses, latest: guesses }];
    remember(KEY, Object.fromEntries([...Object.entries(others), entry].slice(-KEPT)), EACH_TAB);
  }
  return replay && guesses !== old.first;
}

/**
 * Back or Undo may lead to an earlier moment of a game. Move on to where it has got to.
 * @param {Desk} game
 */
export function catchUp(game) {
  const { guesses = "" } = game.state;
  const { latest = "" } = attempts()[deal(game.state)] ?? {};
  if (latest !== guesses && follows(latest, guesses)) game.settle({ guesses: latest });
}
