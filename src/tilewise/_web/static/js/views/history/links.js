/** Links from a history to the reviews of its games. */

/** @import { KeptGame } from "../../types.js" */

import { stateOf, writeAddress } from "../../address.js";
import { ANY_DAY } from "../../days.js";
import { settingsOf } from "../../desk.js";
import { desk, params } from "../../state.js";

/**
 * The next game that Review is given may be today's puzzle, so Review keeps its own day.
 * @param {Record<string, string | undefined>} game
 */
export function reviewLink(game) {
  const { puzzle } = desk("review").state;
  return writeAddress("review", stateOf({ ...settingsOf(params()), puzzle, ...game }));
}

/** @param {KeptGame} game */
export const keptLink = ({ line, guesses, secrets, mode, like, day, practice, misdated }) =>
  reviewLink({
    guesses: guesses.join(" "),
    secret: secretText({ guesses, secrets }),
    starred: mode === "hard" ? "1" : "",
    ...(mode !== "hard" && mode !== "normal" && { mode }),
    day: day || ANY_DAY,
    practice: practice && !misdated ? "1" : "",
    like,
    kept: line,
  });

/**
 * A game won on one board needs no secret beside its guesses.
 * @param {Pick<KeptGame, "guesses" | "secrets">} game
 */
export const secretText = ({ guesses, secrets }) =>
  secrets.join() === guesses.at(-1) ? "" : secrets.join();
