/** What to do next, the field that it is typed into, and the keys and tools under the board. */

/** @import { Position } from "../../types.js" */
/** @import { Rows } from "./rows.js" */

import { h } from "../../dom.js";
import { focusEntry, isTouch, keepFocus } from "../../focus.js";
import { takeClipboard } from "../../intake.js";
import { button, tool } from "../../parts/controls.js";
import { guessField, guessKeyboard } from "../../parts/entry.js";
import { hasKeyboard } from "../../parts/keyboard.js";
import { pictureButton } from "../../parts/picture.js";
import { prefers, toggle } from "../../preferences.js";
import { redraw } from "../../redraw.js";
import { noun } from "../../wording.js";
import { colourOf, GREEN, isTile, tilesOf, YELLOW } from "../../words.js";
import { cancel, readDraft, remove, submit, write } from "./draft.js";
import { paint } from "./editor.js";
import { paste } from "./pasting.js";

/** A phone hides the field, unless that is the only way to paste. */
let pastesByHand = false;

/** @param {Rows} rows */
function placeholder({ played, limit, turnsLeft, solved }) {
  if (pastesByHand) return "Paste here";
  if (turnsLeft < (solved ? 0 : 1)) return "Out of guesses";
  if (solved) return "Solved";
  const isCounted = played.length > 0 && limit < Infinity;
  return isCounted ? `Type guess ${played.length + 1} of ${limit}` : "Type your guess";
}

/** @param {Rows} rows */
const digitsColour = (rows) => rows.boards === 1 && !isTile("1");

/** @param {Rows} rows */
export function instruction(rows) {
  const { game, all, waiting } = rows;
  const isColouring = readDraft(rows).whole || rows.uncoloured !== undefined;
  const tap = isTouch() ? "Tap" : "Click";
  if (game.waiting.length) return "Reading…";
  if (waiting.length) return `Type the ${noun()} that got the next row of colours.`;
  if (rows.solved) return "Start over for another game.";
  if (rows.absurd) return "Enter a guess. Absurdle's colours are filled in.";
  if (rows.turnsLeft < 1 && !isColouring) return "Type the answer, to keep and review this game.";
  if (!all.length && !isColouring) return `Type the ${noun()} you played, or add a screenshot.`;
  return `${tap} a tile for ${colourOf(YELLOW)}, or its bar for ${colourOf(GREEN)}.`;
}

/** @param {Rows} rows */
export function editingNote(rows) {
  const { editing } = rows.game.draft;
  const small = { class: "small", onmousedown: keepFocus };
  return (
    editing !== null &&
    h(
      "div.instruction",
      {},
      `Editing row ${editing + 1}`,
      button("Save", () => enter(rows), small),
      button("Cancel", () => cancel(rows), small),
    )
  );
}

/**
 * Accept the row that is typed or waits. Any other text is for the engine to read.
 * @param {Rows} rows
 */
function enter(rows) {
  const { text } = rows.game.draft;
  if (readDraft(rows).ready) submit(rows);
  else if (text.trim()) paste(rows, text, { typed: true });
  else if (rows.uncoloured !== undefined) rows.accept(rows.uncoloured).save();
}

/**
 * Backspace with nothing typed goes on into a word that was not coloured by hand.
 * @param {Rows} rows
 */
function reopen(rows) {
  const last = rows.all.at(-1);
  if (!last || rows.game.draft.editing !== null) return false;
  if (last.marks.some(Boolean) && !rows.waiting.length) return false;
  remove(rows, rows.all.length - 1);
  rows.game.write({ text: tilesOf(last.guess).slice(0, -1).join("") });
  return true;
}

/**
 * @param {Rows} rows
 * @param {KeyboardEvent} event
 */
function shortcut(rows, event) {
  const { text, editing } = rows.game.draft;
  const command = event.ctrlKey || event.metaKey;
  if (event.key === "Escape") return cancel(rows);
  if (command && event.key === "z") {
    event.preventDefault();
    return rows.game.undo();
  }
  const row = rows.played.length - 1;
  if (text || editing !== null || row < 0 || command || event.altKey) return;
  const place = Number(event.key) - 1;
  if (event.key === "Backspace" && !event.repeat) {
    event.preventDefault();
    if (!reopen(rows)) remove(rows, row);
  } else if (digitsColour(rows) && place >= 0 && place < rows.length) {
    event.preventDefault();
    paint(rows, { row, board: 0, place });
  }
}

/**
 * @param {Rows} rows
 * @returns {import("../../parts/entry.js").Typing}
 */
const typingInto = (rows) => ({
  write: (text, lettersOnly) => write(rows, text, lettersOnly),
  submit: () => enter(rows),
  reopen: () => reopen(rows),
});

/** @param {Rows} rows */
export function entry(rows) {
  const field = guessField(rows.start, typingInto(rows), {
    placeholder: placeholder(rows),
    ...(pastesByHand && { inputmode: null }),
    "data-intake": true,
    onkeydown: (/** @type {KeyboardEvent} */ event) => shortcut(rows, event),
  });
  return h("div.entry", { class: (pastesByHand || !hasKeyboard(rows.start)) && "needed" }, field);
}

/**
 * @param {Rows} rows
 * @param {Position} position
 */
export function dock(rows, position) {
  const { game } = rows;
  const pasteFromClipboard = async () => {
    pastesByHand = !(await takeClipboard());
    redraw();
    if (pastesByHand) focusEntry();
  };
  const empty = !rows.all.length && !rows.waiting.length && !game.waiting.length;
  return h(
    "div.dock",
    {},
    guessKeyboard(position, typingInto(rows)),
    h(
      "div.tools",
      {},
      pictureButton(),
      tool("paste", "Paste", pasteFromClipboard),
      tool("undo", "Undo", () => game.undo(), { disabled: !game.canUndo }),
      tool("restart", "Start over", () => game.startOver(), { disabled: empty }),
      tool("unseen", "No spoilers", () => toggle("spoilers"), {
        role: "switch",
        "aria-checked": String(!prefers("spoilers")),
      }),
    ),
  );
}
