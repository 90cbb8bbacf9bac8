/** What the player should know about the rows: the end, a contradiction, a word off the list. */

/** @import { Correction, Diagnosis } from "../../types.js" */
/** @import { Rows } from "./rows.js" */

import { h } from "../../dom.js";
import { guessCount, sentence, some } from "../../format.js";
import { button } from "../../parts/controls.js";
import { closable, notice, rowWarnings } from "../../parts/status.js";
import { markedWord } from "../../parts/tiles.js";
import { prefers } from "../../preferences.js";
import { link } from "../../state.js";
import { noun, secretCount } from "../../wording.js";
import { capitals, colourOf, isWin, rationedLetter, tilesOf } from "../../words.js";

/**
 * @param {Rows} rows
 * @param {Correction[]} corrections
 */
function fixes(rows, corrections) {
  const offer = (/** @type {Correction} */ { row, board, tile, guess, marks, ...left }) => {
    const own = marks.split(",")[board];
    const letter = tilesOf(guess)[tile];
    const where = `row ${row + 1}${rows.boards > 1 ? `, board ${board + 1}` : ""}`;
    const isNamed = prefers("spoilers") && left.remaining === 1;
    const outcome = isNamed ? capitals(left.words[0]) : secretCount(left.remaining);
    const change = `Make tile ${tile + 1} (${capitals(letter)}) ${colourOf(own[tile])} `;
    return h(
      "button.fix",
      { type: "button", "data-once": true, onclick: () => rows.colour(row, board, own).save() },
      markedWord(letter, own[tile], 1, { "aria-hidden": "true" }),
      h("b", {}, h("span.unseen", {}, change), `in ${where}`),
      h("span", {}, h("span.unseen", {}, "Leaves "), outcome),
    );
  };
  return corrections.length > 0 && h("div.fixes", {}, corrections.map(offer));
}

/**
 * @param {Rows} rows
 * @param {Diagnosis} diagnosis
 * @param {Correction[]} corrections
 */
export function contradiction(rows, { message, wider_words: wider }, corrections) {
  // The engine's message may name a word.
  const cause = prefers("spoilers") ? sentence(message) : `No listed ${noun()} fits.`;
  const lead = wider.length ? "Not on the answer list." : "Check the colours.";
  const more = wider.length ? `Carrying on with every accepted ${noun()}.` : cause;
  const text = h("p", {}, h("b", {}, lead), " ", more);
  return closable(rows.clues, wider.length ? "note" : "trouble", text, fixes(rows, corrections));
}

/**
 * @param {Rows} rows
 * @param {Correction[]} corrections
 */
export const suspicion = (rows, corrections) =>
  corrections.length > 0 &&
  closable(
    rows.clues,
    "note",
    h("p", {}, sentence(rows.position?.doubt_question ?? "")),
    fixes(rows, corrections),
  );

/**
 * The game as Review and the journal take it. A row past the limit only tells the secret.
 * @param {Rows} rows
 */
export function record({ played, limit, solved, boards }) {
  const found = (/** @type {number} */ board) => played.find(({ marks }) => isWin(marks[board]));
  const secrets = Array.from({ length: solved ? boards : 0 }, (_, board) => found(board)?.guess);
  return {
    guesses: played.slice(0, limit).map(({ guess }) => guess),
    secrets: /** @type {string[]} */ (secrets),
  };
}

/** @param {Rows} rows */
export function ending(rows) {
  const { guesses, secrets } = record(rows);
  const { starred, day, like } = rows.game.state;
  const won = rows.turnsLeft >= 0;
  const secret = won && rows.boards === 1 ? null : secrets.join();
  const href = link("review", { guesses: guesses.join(" "), secret, starred, day, like });
  return notice(
    won ? "success" : "note",
    h(
      "div",
      {},
      h("h2", {}, won ? `Solved in ${guessCount(guesses.length)}` : "Out of guesses"),
      !won && h("p", {}, `It was ${some(secrets.map(capitals))}.`),
    ),
    !rows.absurd && h("a.button.primary", { href }, "Review"),
  );
}

/**
 * Such rows are kept, since other games take other words, but they may well be slips.
 * @param {Rows} rows
 */
export function warnings(rows) {
  const checked = rows.position?.rows ?? [];
  const texts = rowWarnings(rows.position);
  const row = checked.findIndex(({ marks, adversary }) => adversary && adversary !== marks);
  if (row >= 0) texts.push(`Row ${row + 1}: Absurdle would answer otherwise.`);
  const defer = () => {
    for (const each of rows.all.slice(row)) each.marks = [""];
    rows.save();
  };
  const remedy = row >= 0 && button("Use its colours", defer);
  return texts.length > 0 && closable(texts, "trouble", h("p", {}, texts.join(" ")), remedy);
}

/**
 * The tiles that a screenshot did not show clearly.
 * @param {Rows} rows
 */
export function unclearTiles(rows) {
  const { doubts } = rows.game.state;
  const text = h("p", {}, "The ringed tiles were hard to read.");
  const accept = button("Looks right", () => rows.save({ doubts: null }));
  return doubts && closable([rows.clues, doubts], "trouble", text, accept);
}

/** @param {Rows} rows */
export function repeatedLetter(rows) {
  const { guess = "", marks = [] } = rows.played.at(-1) ?? {};
  const letter = marks.map((each) => each && rationedLetter(guess, each)).find(Boolean);
  return letter && `A grey ${letter} beside a coloured one means “no further ${letter}”.`;
}
