/** The boards, with tiles to colour and rows to edit. */

/** @import { Correction } from "../../types.js" */
/** @import { Rows } from "./rows.js" */

import { h } from "../../dom.js";
import { focusEntry, followArrows, keepFocus } from "../../focus.js";
import { whole } from "../../format.js";
import { iconButton } from "../../parts/controls.js";
import { boards, caption, markedWord, tile, tileLabel } from "../../parts/tiles.js";
import { secretCount } from "../../wording.js";
import {
  capitals,
  colourOf,
  direction,
  GREEN,
  GREY,
  givenLetters,
  nextMark,
  tilesOf,
} from "../../words.js";
import { edit, readDraft, remove, submit } from "./draft.js";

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
 * Change a tile of a row, or of the word being typed.
 * @param {Rows} rows
 * @param {{row: number, board: number, place: number}} at
 * @param {(mark: string) => string} change
 */
export function paint(rows, { row, board, place }, change = nextMark) {
  const typed = readDraft(rows);
  const typing = typed.whole && row === typed.row;
  const marks = [...rows.marksAt(row, board, typing ? typed : undefined)];
  const painted = marks.length ? marks.with(place, change(marks[place])).join("") : "";
  if (typing) submit(rows, typed.marks.with(board, painted));
  else if (painted) rows.colour(row, board, painted).save();
}

/**
 * @param {Rows} rows
 * @param {Correction[]} fixes Those on offer.
 * @param {number | null} [impossible] A row that no word can give.
 */
export function editor(rows, fixes, impossible) {
  const { all, position, game } = rows;
  const typed = readDraft(rows);
  const queued = game.waiting.flatMap(({ word }) => word ?? []);
  const isEditing = game.draft.editing !== null;
  const typingRow = isEditing ? typed.row : rows.solved ? -1 : all.length + queued.length;
  const barRow = typed.whole ? typingRow : rows.played.length - 1;
  const lone = rows.boards === 1;

  /** @type {(row: number, board: number, place: number) => string | false | undefined} */
  const doubtOf = (row, board, place) => {
    const mistyped = fixes.length
      ? fixes.some((fix) => fix.row === row && fix.board === board && fix.tile === place)
      : impossible === row;
    return mistyped ? "perhaps mistyped" : all[row].doubts?.includes(place) && "unclear";
  };

  /**
   * @param {number} row
   * @param {number} board
   */
  function liveTiles(row, board) {
    const typing = row === typingRow;
    const [own, at] = typing ? [typed, typed.row] : [all[row], row];
    const word = (!typing && position?.rows[row]?.guess) || own.guess;
    const marks = rows.marksAt(at, board, own);
    const isBlank = !own.marks[board] && !rows.absurd;
    const tiles = tilesOf(word).map((letter, place) => {
      const doubt = !typing && doubtOf(row, board, place);
      // A tile that was given no colour is no clue yet, so it is not drawn as one.
      const mark = isBlank && marks[place] === GREY ? undefined : marks[place];
      const label = `Tile ${place + 1}: ${tileLabel(letter, mark)}`;
      return tile(letter, mark, place, {
        type: "button",
        class: doubt && "suspect",
        tabindex: place ? -1 : 0,
        "aria-label": doubt ? `${label}, ${doubt}` : label,
        "data-at": `${row} ${board} ${place}`,
        "data-once": !marks,
        onmousedown: keepFocus,
        onclick: () => paint(rows, { row: at, board, place }),
      });
    });
    const named = { role: "group", "aria-label": `Row ${row + 1}: ${word}`, dir: direction() };
    return h("span.tiles", { ...named, class: typing && "current" }, tiles);
  }

  /**
   * Under the newest row, a bar for each tile makes it green in one tap.
   * @param {number} board
   */
  function greenBars(board) {
    const row = typed.whole ? typed.row : barRow;
    const bars = Array.from({ length: rows.length }, (_, place) =>
      h("button", {
        type: "button",
        tabindex: -1,
        "aria-label": `Turn tile ${place + 1} ${colourOf(GREEN)}`,
        onmousedown: keepFocus,
        onclick: () => paint(rows, { row, board, place }, (old) => (old === GREEN ? GREY : GREEN)),
      }),
    );
    return h("span.bars", { dir: direction() }, bars);
  }

  /**
   * @param {number} row
   * @param {number} board
   */
  function line(row, board) {
    const open = rows.isOpen(board, row);
    const typing = open && row === typingRow;
    const entered = row < all.length;
    const waiting = rows.waiting[row - all.length]?.split(",")[board] ?? "";
    const word = typing ? typed.guess : (queued[row - all.length] ?? "");
    const isLive = typing ? typed.whole : entered && (open || lone);
    const tiles = isLive
      ? liveTiles(row, board)
      : markedWord(open ? word : "", open ? waiting : "", rows.length, {
          class: typing && "current",
          given: typing ? givenLetters(game.state.like ?? "") : [],
          onclick: open && focusEntry,
        });
    const left = position?.rows[row]?.remaining;
    return h(
      "div.line",
      { class: !open && "done" },
      lone && h("span.left", {}, left !== undefined && [whole(left), h("small", {}, " left")]),
      tiles,
      lone && entered && rowActions(rows, row),
      row === barRow && open && !rows.absurd && greenBars(board),
    );
  }

  const isTyping = !rows.solved && (rows.turnsLeft > 0 || typed.guess !== "");
  const used = all.length + Math.max(rows.waiting.length, queued.length + Number(isTyping));
  const contents = Array.from({ length: rows.boards }, (_, board) => {
    const known = position?.boards[board];
    const count = Math.max(used, lone ? (rows.start.limit ?? 6) : 0);
    return [
      !lone && caption(board, known && (known.solved ? "solved" : secretCount(known.remaining))),
      Array.from({ length: count }, (_, row) => line(row, board)),
    ];
  });
  const chips = all.map(({ guess }, row) =>
    h(
      "li",
      { class: game.draft.editing === row && "editing" },
      capitals(guess),
      rowActions(rows, row),
    ),
  );
  return h(
    "div.stage",
    { style: { "--rows": used } },
    boards(contents, { onkeydown: followArrows }),
    !lone && chips.length > 0 && h("ol.guesses", { "aria-label": "Guesses" }, chips),
  );
}
