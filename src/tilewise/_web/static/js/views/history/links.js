/** Links between a history and the reviews of its games. */

import { stateOf, writeAddress } from "../../address.js";
import { settingsOf } from "../../desk.js";
import { desk, link, params } from "../../state.js";
import { shelfName } from "./shelf.js";

/**
 * A game from the past is not today's puzzle, whatever the settings say.
 * @param {Record<string, string | undefined>} game
 */
export const reviewLink = (game) =>
  writeAddress("review", stateOf({ ...settingsOf(params()), puzzle: "", ...game }));

/** @param {import("./types.js").PlayedGame} game */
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
