/** The rows that the player has entered, as the state holds them. */

/** @import { Desk } from "../../desk.js" */
/** @import { Position } from "../../types.js" */

import { setup } from "../../setup.js";
import { GREEN, GREY, isWin, tilesOf } from "../../words.js";

/**
 * @typedef {object} Entered
 * @property {string} guess
 * @property {string[]} marks Each board's. They are empty until the player gives them.
 * @property {number[]} [doubts] The tiles that a screenshot left in doubt.
 */

/**
 * A word may itself hold an equals sign, and need not have marks.
 * @param {string} clue
 */
export function partsOfClue(clue) {
  const [, guess = clue, marks] = /^(.*)=([.yG,]+)$/.exec(clue) ?? [];
  return { guess, marks: marks?.split(",") ?? [] };
}

/** @param {Entered} row */
const written = ({ guess, marks }) => (marks.some(Boolean) ? `${guess}=${marks}` : guess);

/**
 * @param {string} marks
 * @param {number} place
 * @param {string} mark
 */
export const painted = (marks, place, mark) => [...marks].with(place, mark).join("");

export class Rows {
  /** @type {Map<string, string[]>} */
  #cut = new Map();

  /**
   * @param {Desk} game
   * @param {Position} start
   */
  constructor(game, start) {
    this.game = game;
    this.start = start;
    this.length = start.length;
    this.boards = start.boards.length;
    this.absurd = Boolean(setup(game).absurd);
    const doubts = game.list("doubts").map((doubt) => doubt.split(".").map(Number));
    /** @type {Entered[]} Rows after a win are kept, so a tile can pass through green. */
    this.all = game.list("clues").map((clue, row) => {
      const { guess, marks } = partsOfClue(clue);
      const own = doubts.filter(([at]) => at === row).map(([, place]) => place);
      return { guess, marks: this.perBoard(marks.join()), doubts: own };
    });
    /** Pasted marks that wait for their words. */
    this.waiting = game.list("marks");
    /** @type {Position | undefined} Where these very rows lead, once that is known. */
    this.position = undefined;
  }

  /**
   * Act on the rows as they are once earlier actions are done.
   * @param {(rows: Rows, signal: AbortSignal) => void | Promise<void>} action
   * @param {string} [word] The guess that it will play.
   */
  act(action, word) {
    this.game.act((game, signal) => action(new Rows(game, this.start), signal), word);
  }

  /** @param {string | null} [marks] Comma-joined. */
  perBoard(marks) {
    const given = marks?.split(",") ?? [];
    return Array.from({ length: this.boards }, (_, board) => given[board] ?? "");
  }

  /**
   * The marks that count: the player's own, or else those that the row starts with.
   * @param {number} row
   * @param {number} board
   * @returns {string} Nothing in Absurdle until the adversary has answered.
   */
  marksAt(row, board, { guess, marks } = this.all[row]) {
    if (marks[board]) return marks[board];
    if (this.absurd) return row < this.all.length ? (this.position?.rows[row]?.marks ?? "") : "";
    const above = this.all.slice(0, row);
    /** @type {(tile: string, place: number) => boolean} */
    const isKnown = (tile, place) =>
      above.some(
        (each) => each.marks[board][place] === GREEN && this.#tiles(each.guess)[place] === tile,
      );
    return this.#tiles(guess)
      .map((tile, place) => (isKnown(tile, place) ? GREEN : GREY))
      .join("");
  }

  /** @param {string} word */
  #tiles(word) {
    const tiles = this.#cut.get(word) ?? tilesOf(word, this.start);
    this.#cut.set(word, tiles);
    return tiles;
  }

  /**
   * @param {number} board
   * @param {number} [row] The next one by default.
   */
  isOpen(board, row = this.all.length) {
    return !this.all.slice(0, row).some((_, above) => isWin(this.marksAt(above, board)));
  }

  /** The rows up to the end of the game, with the marks that count. A solved board has none. */
  get played() {
    const open = this.perBoard().map(() => true);
    return this.all.flatMap(({ guess }, row) => {
      if (!open.includes(true)) return [];
      const marks = open.map((isOpen, board) => (isOpen ? this.marksAt(row, board) : ""));
      for (const [board, each] of marks.entries()) if (isWin(each)) open[board] = false;
      return [{ guess, marks }];
    });
  }

  get won() {
    return this.perBoard().every((_, board) => !this.isOpen(board));
  }

  get turnsLeft() {
    return (this.start.limit ?? Infinity) - this.played.length;
  }

  /** The rows for the engine, which fills in the adversary's marks. */
  get clues() {
    return this.played.map((row, index) => written(this.absurd ? this.all[index] : row));
  }

  /**
   * Add a row. Without marks it takes the next of those that were pasted.
   * @param {string} guess
   * @param {string[]} [marks]
   */
  add(guess, marks) {
    const pasted = this.waiting.shift();
    const row = { guess, marks: marks ?? this.perBoard(pasted) };
    this.all = [...this.all.slice(0, this.played.length), row];
    return this;
  }

  /**
   * Put other rows, or none, in the place of one.
   * @param {number} row
   * @param {Entered[]} others
   */
  splice(row, ...others) {
    const [old, ...later] = this.all.slice(row, this.played.length);
    // The adversary's answers depend on every guess before them.
    const anew = (/** @type {Entered} */ each) => (this.absurd ? { ...each, marks: [""] } : each);
    this.all = [...this.all.slice(0, row), ...others, ...later.map(anew)];
    const fromGrid = this.waiting.length > 0 && old?.marks.some(Boolean);
    if (fromGrid && !others.length && !later.length) this.waiting.unshift(old.marks.join());
    return this;
  }

  /**
   * @param {number} row
   * @param {number} board
   * @param {string} marks
   */
  colour(row, board, marks) {
    this.all[row] = { ...this.all[row], marks: this.all[row].marks.with(board, marks) };
    return this;
  }

  /**
   * Make the changes so far one action.
   * @param {Record<string, string | null>} [more] Other changes to the state.
   */
  save(more) {
    const doubts = this.all.flatMap(({ doubts = [] }, row) => doubts.map((at) => `${row}.${at}`));
    const lists = { clues: this.all.map(written), marks: this.waiting, doubts };
    const values = Object.entries(lists).map(([key, items]) => [key, items.join(" ")]);
    const words = this.all.map(({ guess }) => guess).join(" ");
    this.game.go({ ...Object.fromEntries(values), ...more }, words);
  }
}
