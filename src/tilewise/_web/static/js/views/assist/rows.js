/** The rows that the player has entered, as the state holds them. Only the player changes them. */

/** @import { Desk } from "../../desk.js" */
/** @import { Position } from "../../types.js" */

import { partsOfClue, UNCOLOURED } from "../../address.js";
import { setup } from "../../setup.js";
import { GREEN, GREY, givenLetters, isWin, tilesOf, YELLOW } from "../../words.js";

/**
 * @typedef {object} Entered
 * @property {string} guess
 * @property {string[]} marks Each board's. They are empty until the player gives them.
 * @property {number[]} [doubts] The tiles that a screenshot left in doubt.
 */

export class Rows {
  /** @type {Entered[]} Rows after a win are kept, so a tile can pass through green. */
  all = [];
  /** @type {Position | undefined} Where these very rows lead, once that is known. */
  position;

  /**
   * @param {Desk} game
   * @param {Position} start
   */
  constructor(game, start) {
    this.game = game;
    this.start = start;
    this.length = start.length;
    this.limit = start.limit ?? Infinity;
    this.boards = start.boards.length;
    this.absurd = Boolean(setup(game).absurd);
    /** Pasted marks that wait for their words. */
    this.waiting = game.list("marks");
    for (const [row, clue] of game.list("clues").entries()) {
      const { guess, marks: given } = partsOfClue(clue);
      const marks = this.perBoard(given.join()).map((own, board) => {
        if (own || this.absurd || !this.isOpen(board)) return own.replace(UNCOLOURED, "");
        // In an address, a word with no marks is grey but for the greens known above it.
        return this.expected(row, board, guess).replaceAll(YELLOW, GREY);
      });
      this.all.push({ guess, marks, doubts: game.doubts(row) });
    }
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
   * The colours that a row starts from: the least that the rows above promise it.
   * @param {number} row
   * @param {number} board
   * @param {string} guess
   */
  expected(row, board, guess) {
    const above = this.all.slice(0, row).map(({ guess, marks }) => ({
      tiles: tilesOf(guess, this.start),
      marks: marks[board] || GREY.repeat(this.length),
    }));
    const tiles = tilesOf(guess, this.start);
    const given = givenLetters(this.game.state.like ?? "");
    const isKnown = (/** @type {string} */ tile, /** @type {number} */ at) =>
      given[at] === tile ||
      above.some((each) => each.marks[at] === GREEN && each.tiles[at] === tile);
    /** @type {string[]} */
    const marks = tiles.map((tile, at) => (isKnown(tile, at) ? GREEN : GREY));
    for (const [place, tile] of tiles.entries()) {
      const copies = (/** @type {{tiles: string[], marks: ArrayLike<string>}} */ each) =>
        each.tiles.filter((other, at) => other === tile && each.marks[at] !== GREY).length;
      const isOwed = above.some((each) => copies(each) > copies({ tiles, marks }));
      // Every equation has its equals sign.
      if (marks[place] === GREY && (isOwed || tile === "=")) marks[place] = YELLOW;
    }
    return marks.join("");
  }

  /**
   * The marks on show: the player's own, or else the adversary's or those expected.
   * @param {number} row
   * @param {number} board
   * @returns {string} Nothing in Absurdle until the adversary has answered.
   */
  marksAt(row, board, { guess, marks } = this.all[row]) {
    if (marks[board]) return marks[board];
    if (this.absurd) return row < this.all.length ? (this.position?.rows[row]?.marks ?? "") : "";
    // A row past the limit tells the answer.
    if (row >= this.limit && this.boards === 1) return GREEN.repeat(this.length);
    return this.expected(row, board, guess);
  }

  /**
   * @param {number} board
   * @param {number} [row] The next one by default.
   */
  isOpen(board, row = this.all.length) {
    const marks = (/** @type {number} */ above) =>
      this.absurd ? this.marksAt(above, board) : this.all[above].marks[board];
    return !this.all.slice(0, row).some((_, above) => isWin(marks(above)));
  }

  /** The rows up to the end of the game. A solved board has no marks. */
  get played() {
    return this.all.flatMap(({ guess, marks }, row) => {
      const open = marks.map((_, board) => this.isOpen(board, row));
      const own = marks.map((each, board) => (open[board] ? each : ""));
      return open.includes(true) ? [{ guess, marks: own }] : [];
    });
  }

  /** The first row that waits for its colours. */
  get uncoloured() {
    const row = this.all.findIndex(({ marks }, row) =>
      marks.some((each, board) => !each && this.isOpen(board, row)),
    );
    return row < 0 || this.absurd ? undefined : row;
  }

  /** Whether every secret has been found, in time or not. */
  get solved() {
    return this.perBoard().every((_, board) => !this.isOpen(board));
  }

  get turnsLeft() {
    return this.limit - this.played.length;
  }

  /** The rows for the engine, which fills in the adversary's marks. */
  get clues() {
    return this.played
      .slice(0, this.uncoloured)
      .map(({ guess, marks }) => (marks.some(Boolean) ? `${guess}=${marks}` : guess));
  }

  /**
   * Add a row. Without marks it takes the next of those that were pasted, or waits.
   * @param {string} guess
   * @param {string[]} [marks]
   */
  add(guess, marks) {
    const pasted = this.waiting.shift();
    this.all.push({ guess, marks: marks ?? this.perBoard(pasted) });
    return this;
  }

  /**
   * Put other rows, or none, in the place of one.
   * @param {number} row
   * @param {Entered[]} others
   */
  splice(row, ...others) {
    const [old] = this.all.splice(row, 1, ...others);
    const fromGrid = this.waiting.length > 0 && old?.marks.some(Boolean);
    if (fromGrid && row === this.all.length) this.waiting.unshift(old.marks.join());
    return this;
  }

  /**
   * Make the colours on show a row's own.
   * @param {number} row
   */
  accept(row) {
    const shown = this.all[row].marks.map((own, board) =>
      this.isOpen(board, row) ? this.marksAt(row, board) : own,
    );
    if (!this.absurd) this.all[row].marks = shown;
    return this;
  }

  /**
   * @param {number} row
   * @param {number} board
   * @param {string} marks
   */
  colour(row, board, marks) {
    this.accept(row).all[row].marks[board] = marks;
    return this;
  }

  /**
   * Make the changes so far one action.
   * @param {Record<string, string | null>} [more] Other changes to the state.
   */
  save(more) {
    const clues = this.all.map(({ guess, marks }, row) => {
      const isDue = (/** @type {number} */ board) => this.boards === 1 || this.isOpen(board, row);
      return `${guess}=${marks.map((own, board) => own || (isDue(board) ? UNCOLOURED : ""))}`;
    });
    const doubts = this.all.flatMap(({ doubts = [] }, row) => doubts.map((at) => `${row}.${at}`));
    const lists = Object.entries({ clues, marks: this.waiting, doubts });
    const values = Object.fromEntries(lists.map(([key, items]) => [key, items.join(" ")]));
    this.game.go({ ...values, ...more }, this.all.map(({ guess }) => guess).join(" "));
  }
}
