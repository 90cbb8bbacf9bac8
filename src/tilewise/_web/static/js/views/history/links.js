/** Links between a history and the reviews of its games. */

import { stateOf, writeAddress } from "../../address.js";
import { ANY_DAY } from "../../days.js";
import { settingsOf } from "../../desk.js";
import { desk, link, params } from "../../state.js";
import { shelfName } from "./shelf.js";

/**
 * A game from the past is not today's puzzle, though the next one that Review is given may be.
 * @param {Record<string, string | undefined>} game
 */
export function reviewLink(game) {
  const { puzzle } = desk("review").state;
  const day = game.day || (puzzle && ANY_DAY);
  return writeAddress("review", stateOf({ ...settingsOf(params()), puzzle, ...game, day }));
}

/** @param {import("../../types.js").PlayedGame} game */
export const playedLink = ({ guesses, secret, hard, label }) =>
  reviewLink({
    guesses: guesses.join(" "),
    secret: secret === guesses.at(-1) ? "" : secret,
    starred: hard ? "1" : "",
    day: label,
  });

/** History keeps its own settings, unless they would show the games of other words. */
export const historyLink = () =>
  link("history", shelfName(desk("history")) === shelfName() ? undefined : {});
