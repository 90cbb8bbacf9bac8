/** The boards, with tiles to colour and rows to edit. */

/** @import { Diagnosis } from "../../types.js" */
/** @import { Rows } from "./rows.js" */

import { h } from "../../dom.js";
import { focusEntry, followArrows, keepFocus } from "../../focus.js";
import { counted, whole } from "../../format.js";
import { iconButton } from "../../parts/controls.js";
import { boards, caption, markedWord, tile, tileLabel } from "../../parts/tiles.js";
import { capitals, direction, GREY, isWin, nextMark, tilesOf } from "../../words.js";
import { edit, readDraft, remove, submit } from "./draft.js";
import { painted } from "./rows.js";

/**
 * @param {Rows} rows
 * @param {number} row
 */
function rowActions(rows, row) {
  const drop = () => {
    remove(rows, row);
    if (document.activeElement?.matches(":focus-visible")) focusEntry();
  };
  return [
    iconButton("edit", `Edit row ${row + 1}`, () => edit(rows, row), { class: "edit" }),
    iconButton("close", `Remove row ${row + 1}`, drop, { class: "remove", "data-once": true }),
  ];
}

/**
 * @param {Rows} rows
 * @param {number} row
 * @param {number} board
 * @param {number} place
 */
export function cycle(rows, row, board, place) {
  const marks = rows.marksAt(row, board);
  if (marks) rows.colour(row, board, painted(marks, place, nextMark(marks[place]))).save();
}

/**
 * @param {Rows} rows
 * @param {Diagnosis | null | undefined} diagnosis
 */
export function editor(rows, diagnosis) {
  const { played, position, game } = rows;
  const typed = readDraft(rows);
  const queued = game.waiting.flatMap(({ word }) => word ?? []);
  const typingRow = typed.row + (game.draft.editing === null ? queued.length : 0);
  const lone = rows.boards === 1;
  const { corrections: [suspect] = [], impossible_row: impossible } = diagnosis ?? {};

  /** @type {(row: number, board: number, place: number) => string | false | undefined} */
  const doubtOf = (row, board, place) => {
    const mistyped = suspect
      ? suspect.row === row && suspect.board === board && suspect.tile === place
      : impossible === row;
    return mistyped ? "probably mistyped" : rows.all[row].doubts?.includes(place) && "unclear";
  };

  /**
   * @param {number} row
   * @param {number} board
   * @param {boolean} typing
   */
  function liveTiles(row, board, typing) {
    const word = typing ? typed.guess : (position?.rows[row] ?? played[row]).guess;
    const marks = typing ? rows.marksAt(typed.row, board, typed) : played[row].marks[board];
    const letters = tilesOf(word);
    const enter = (/** @type {number} */ place) => {
      const own = marks && painted(marks, place, nextMark(marks[place] ?? GREY));
      submit(rows, typed.marks.with(board, own));
    };
    const tiles = Array.from({ length: rows.length }, (_, place) => {
      const doubt = !typing && doubtOf(row, board, place);
      const label = `Tile ${place + 1}: ${tileLabel(letters[place], marks[place] ?? GREY)}`;
      // A word that is only typed is no clue yet, so it is not drawn as one.
      const blank = typing && !typed.marks[board] && marks[place] === GREY;
      return tile(letters[place], blank ? undefined : marks[place], place, {
        type: "button",
        class: doubt && "suspect",
        tabindex: place ? -1 : 0,
        "aria-label": doubt ? `${label}, ${doubt}` : label,
        "data-at": `${row} ${board} ${place}`,
        "data-once": !marks,
        onmousedown: keepFocus,
        onclick: () => (typing ? enter(place) : cycle(rows, row, board, place)),
      });
    });
    const named = { role: "group", "aria-label": `Row ${row + 1}: ${word}`, dir: direction() };
    return h("span.tiles", { ...named, class: typing && "current" }, tiles);
  }

  /**
   * @param {number} row
   * @param {number} board
   */
  function line(row, board) {
    const open = !played.slice(0, row).some(({ marks }) => isWin(marks[board]));
    const typing = open && row === typingRow;
    const entered = open && row < played.length;
    const waiting = rows.waiting[row - played.length]?.split(",")[board] ?? "";
    const word = typing ? typed.guess : (queued[row - played.length] ?? "");
    const tiles = (typing ? typed.whole : entered)
      ? liveTiles(row, board, typing)
      : markedWord(word, open ? waiting : "", rows.length, {
          class: typing && "current",
          onclick: open && focusEntry,
        });
    const left = entered ? position?.rows[row]?.remaining : undefined;
    const count = left !== undefined && [whole(left), h("small", {}, " left")];
    return h(
      "div.line",
      { class: open ? !word && !entered && !typing && !waiting && "spare" : "spare done" },
      lone && h("span.left", {}, count),
      tiles,
      lone && entered && rowActions(rows, row),
    );
  }

  const needed = played.length + Math.max(rows.waiting.length, queued.length + Number(!rows.won));
  const count = Math.max(needed, lone ? (rows.start.limit ?? 6) : 0);
  const contents = Array.from({ length: rows.boards }, (_, board) => {
    const known = position?.boards[board];
    return [
      !lone &&
        caption(board, known && (known.solved ? "solved" : counted(known.remaining, "word"))),
      Array.from({ length: count }, (_, row) => line(row, board)),
    ];
  });
  const chips = played.map(({ guess }, row) =>
    h(
      "li",
      { class: game.draft.editing === row && "editing" },
      capitals(guess),
      rowActions(rows, row),
    ),
  );
  return [
    boards(contents, { onkeydown: followArrows }),
    !lone && chips.length > 0 && h("ol.guesses", { "aria-label": "Guesses" }, chips),
  ];
}
