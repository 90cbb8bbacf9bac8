/** What the player should know about the rows: a win, a contradiction, a word off the list. */

/** @import { Correction, Diagnosis, Position } from "../../types.js" */
/** @import { Rows } from "./rows.js" */

import { link } from "../../address.js";
import { h } from "../../dom.js";
import { counted, guessCount, sentence, some } from "../../format.js";
import { notice } from "../../parts/status.js";
import { markedWord } from "../../parts/tiles.js";
import { ask } from "../../queries.js";
import { isPlain } from "../../setup.js";
import { capitals, colourOf, rationedLetter } from "../../words.js";

const FIXES_OFFERED = 3;
const OUTCOMES_OFFERED = 8;

/**
 * @param {Rows} rows
 * @param {Correction} fix
 */
function offer(rows, { row, board, tile, guess, marks, remaining, words }) {
  const own = marks.split(",")[board];
  const letter = capitals([...guess][tile]);
  const where = `row ${row + 1}${rows.boards > 1 ? `, board ${board + 1}` : ""}`;
  const onclick = () => rows.put(row, { guess, marks: rows.all[row].marks.with(board, own) });
  return h(
    "button.fix",
    { type: "button", onclick },
    markedWord(guess, own, own.length, { "aria-hidden": "true" }),
    h("b", {}, `Make tile ${tile + 1} (${letter}) ${colourOf(own[tile])} in ${where}`),
    h("span", {}, `Leaves ${counted(remaining, "word")}: ${some(words, remaining, 3)}`),
  );
}

/** @param {Rows} rows */
const lastSplit = (rows) => ask("split", rows.lastSplit, { slot: "last" }).reply;

/**
 * A row that has just been played usually fits nothing until it is coloured. Offer the marks
 * that it can have got.
 * @param {Rows} rows
 */
function outcomes(rows) {
  const row = rows.played.length - 1;
  const guess = rows.played[row]?.guess;
  if (!guess || rows.boards > 1 || !rows.isUntouched(row)) return [];
  const groups = lastSplit(rows)?.groups ?? [];
  return groups
    .toSorted((one, other) => other.chance - one.chance)
    .slice(0, OUTCOMES_OFFERED)
    .map(({ marks }) => {
      const onclick = () => rows.put(row, { guess, marks: [marks] });
      return h("button.fix", { type: "button", onclick }, markedWord(guess, marks));
    });
}

/**
 * @param {Rows} rows
 * @param {Diagnosis} diagnosis
 */
export function contradiction(rows, { message, corrections, wider_words: wider }) {
  const fixes = corrections.slice(0, FIXES_OFFERED).map((fix) => offer(rows, fix));
  const offered = outcomes(rows);
  const heading = wider.length ? "Not on the answer list" : "Check the colours";
  return notice(
    wider.length || offered.length ? "note" : "trouble",
    h("h2", {}, offered.length ? "Which colours did you get?" : heading),
    offered.length > 0 && h("div.outcomes", {}, offered),
    h(
      "p.wide",
      {},
      offered.length ? message.replace(/^No /, "As they stand, no ") : message,
      wider.length > 0 && " Carrying on with every accepted word.",
    ),
    fixes.length > 0 && h("div.fixes", {}, fixes),
  );
}

/** @param {Position} position */
export function victory({ rows }) {
  const guesses = rows.map((row) => row.guess).join(" ");
  return notice(
    "success",
    h("h2", {}, `Solved in ${guessCount(rows.length)}`),
    isPlain() && h("a.button.primary", { href: link("review", { guesses }) }, "Review this game"),
  );
}

/**
 * The row is kept, since other games take other words, but it may well be a slip.
 * @param {Rows} rows
 */
export function refusedWord(rows) {
  const refusal = rows.all.length > 0 && lastSplit(rows)?.refusal;
  return refusal && h("p.aside.complaint", { role: "alert" }, sentence(refusal));
}

/** @param {Rows} rows */
export function repeatedLetter(rows) {
  const { guess = "", marks = [] } = rows.played.at(-1) ?? {};
  const letter = marks.map((each) => each && rationedLetter(guess, each)).find(Boolean);
  const meaning = `A grey ${letter} beside a coloured one means “no further ${letter}”.`;
  return letter && h("p.aside", {}, meaning);
}
