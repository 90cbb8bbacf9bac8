/** The boards, with tiles to colour and rows to edit. */

/** @import { Diagnosis, Position } from "../../types.js" */
/** @import { Rows } from "./rows.js" */

import { h } from "../../dom.js";
import { focusEntry, followArrows, keepFocus, step } from "../../focus.js";
import { counted, whole } from "../../format.js";
import { iconButton } from "../../parts/controls.js";
import { boards, markedWord, tile, tileLabel } from "../../parts/tiles.js";
import { capitals, GREY, markOfKey, nextMark } from "../../words.js";
import { clearDraft, draft, edit, readDraft, submit } from "./draft.js";
import { painted } from "./rows.js";

/**
 * @param {Rows} rows
 * @param {number} row
 */
function rowActions(rows, row) {
  const remove = () => {
    rows.remove(row);
    clearDraft();
    if (document.activeElement?.matches(":focus-visible")) focusEntry();
  };
  return h(
    "span.actions",
    {},
    iconButton("edit", `Edit row ${row + 1}`, () => edit(rows, row)),
    iconButton("close", `Remove row ${row + 1}`, remove),
  );
}

/**
 * A typed mark colours the tile in focus and moves on.
 * @param {Rows} rows
 * @param {KeyboardEvent & {target: HTMLElement}} event
 */
function onKey(rows, event) {
  const mark = !event.ctrlKey && !event.metaKey && markOfKey(event.key);
  const [row, board, place] = event.target.dataset.at?.split(" ").map(Number) ?? [];
  if (!mark || !(row < rows.all.length)) return followArrows(event);
  rows.paint(row, board, place, mark);
  step(event, 1, 0);
}

/**
 * @param {Rows} rows
 * @param {Position | undefined} position Where these very rows lead, once that is known.
 * @param {Diagnosis | null} [diagnosis]
 */
export function editor(rows, position, diagnosis) {
  const played = rows.played;
  const typed = readDraft(rows);
  const lone = rows.boards === 1;
  const { corrections: [suspect] = [], impossible_row: impossible } = diagnosis ?? {};
  const isDoubted = (/** @type {number} */ row, /** @type {number} */ board, place = 0) =>
    suspect
      ? suspect.row === row && suspect.board === board && suspect.tile === place
      : impossible === row;

  /**
   * @param {number} row
   * @param {number} board
   * @param {boolean} typing
   */
  function liveTiles(row, board, typing) {
    const word = typing ? typed.guess : (position?.rows[row] ?? played[row]).guess;
    const marks = (typing ? typed : played[row]).marks[board];
    const letters = [...word];
    const tiles = Array.from({ length: rows.length }, (_, place) => {
      const mark = marks[place] ?? GREY;
      const doubted = !typing && isDoubted(row, board, place);
      const label = `Tile ${place + 1}: ${tileLabel(letters[place], mark)}`;
      return tile(letters[place], mark, place, {
        type: "button",
        class: doubted && "suspect",
        tabindex: place ? -1 : 0,
        "aria-label": doubted ? `${label}, probably mistyped` : label,
        "data-at": `${row} ${board} ${place}`,
        onmousedown: keepFocus,
        onclick: () =>
          typing
            ? submit(rows, painted(typed.marks, board, place, nextMark(mark)))
            : rows.paint(row, board, place, nextMark(mark)),
      });
    });
    const named = { role: "group", "aria-label": `Row ${row + 1}: ${word}` };
    return h("span.tiles", { ...named, class: typing && "current" }, tiles);
  }

  /**
   * @param {number} row
   * @param {number} board
   */
  function line(row, board) {
    const open = rows.isOpen(board, row);
    const typing = open && row === typed.row;
    const entered = open && row < played.length;
    const waiting = rows.waiting[row - played.length]?.split(",")[board] ?? "";
    const tiles = (typing ? typed.whole : entered)
      ? liveTiles(row, board, typing)
      : markedWord(typing ? typed.guess : "", open ? waiting : "", rows.length, {
          class: typing && "current",
          onclick: open && focusEntry,
        });
    const left = entered && position?.rows[row]?.remaining;
    return h(
      "div.line",
      { class: !entered && !typing && !waiting && (open ? "spare" : "spare done") },
      lone &&
        h(
          "span.left",
          {},
          left !== false && left !== undefined && [whole(left), h("small", {}, " left")],
        ),
      tiles,
      lone && entered && rowActions(rows, row),
    );
  }

  /** @param {number} board */
  function caption(board) {
    const known = position?.boards[board];
    const state = known && (known.solved ? "solved" : counted(known.remaining, "word"));
    return h("p.caption", {}, h("b", {}, `Board ${board + 1}`), state);
  }

  const needed = played.length + Math.max(rows.waiting.length, rows.won ? 0 : 1);
  const count = Math.max(needed, lone ? (rows.limit ?? 6) : 0);
  const contents = Array.from({ length: rows.boards }, (_, board) => [
    !lone && caption(board),
    Array.from({ length: count }, (_, row) => line(row, board)),
  ]);
  const chips = played.map(({ guess }, row) =>
    h("li", { class: draft.editing === row && "editing" }, capitals(guess), rowActions(rows, row)),
  );
  return [
    boards(contents, { onkeydown: onKey.bind(null, rows) }),
    !lone && chips.length > 0 && h("ol.guesses", { "aria-label": "Guesses" }, chips),
  ];
}
