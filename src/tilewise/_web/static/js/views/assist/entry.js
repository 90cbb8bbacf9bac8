/** What to do next, the field that it is typed into, and the keys and tools under the board. */

/** @import { Position } from "../../types.js" */
/** @import { Rows } from "./rows.js" */

import { h } from "../../dom.js";
import { focusEntry, isTouch, keepFocus } from "../../focus.js";
import { sentence } from "../../format.js";
import { takeClipboard } from "../../intake.js";
import { button, tool } from "../../parts/controls.js";
import { guessField, guessKeyboard } from "../../parts/entry.js";
import { hasKeyboard } from "../../parts/keyboard.js";
import { pictureButton } from "../../parts/picture.js";
import { markedWord } from "../../parts/tiles.js";
import { prefers, toggle } from "../../preferences.js";
import { redraw } from "../../redraw.js";
import { isTile } from "../../words.js";
import { cancel, readDraft, remove, submit, write } from "./draft.js";
import { cycle } from "./editor.js";

/** A phone hides the field, unless that is the only way to paste. */
let pastesByHand = false;

/** @param {Rows} rows */
function placeholder({ played, start: { limit }, turnsLeft }) {
  if (pastesByHand) return "Paste here";
  if (!limit || !played.length) return "Type your guess";
  if (turnsLeft < 1) return "Out of guesses, but carry on";
  return `Type guess ${played.length + 1} of ${limit}`;
}

/** @param {Rows} rows */
const digitsColour = (rows) => rows.boards === 1 && !isTile("1");

/** @param {Rows} rows */
function instruction(rows) {
  const { game, all, waiting, absurd } = rows;
  const tap = isTouch() ? "Tap" : "Click";
  if (game.draft.editing !== null) return `Editing row ${game.draft.editing + 1}`;
  if (game.waiting.length) return "Reading…";
  if (waiting.length) return "Type the word that earned the next row of colours.";
  if (absurd) return "Enter a guess. The adversary's colours are filled in.";
  if (readDraft(rows).whole) {
    return isTouch()
      ? "Tap the tiles to colour them, or ↵ if all are grey."
      : "Click the tiles, type marks such as ..y.g, or press Enter.";
  }
  if (!all.length) return "Type the word you played, or add a screenshot.";
  const keys =
    digitsColour(rows) && !isTouch() ? `, or press 1 to ${Math.min(rows.length, 9)},` : "";
  return `${tap} a tile${keys} to change its colour.`;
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
  const last = rows.played.length - 1;
  if (text || editing !== null || last < 0 || command || event.altKey) return;
  const place = Number(event.key) - 1;
  if (event.key === "Backspace" && !event.repeat) remove(rows, last);
  else if (digitsColour(rows) && place >= 0 && place < rows.length) {
    event.preventDefault();
    cycle(rows, last, 0, place);
  }
}

/** @param {Rows} rows */
const typingInto = (rows) => ({
  write: (/** @type {string} */ text) => write(rows, text),
  submit: () => submit(rows),
});

/** @param {Rows} rows */
export function entry(rows) {
  const { editing, complaint } = rows.game.draft;
  const field = guessField(rows.start, typingInto(rows), {
    placeholder: rows.won && editing === null ? "Solved" : placeholder(rows),
    ...(pastesByHand && { inputmode: null }),
    "aria-describedby": "instruction",
    "data-intake": true,
    onkeydown: (/** @type {KeyboardEvent} */ event) => shortcut(rows, event),
  });
  const small = { class: "small", onmousedown: keepFocus };
  return h(
    "div.entry",
    { class: (pastesByHand || !hasKeyboard(rows.start)) && "needed" },
    field,
    h(
      "div.instruction",
      { id: "instruction" },
      complaint
        ? h("p.complaint", { role: "alert", key: "alert" }, sentence(complaint))
        : h("p", {}, instruction(rows)),
      editing !== null && [
        button("Save", () => submit(rows), small),
        button("Cancel", () => cancel(rows), small),
      ],
    ),
  );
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
    rows.boards > 1 &&
      markedWord(readDraft(rows).guess, "", rows.length, { class: "current echo" }),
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
