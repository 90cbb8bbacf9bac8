/** What the player should know about the rows: a win, a contradiction, a word off the list. */

/** @import { Correction, Diagnosis, Position } from "../../types.js" */
/** @import { Rows } from "./rows.js" */

import { link } from "../../address.js";
import { h } from "../../dom.js";
import { counted, guessCount, sentence, some } from "../../format.js";
import { notice } from "../../parts/status.js";
import { markedWord } from "../../parts/tiles.js";
import { setup } from "../../setup.js";
import { capitals, MARK_NAMES, rationedLetter } from "../../words.js";

const FIXES_OFFERED = 3;

/**
 * @param {Rows} rows
 * @param {Correction} fix
 */
function offer(rows, { row, board, tile, guess, marks, remaining, words }) {
  const own = marks.split(",")[board];
  const where = `row ${row + 1}${rows.boards > 1 ? `, board ${board + 1}` : ""}`;
  const onclick = () => rows.put(row, { guess, marks: rows.all[row].marks.with(board, own) });
  return h(
    "button.fix",
    { type: "button", onclick },
    markedWord(guess, own, own.length, { "aria-hidden": "true" }),
    h("b", {}, `Make the ${capitals([...guess][tile])} in ${where} ${MARK_NAMES[own[tile]]}`),
    h("span", {}, `Leaves ${counted(remaining, "word")}: ${some(words, remaining, 3)}`),
  );
}

/**
 * @param {Rows} rows
 * @param {Diagnosis} diagnosis
 */
export function contradiction(rows, { message, corrections, wider_words: wider }) {
  const fixes = corrections.slice(0, FIXES_OFFERED).map((fix) => offer(rows, fix));
  return notice(
    wider.length ? "note" : "trouble",
    h("h2", {}, wider.length ? "Not on the answer list" : "No word fits these colours"),
    h("p", {}, sentence(message), wider.length > 0 && " Carrying on with every accepted word."),
    fixes.length > 0 && h("div.fixes", {}, fixes),
  );
}

/** @param {Position} position */
export function victory({ rows, boards }) {
  const guesses = rows.map((row) => row.guess).join(" ");
  const reviewable = boards.length === 1 && !setup().absurd;
  return notice(
    "success",
    h("h2", {}, `Solved in ${guessCount(rows.length)}`),
    reviewable && h("a.button.primary", { href: link("review", { guesses }) }, "Review this game"),
  );
}

/** @param {Rows} rows */
export function repeatedLetter(rows) {
  const { guess = "", marks = [] } = rows.played.at(-1) ?? {};
  const letter = marks.map((each) => each && rationedLetter(guess, each)).find(Boolean);
  const meaning = `A grey ${letter} beside a coloured one means “no further ${letter}”.`;
  return letter && h("p.aside", {}, meaning);
}
