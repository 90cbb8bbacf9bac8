/** The row being typed: a word and then, if the player likes, its marks. */

/** @import { Rows } from "./rows.js" */

import { focusEntry } from "../../focus.js";
import { GREY, isTile, lowered, markOfKey, tilesOf } from "../../words.js";
import { paste } from "./pasting.js";

/**
 * What the text says so far. Typed marks fill the unsolved boards in turn.
 * @param {Rows} rows
 */
export function readDraft(rows) {
  const { text, editing } = rows.game.draft;
  const typed = tilesOf(lowered(text.trim()));
  const tiles = typed.slice(0, rows.length);
  const keys = [...typed.slice(rows.length).join("")].filter((key) => !" =,".includes(key));
  const guess = typed.length > rows.length ? tiles.join("") : lowered(text.trim());
  const whole = tiles.length === rows.length && tiles.every((tile) => isTile(tile));
  const row = Math.min(editing ?? Infinity, rows.played.length);
  const edited = editing !== null && !rows.absurd && rows.all[row]?.marks;
  const base = edited || rows.perBoard(editing === null ? rows.waiting[0] : null);
  let spare = keys.map((key) => markOfKey(key) ?? "").join("");
  const legible = whole && spare.length === keys.length;
  let missing = 0;
  const marks = base.map((start, board) => {
    if (!rows.isOpen(board, row)) return start;
    const own = legible ? spare.slice(0, rows.length) : "";
    spare = spare.slice(own.length);
    missing += rows.length - own.length;
    if (!own) return start;
    const rest = rows.marksAt(row, board, { guess, marks: base }).padEnd(rows.length, GREY);
    return own + rest.slice(own.length);
  });
  const ready = legible && !spare;
  return { row, guess, marks, whole, marked: keys.length > 0, ready, finished: ready && !missing };
}

/**
 * @param {Rows} rows
 * @param {string} text
 */
export function write(rows, text) {
  const { draft, waiting } = rows.game;
  const closed = rows.won && draft.editing === null && !waiting.length;
  rows.game.write({ text: closed ? "" : text });
  if (readDraft(rows).finished) submit(rows);
}

/** @param {Rows} rows */
export const cancel = (rows) => rows.game.write({ text: "", editing: null });

/**
 * @param {Rows} rows
 * @param {string[]} [given] Marks in place of the typed ones.
 */
export function submit(rows, given) {
  const { text, editing } = rows.game.draft;
  const { row, guess, marks, marked, ready } = readDraft(rows);
  if (!ready && !given) {
    if (text.trim()) paste(rows, text, { typed: true });
  } else if (editing === null) {
    add(rows, guess, given ?? (marked ? marks : undefined));
  } else {
    cancel(rows);
    rows.act((now) => now.splice(row, { guess, marks: given ?? marks }).save());
  }
}

/**
 * @param {Rows} rows
 * @param {string} guess
 * @param {string[]} [marks]
 */
export function add(rows, guess, marks) {
  cancel(rows);
  rows.act((now) => {
    if (!now.won) now.add(guess, marks).save();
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
