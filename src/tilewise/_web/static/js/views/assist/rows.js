/** The rows that the player has entered, as the address holds them. */

/** @import { PastedRow, Position } from "../../types.js" */

import { go, listParam } from "../../address.js";
import { setup } from "../../setup.js";
import { GREEN, GREY, isWin } from "../../words.js";

/** @typedef {{guess: string, marks: string[]}} Entered The marks are those of each board. */

export class Rows {
  /** @param {Position} start */
  constructor(start) {
    this.length = start.length;
    this.boards = start.boards.length;
    this.limit = start.limit;
    /** Marks after a win are kept, so a tile that passes through green loses nothing. */
    this.all = listParam("clues").map((clue) => {
      const [guess, marks] = clue.split("=");
      return { guess, marks: this.perBoard(marks) };
    });
    /** Pasted marks that wait for their words. */
    this.waiting = listParam("marks");
  }

  /** @param {string} marks Comma-joined. Boards that it leaves out are grey. */
  perBoard(marks) {
    const given = marks.split(",");
    return Array.from({ length: this.boards }, (_, at) => given[at] || GREY.repeat(this.length));
  }

  /**
   * @param {number} board
   * @param {number} [row] The next one by default.
   */
  isOpen(board, row = this.all.length) {
    return !this.all.slice(0, row).some(({ marks }) => isWin(marks[board]));
  }

  /** The rows up to the end of the game, with a solved board's marks empty. */
  get played() {
    return this.all
      .map(({ guess, marks }, row) => ({
        guess,
        marks: marks.map((each, board) => (this.isOpen(board, row) ? each : "")),
      }))
      .filter(({ marks }) => marks.some(Boolean));
  }

  get won() {
    return this.perBoard("").every((_, board) => !this.isOpen(board));
  }

  get turnsLeft() {
    return (this.limit ?? Infinity) - this.played.length;
  }

  get clues() {
    return this.played.map(written);
  }

  /**
   * Grey, but green where the rows above show that it must be.
   * @param {string} guess
   * @param {number} row
   */
  knownMarks(guess, row) {
    const above = this.all.slice(0, row);
    /** @type {(board: number, letter: string, place: number) => boolean} */
    const isGreen = (board, letter, place) =>
      above.some((each) => each.marks[board][place] === GREEN && [...each.guess][place] === letter);
    return Array.from({ length: this.boards }, (_, board) =>
      [...guess].map((letter, place) => (isGreen(board, letter, place) ? GREEN : GREY)).join(""),
    );
  }

  /** @param {string} guess */
  startingMarks(guess) {
    const [pasted] = this.waiting;
    return pasted ? this.perBoard(pasted) : this.knownMarks(guess, this.all.length);
  }

  /** The question of how the last row's word split the candidates before it. */
  get lastSplit() {
    return { game: setup(), clues: this.clues.slice(0, -1), guess: this.played.at(-1)?.guess };
  }

  /** @param {number} row */
  isUntouched(row) {
    const { guess, marks } = this.all[row];
    return marks.join() === this.knownMarks(guess, row).join();
  }

  /**
   * Replace a row, or add one.
   * @param {number} row
   * @param {Entered} entered
   */
  put(row, entered) {
    if (row >= this.all.length) this.waiting.shift();
    this.all[row] = entered;
    this.save(`row ${row} ${entered.guess}`);
  }

  /**
   * @param {string} guess
   * @param {string[]} [marks]
   */
  add(guess, marks = this.startingMarks(guess)) {
    this.all = this.all.slice(0, this.played.length);
    this.put(this.all.length, { guess, marks });
  }

  /**
   * @param {number} row
   * @param {number} board
   * @param {number} place
   * @param {string} mark
   */
  paint(row, board, place, mark) {
    const { guess, marks } = this.all[row];
    this.put(row, { guess, marks: painted(marks, board, place, mark) });
  }

  /** @param {number} row */
  remove(row) {
    this.all = this.all.slice(0, this.played.length).toSpliced(row, 1);
    this.save();
  }

  /**
   * Words are added. One row of bare marks colours the last row; a grid starts from the first.
   * @param {PastedRow[]} pasted
   * @param {boolean} hard
   */
  merge(pasted, hard) {
    let next = pasted.length === 1 ? Math.max(this.all.length - 1, 0) : 0;
    if (pasted.every(({ guess }) => !guess)) this.waiting = [];
    for (const { guess, marks } of pasted) {
      if (guess) {
        next = this.all.length;
        this.all.push({ guess, marks: marks ? this.perBoard(marks) : this.startingMarks(guess) });
        this.waiting.shift();
      } else if (marks && next < this.all.length) this.all[next++].marks = this.perBoard(marks);
      else if (marks) this.waiting.push(marks);
    }
    this.save("", hard ? { mode: "hard" } : {});
  }

  /**
   * @param {string} [step]
   * @param {Record<string, string>} [more]
   */
  save(step, more) {
    go({ clues: this.all.map(written).join(" "), marks: this.waiting.join(" "), ...more }, step);
  }
}

/** @param {Entered} row */
const written = ({ guess, marks }) => `${guess}=${marks.join(",")}`;

/**
 * @param {string[]} marks
 * @param {number} board
 * @param {number} place
 * @param {string} mark
 */
export const painted = (marks, board, place, mark) =>
  marks.with(board, marks[board].slice(0, place) + mark + marks[board].slice(place + 1));
