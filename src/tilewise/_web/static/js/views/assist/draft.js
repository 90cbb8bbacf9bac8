/** The row being typed: a word and then, if the player likes, its marks. */

/** @import { Rows } from "./rows.js" */

import { focusEntry } from "../../focus.js";
import { GREY, isTile, lowered, markOfKey, tilesOf } from "../../words.js";

/**
 * What the text says so far. Typed marks fill the unsolved boards in turn.
 * @param {Rows} rows
 */
export function readDraft(rows) {
  const { text, editing } = rows.game.draft;
  const typed = tilesOf(lowered(text.trim()));
  const [tiles, rest] = [typed.slice(0, rows.length), typed.slice(rows.length).join("")];
  const keys = [...rest].filter((key) => !" =,".includes(key));
  const guess = rest ? tiles.join("") : lowered(text.trim());
  const whole = tiles.length === rows.length && tiles.every((tile) => isTile(tile));
  const row = editing ?? rows.played.length;
  const base = rows.all[editing ?? -1]?.marks ?? rows.perBoard(rows.waiting[0]);
  let spare = keys.map((key) => markOfKey(key) ?? "").join("");
  const legible = whole && spare.length === keys.length;
  let missing = 0;
  const marks = base.map((start, board) => {
    if (!rows.isOpen(board, row)) return start;
    const own = legible ? spare.slice(0, rows.length) : "";
    spare = spare.slice(own.length);
    missing += rows.length - own.length;
    if (!own) return start;
    const shown = rows.marksAt(row, board, { guess, marks: base }).padEnd(rows.length, GREY);
    return own + shown.slice(own.length);
  });
  const ready = legible && !spare;
  return { row, guess, marks, rest: rest.trim(), whole, ready, finished: ready && !missing };
}

/**
 * A word goes down by itself once its marks are typed or were pasted, or the next word begins.
 * @param {Rows} rows
 * @param {string} text
 * @param {boolean} [lettersOnly] Whether y, g and b cannot be marks, as on the page's own keys.
 */
export function write(rows, text, lettersOnly = false) {
  const { draft, waiting } = rows.game;
  const isNew = draft.editing === null;
  rows.game.write({ text: rows.solved && isNew && !waiting.length ? "" : text });
  const { guess, rest, whole, ready, finished } = readDraft(rows);
  const last = tilesOf(guess).at(-1) ?? "";
  const mayGrow = rows.start.tiles.some((tile) => tile !== last && tile.startsWith(last));
  const runsOn = rest && (lettersOnly || !ready) && tilesOf(rest).every((tile) => isTile(tile));
  if (whole && isNew && runsOn) {
    add(rows, guess);
    write(rows, rest, lettersOnly);
  } else if (finished || (ready && isNew && rows.waiting.length > 0 && !mayGrow)) submit(rows);
}

/** @param {Rows} rows */
export const cancel = (rows) => rows.game.write({ text: "", editing: null });

/**
 * Put the typed row down with the colours on show.
 * @param {Rows} rows
 * @param {string[]} [given] Marks in place of the typed ones.
 */
export function submit(rows, given) {
  const { editing } = rows.game.draft;
  const { guess, marks, rest } = readDraft(rows);
  cancel(rows);
  rows.act(
    (now) => {
      if (editing !== null) now.splice(editing, { guess, marks: given ?? marks }).save();
      else if (!now.solved) {
        now.add(guess, given ?? (rest ? marks : undefined));
        now.accept(now.all.length - 1).save();
      }
    },
    editing === null ? guess : undefined,
  );
}

/**
 * Put a word down. Without marks it waits for its colours.
 * @param {Rows} rows
 * @param {string} guess
 * @param {string[]} [marks]
 */
export function add(rows, guess, marks) {
  cancel(rows);
  rows.act((now) => {
    if (!now.solved) now.add(guess, marks).save();
  }, guess);
}

/**
 * @param {Rows} rows
 * @param {number} row
 */
export function edit(rows, row) {
  rows.game.write({ text: rows.all[row].guess, editing: row });
  focusEntry();
  queueMicrotask(() => /** @type {HTMLInputElement} */ (document.activeElement).select?.());
}

/**
 * @param {Rows} rows
 * @param {number} row
 */
export function remove(rows, row) {
  cancel(rows);
  rows.splice(row).save();
}
