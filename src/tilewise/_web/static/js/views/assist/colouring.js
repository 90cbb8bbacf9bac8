/** A word waits for its colours. The likeliest are one tap away. */

/** @import { Rows } from "./rows.js" */

import { h } from "../../dom.js";
import { keepFocus } from "../../focus.js";
import { button } from "../../parts/controls.js";
import { markedWord } from "../../parts/tiles.js";
import { prefers } from "../../preferences.js";
import { ask } from "../../queries.js";
import { setup } from "../../setup.js";
import { GREEN, GREY, isWin } from "../../words.js";
import { add, readDraft, submit } from "./draft.js";
import { refusal } from "./refusing.js";

const OUTCOMES_OFFERED = 8;

/**
 * The first row that waits, or else the word that has just been typed.
 * @param {Rows} rows
 */
export function waitingRow(rows) {
  const { uncoloured } = rows;
  if (uncoloured !== undefined) return { row: uncoloured, ...rows.all[uncoloured] };
  const typed = readDraft(rows);
  const isDue = typed.whole && rows.game.draft.editing === null && !rows.absurd;
  return isDue && !rows.game.waiting.length ? typed : undefined;
}

/**
 * @param {Rows} rows
 * @param {{row: number, guess: string, marks: string[]}} waiting
 */
export function askForColours(rows, waiting) {
  const { row, guess } = waiting;
  const lone = rows.boards === 1;
  const shown = rows.marksAt(row, 0, waiting);
  const give = (/** @type {string} */ marks) => {
    // In two steps, so that Undo takes back a wrong tap and leaves the word.
    if (row === rows.all.length && !marks) return submit(rows);
    if (row === rows.all.length) add(rows, guess);
    rows.act((now) => (marks ? now.colour(row, 0, marks) : now.accept(row)).save());
  };
  const once = { "data-once": true, onmousedown: keepFocus };
  const question = { game: setup(), clues: rows.clues, guess, board: 0 };
  const groups = lone && prefers("spoilers") && ask("split", question, { slot: "outcomes" }).reply;
  const outcomes = (groups ? groups.groups : [])
    .filter(({ marks }) => marks !== shown && !isWin(marks))
    .sort((one, other) => other.chance - one.chance)
    .slice(0, OUTCOMES_OFFERED)
    .map(({ marks }) =>
      h(
        "button",
        { type: "button", ...once, onclick: () => give(marks) },
        markedWord(guess, marks),
      ),
    );
  const small = { class: "small", ...once };
  const isGrey = lone && shown === GREY.repeat(rows.length);
  const win = row < rows.limit ? "Solved" : "The answer";
  return h(
    "section.card.colouring",
    { key: "colouring" },
    h("h2", {}, "Colours?"),
    !(lone && isWin(shown)) && button(isGrey ? "All grey" : "As shown", () => give(""), small),
    lone && button(win, () => give(GREEN.repeat(rows.length)), small),
    button("Refused", ...refusal(rows, guess, row)),
    h("div.outcomes", {}, outcomes),
  );
}
