/** What the player should know about the rows: a win, a contradiction, a word off the list. */

/** @import { Correction, Diagnosis, Position } from "../../types.js" */
/** @import { Rows } from "./rows.js" */

import { h } from "../../dom.js";
import { counted, guessCount, sentence, some } from "../../format.js";
import { button } from "../../parts/controls.js";
import { notice } from "../../parts/status.js";
import { markedWord } from "../../parts/tiles.js";
import { prefers } from "../../preferences.js";
import { ask } from "../../queries.js";
import { setup } from "../../setup.js";
import { link } from "../../state.js";
import { capitals, colourOf, rationedLetter, tilesOf } from "../../words.js";

const FIXES_OFFERED = 3;
const OUTCOMES_OFFERED = 6;

/**
 * @param {Rows} rows
 * @param {Correction[]} corrections
 */
function fixes(rows, corrections) {
  const offer = (/** @type {Correction} */ { row, board, tile, guess, marks, ...left }) => {
    const own = marks.split(",")[board];
    const letter = capitals(tilesOf(guess)[tile]);
    const where = `row ${row + 1}${rows.boards > 1 ? `, board ${board + 1}` : ""}`;
    const words = prefers("spoilers") && `: ${some(left.words, left.remaining, 3)}`;
    return h(
      "button.fix",
      { type: "button", "data-once": true, onclick: () => rows.colour(row, board, own).save() },
      markedWord(guess, own, own.length, { "aria-hidden": "true" }),
      h("b", {}, `Make tile ${tile + 1} (${letter}) ${colourOf(own[tile])} in ${where}`),
      h("span", {}, `Leaves ${counted(left.remaining, "word")}`, words),
    );
  };
  const offers = corrections.slice(0, FIXES_OFFERED).map(offer);
  return offers.length > 0 && h("div.fixes", {}, offers);
}

/**
 * A row that has just been played usually fits nothing until it is coloured. That is no slip.
 * @param {Rows} rows
 * @param {Position} position
 * @returns {number | undefined} The row, if one is to blame.
 */
export function uncolouredRow(rows, position) {
  if (rows.absurd || !position.diagnosis) return undefined;
  const lacks = (/** @type {number} */ row, /** @type {number} */ board) =>
    rows.all[row]?.marks[board] === "";
  const row =
    rows.boards === 1
      ? position.rows.findIndex(({ remaining }) => !remaining)
      : rows.played.length - 1;
  const blamed = position.boards.some(({ remaining }, board) => !remaining && lacks(row, board));
  return blamed ? row : undefined;
}

/**
 * Ask for a row's marks, and offer those that it can have got.
 * @param {Rows} rows
 * @param {number} row
 */
export function askForColours(rows, row) {
  const { guess } = rows.all[row];
  const question = { game: setup(), clues: rows.clues.slice(0, row), guess };
  const offered = rows.boards === 1 && prefers("spoilers");
  const groups = (offered && ask("split", question, { slot: "outcomes" }).reply?.groups) || [];
  const outcomes = groups
    .toSorted((one, other) => other.chance - one.chance)
    .slice(0, OUTCOMES_OFFERED)
    .map(({ marks }) => {
      const onclick = () => rows.colour(row, 0, marks).save();
      return h(
        "button.fix",
        { type: "button", "data-once": true, onclick },
        markedWord(guess, marks),
      );
    });
  const confirm = () => {
    for (const [board, marks] of rows.played[row].marks.entries()) rows.colour(row, board, marks);
    rows.save();
  };
  return notice(
    "note",
    h("h2", {}, "Which colours did you get?"),
    button("As shown", confirm, { class: "small", "data-once": true }),
    h("p.wide", {}, `Colour the tiles of ${capitals(guess)}`, outcomes.length ? ", or pick:" : "."),
    outcomes.length > 0 && h("div.outcomes", {}, outcomes),
  );
}

/**
 * @param {Rows} rows
 * @param {Diagnosis} diagnosis
 */
export function contradiction(rows, { message, corrections, wider_words: wider }) {
  const carriesOn = wider.length > 0 && !rows.won;
  return notice(
    wider.length ? "note" : "trouble",
    h("h2", {}, wider.length ? "Not on the answer list" : "Check the colours"),
    h(
      "p.wide",
      {},
      prefers("spoilers") ? message : "No word on the answer list fits these clues.",
      carriesOn && " Carrying on with every accepted word.",
    ),
    fixes(rows, corrections),
  );
}

/**
 * @param {Rows} rows
 * @param {Correction[]} corrections
 */
export const suspicion = (rows, corrections) =>
  notice(
    "note",
    h("h2", {}, "Only obscure words are left"),
    h("p.wide", {}, "Was a tile mistyped?"),
    fixes(rows, corrections),
  );

/** @param {Rows} rows */
export function victory({ played, game }) {
  const { starred, day } = game.state;
  const guesses = played.map(({ guess }) => guess).join(" ");
  const href = link("review", { guesses, starred, day });
  return notice(
    "success",
    h("h2", {}, `Solved in ${guessCount(played.length)}`),
    !setup().absurd && h("a.button.primary", { href }, "Review this game"),
  );
}

/**
 * Such rows are kept, since other games take other words, but they may well be slips.
 * @param {Rows} rows
 */
export function warnings(rows) {
  return (rows.position?.rows ?? []).flatMap(({ marks, warning, adversary }, row) => {
    const say = (/** @type {string} */ text, /** @type {import("../../dom.js").Child} */ remedy) =>
      h("p.aside.complaint", { role: "alert" }, `Row ${row + 1}: ${sentence(text)}`, remedy);
    const restore = () => rows.splice(row, { ...rows.all[row], marks: [""] }).save();
    const remedy = button("Use its colours", restore, { class: "small" });
    const disputed = adversary && adversary !== marks;
    return [
      ...(warning ? [say(warning, null)] : []),
      ...(disputed ? [say("the adversary would answer otherwise", remedy)] : []),
    ];
  });
}

/**
 * The tiles that a screenshot did not show clearly.
 * @param {Rows} rows
 */
export function unclearTiles(rows) {
  const places = rows.all.flatMap(({ doubts = [] }, row) =>
    doubts.map((place) => `row ${row + 1}, tile ${place + 1}`),
  );
  const where = places.length > 2 ? `${places.length} ringed tiles` : places.join(" and ");
  const advice = `The screenshot was unclear at ${where}. The pencil changes a letter.`;
  const accept = button("Looks right", () => rows.save({ doubts: null }), { class: "small" });
  return places.length > 0 && h("p.aside.complaint", { role: "alert" }, advice, accept);
}

/** @param {Rows} rows */
export function repeatedLetter(rows) {
  const { guess = "", marks = [] } = rows.played.at(-1) ?? {};
  const letter = marks.map((each) => each && rationedLetter(guess, each)).find(Boolean);
  const meaning = `A grey ${letter} beside a coloured one means “no further ${letter}”.`;
  return letter && h("p.aside", {}, meaning);
}
