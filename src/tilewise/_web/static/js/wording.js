/** The engine writes for the terminal and about words. This puts it as a player would. */

import { GAMES } from "./setup.js";
import { params } from "./state.js";
import { capitals, GREEN, GREY, rowLength, tilesOf, YELLOW } from "./words.js";

/** @type {Record<string, string>} */
const SQUARES = { [GREY]: "⬜", [YELLOW]: "🟨", [GREEN]: "🟩" };

/** @type {Record<string, string>} The control that stands for each option of the command line. */
const CONTROLS = {
  encoding: "the Encoding menu with",
  key: "the Key field",
  language: "the Language menu",
  length: "the Letters menu",
  like: "Given letters",
  past: "Past answers, in the settings",
  tiles: "the Tiles field",
};

/** What this game's secrets are. */
export const noun = () => GAMES[params().game]?.noun ?? "word";

/** @param {number} count */
export const secretCount = (count) =>
  `${count.toLocaleString("en")} ${noun()}${count === 1 ? "" : "s"}`;

/** @param {string} message */
export function inPlayersWords(message) {
  const marks = `[.yG]{${rowLength()}}`;
  return message
    .replace(new RegExp(`([^\\s'"(]+)=${marks}(?:,+${marks})*`, "g"), (clue, word) =>
      tilesOf(word).length === rowLength() ? capitals(word) : clue,
    )
    .replace(new RegExp(`(?<= )${marks}(?![\\p{L}\\d])`, "gu"), (row) =>
      row.replace(/./g, (mark) => SQUARES[mark]),
    )
    .replace(/, so the review uses .*/, ", so the review allows more words")
    .replace(/^\S+(?= is not (in the|on the|allowed))/, (word) =>
      tilesOf(word).length === rowLength() ? capitals(word) : word,
    )
    .replace(/add (--tiles) (\S+)/, "type $2 into $1")
    .replace(/--([a-z]+)\b/g, (option, name) => CONTROLS[name] ?? option)
    .replace(/\bword(?=s?\b)/g, noun)
    .replace(/\ba(?= equation)/gi, "$&n");
}
