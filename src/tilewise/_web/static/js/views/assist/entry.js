/** The field that guesses and marks are typed or pasted into. */

/** @import { Rows } from "./rows.js" */

import { h } from "../../dom.js";
import { ENTRY } from "../../focus.js";
import { sentence } from "../../format.js";
import { WORD_FIELD } from "../../parts/controls.js";
import { nextMark } from "../../words.js";
import { clearDraft, draft, paste, readDraft, submit, type, undo } from "./draft.js";

/** @param {Rows} rows */
function prompt({ played, limit, turnsLeft }) {
  if (!limit || !played.length) return "Type your guess";
  if (turnsLeft < 1) return "Out of guesses, but carry on";
  return `Type guess ${played.length + 1} of ${limit}`;
}

/** @param {Rows} rows */
function advice(rows) {
  if (draft.editing !== null)
    return `Editing row ${draft.editing + 1}. Enter saves; Escape cancels.`;
  if (rows.waiting.length) return "Type the word that earned the next row of marks.";
  if (readDraft(rows).whole) return "Click the tiles, type marks such as ..y.g, or press Enter.";
  if (!rows.all.length) return "Or pick a suggestion, or paste a shared game.";
  const digits = rows.boards === 1 ? `, or press 1 to ${Math.min(rows.length, 9)},` : "";
  return `Click a tile${digits} to change its colour.`;
}

/**
 * @param {Rows} rows
 * @param {KeyboardEvent} event
 */
function shortcut(rows, event) {
  if (event.key === "Escape") return clearDraft();
  if (draft.text || draft.editing !== null || event.ctrlKey || event.metaKey || event.altKey)
    return;
  const last = rows.played.length - 1;
  const place = Number(event.key) - 1;
  if (event.key === "Backspace" && !event.repeat) undo(rows);
  else if (rows.boards === 1 && last >= 0 && place >= 0 && place < rows.length) {
    event.preventDefault();
    rows.paint(last, 0, place, nextMark(rows.all[last].marks[0][place]));
  }
}

/** @param {Rows} rows */
export function entry(rows) {
  const closed = rows.won && draft.editing === null;
  const input = h("input", {
    ...WORD_FIELD,
    id: ENTRY,
    value: draft.text,
    readonly: closed,
    placeholder: closed ? "Solved" : prompt(rows),
    enterkeyhint: "done",
    "aria-label": "Your guess",
    "aria-describedby": "advice",
    "aria-invalid": draft.complaint && "true",
    oninput: (/** @type {{target: HTMLInputElement}} */ event) => type(rows, event.target.value),
    onkeydown: (/** @type {KeyboardEvent} */ event) => shortcut(rows, event),
    onpaste: (/** @type {ClipboardEvent} */ event) => {
      event.preventDefault();
      paste(rows, event.clipboardData?.getData("text") ?? "");
    },
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit(rows);
  };
  const action = draft.editing === null ? "Add" : "Save";
  return h(
    "form.entry",
    { onsubmit },
    h("div", {}, input, h("button.button.primary", { disabled: closed }, action)),
    draft.complaint
      ? h("p.complaint", { id: "advice", role: "alert", key: "alert" }, sentence(draft.complaint))
      : h("p", { id: "advice" }, advice(rows)),
  );
}
