/** The row being typed: a word and then, if the player likes, its marks. */

/** @import { Rows } from "./rows.js" */

import { onTravel } from "../../address.js";
import { Failure, post } from "../../api.js";
import { focusEntry } from "../../focus.js";
import { redraw } from "../../redraw.js";
import { setup } from "../../setup.js";
import { isLetters, lettersOf, markOfKey } from "../../words.js";

export const draft = {
  text: "",
  complaint: "",
  /** @type {number | null} The row whose word is being replaced. */
  editing: null,
};

export function clearDraft() {
  Object.assign(draft, { text: "", complaint: "", editing: null });
  redraw();
}

onTravel(clearDraft);

/**
 * What the text says so far. Typed marks fill the unsolved boards in turn.
 * @param {Rows} rows
 */
export function readDraft(rows) {
  const typed = lettersOf(draft.text.trim());
  const guess = typed.slice(0, rows.length).join("");
  const keys = typed.slice(rows.length).filter((key) => !" =,".includes(key));
  const whole = typed.length >= rows.length && isLetters(guess);
  const row = Math.min(draft.editing ?? Infinity, rows.played.length);
  const base = draft.editing === null ? rows.startingMarks(guess) : rows.all[row]?.marks;
  let spare = keys.map((key) => markOfKey(key) ?? "").join("");
  const legible = whole && spare.length === keys.length;
  let missing = 0;
  const marks = (base ?? rows.perBoard("")).map((start, board) => {
    if (!rows.isOpen(board, row)) return start;
    const own = legible ? spare.slice(0, rows.length) : "";
    spare = spare.slice(own.length);
    missing += rows.length - own.length;
    return own + start.slice(own.length);
  });
  return {
    row,
    guess,
    marks,
    whole,
    marked: keys.length > 0,
    ready: legible && !spare,
    finished: legible && !spare && !missing,
  };
}

/**
 * @param {Rows} rows
 * @param {string} text
 */
export function type(rows, text) {
  if (rows.won && draft.editing === null) return;
  Object.assign(draft, { text, complaint: "" });
  if (readDraft(rows).finished) submit(rows);
  redraw();
}

/**
 * @param {Rows} rows
 * @param {string[]} [marks] In place of the typed ones.
 */
export function submit(rows, marks) {
  const read = readDraft(rows);
  if (!read.ready && !marks) {
    if (draft.text.trim()) paste(rows, draft.text);
    return;
  }
  if (draft.editing === null) {
    add(rows, read.guess, marks ?? (read.marked ? read.marks : undefined));
    return;
  }
  rows.put(read.row, { guess: read.guess, marks: marks ?? read.marks });
  clearDraft();
}

/**
 * @param {Rows} rows
 * @param {string} guess
 * @param {string[]} [marks] Absurdle's can be foreseen, so they are filled in if left out.
 */
export async function add(rows, guess, marks) {
  const foreseeable = setup().absurd && !marks && !rows.waiting.length;
  rows.add(guess, marks);
  clearDraft();
  if (!foreseeable) return;
  const address = location.hash;
  // A failure is reported by the drawing, which asks the same.
  const split = await post("split", rows.lastSplit).catch(() => null);
  if (split?.adversary && address === location.hash) {
    rows.put(rows.all.length - 1, { guess, marks: [split.adversary] });
  }
}

/**
 * The server reads every other way of writing clues, and says what is wrong with the rest.
 * @param {Rows} rows
 * @param {string} text
 */
export async function paste(rows, text) {
  const before = [location.hash, draft.text].join();
  const overtaken = () => before !== [location.hash, draft.text].join();
  try {
    const pasted = await post("read", { game: setup(), text });
    if (overtaken() || !pasted.rows.length) return;
    const [{ guess, marks }, ...others] = pasted.rows;
    if (!others.length && guess && !marks) return type(rows, guess);
    if (text !== draft.text && readDraft(rows).whole && !guess) {
      if (!others.length) return submit(rows, rows.perBoard(marks ?? ""));
      submit(rows);
    }
    rows.merge(pasted.rows, pasted.hard);
    clearDraft();
  } catch (error) {
    if (!overtaken()) draft.complaint = Failure.from(error).message;
    redraw();
  }
}

/**
 * @param {Rows} rows
 * @param {number} row
 */
export function edit(rows, row) {
  Object.assign(draft, { text: rows.all[row].guess, complaint: "", editing: row });
  redraw();
  focusEntry();
  queueMicrotask(() => /** @type {HTMLInputElement} */ (document.activeElement).select?.());
}

/** @param {Rows} rows */
export function undo(rows) {
  if (rows.all.length) rows.remove(rows.played.length - 1);
  clearDraft();
}
