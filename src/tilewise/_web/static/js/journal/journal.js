/** One journal. The engine holds its rules; this carries out what they decide. */

/** @import { Change, Keeping, Setup } from "../types.js" */
/** @import { Edit, Removal } from "./store.js" */

import { FILE_ID, post } from "../api.js";
import { ask } from "../queries.js";
import { setup } from "../setup.js";
import { GREY, tilesOf } from "../words.js";
import { rememberAnswers } from "./answers.js";
import { askToPersist } from "./persistence.js";
import { inTurn, stored, textOf, write } from "./store.js";

/**
 * The settings that say which words a game has. The others may differ from game to game.
 * @param {Setup} game
 * @returns {Setup}
 */
function wordsOf({ words, answers, language, length, boards, encoding, tiles, key }) {
  const own = FILE_ID.test(answers ?? "") ? answers : undefined;
  const file = words || own ? { words, answers: own, encoding, tiles, key } : {};
  return { ...file, language, length, boards };
}

/**
 * As in "es", "nerdle" or "6.x4". The English daily's name is empty.
 * @param {Setup} game
 */
export function journalName(game = setup()) {
  const { words, answers, language, length = 5, boards = 1 } = wordsOf(game);
  const list = words ?? answers ?? (language !== "en" && language);
  return [list, length !== 5 && length, boards > 1 && `x${boards}`].filter(Boolean).join(".");
}

/**
 * @param {string} name
 * @returns {Setup}
 */
export function setupOf(name) {
  const entry = (/** @type {string} */ part) => {
    if (/^\d\d?$/.test(part)) return ["length", Number(part)];
    if (/^x\d+$/.test(part)) return ["boards", Number(part.slice(1))];
    return [part.length > 3 ? "words" : "language", part];
  };
  return Object.fromEntries(name.split(".").filter(Boolean).map(entry));
}

/**
 * @typedef {object} Fields
 * @property {string} [day]
 * @property {string[]} guesses
 * @property {string[]} secrets Empty if the last guess won.
 * @property {string | false} [mode]
 * @property {boolean} [practice]
 * @property {string | null} [like] The letters that were given at the start.
 */

/**
 * Write a game as a line of a history file.
 * @param {Fields} game
 */
export function lineOf({ day, guesses, secrets, mode, practice, like }) {
  const rules = mode === "hard" ? "*" : mode && mode !== "normal" && `(${mode})`;
  const named = secrets.length > 0 && `=${secrets.join(",")}`;
  const tags = [practice && "(practice)", rules, like && `(like:${like})`];
  return [day, ...tags, ...guesses, named].filter(Boolean).join(" ");
}

/**
 * @param {Change[]} changes
 * @param {{at?: number, undoable?: boolean}} [options] Where new lines go, and whether the lines
 *   taken out can be brought back.
 * @returns {Edit}
 */
const changing =
  (changes, { at, undoable = true } = {}) =>
  (journal) => {
    const [lines, removed] = [[...journal.lines], [...journal.removed]];
    for (const change of changes) {
      const index = change.old === null ? (at ?? lines.length) : lines.lastIndexOf(change.old);
      if (index < 0) continue;
      lines.splice(index, change.old === null ? 0 : 1, ...(change.new ? [change.new] : []));
      if (change.old && undoable) removed.push({ line: change.old, index });
    }
    const back = new Set(changes.map((change) => change.new));
    return { lines, removed: removed.filter(({ line }) => !back.has(line)) };
  };

export class Journal {
  /** @param {Setup} [game] That of the view on show, by default. */
  constructor(game = setup()) {
    this.name = journalName(game);
    this.game = { ...wordsOf(game), past: game.past };
  }

  get stored() {
    return stored(this.name);
  }

  get text() {
    return textOf(this.stored.lines);
  }

  /** For a drawing: the games in it. */
  contents() {
    const query = ask("journal", { game: this.game, text: this.text });
    if (query.reply && !this.name) rememberAnswers(query.reply.answers);
    return query;
  }

  /**
   * For a drawing: what `keep` would do.
   * @param {object} question
   */
  foresee(question) {
    return ask("unseen", { game: this.game, text: this.text, ...question });
  }

  /**
   * Say which words of a game the word list lacks.
   * @param {string} line
   * @param {string[]} accepted Words that need no asking about.
   * @returns {Promise<string[]>}
   */
  doubtsAbout(line, accepted) {
    return inTurn(async () => {
      const { game } = await post("unseen", { game: this.game, text: "", more: line });
      const words = new Set(game && [...game.guesses, ...game.secrets]);
      const greys = GREY.repeat(tilesOf(game?.guesses[0] ?? "").length);
      const clues = [...words]
        .filter((word) => !accepted.includes(word))
        .map((word) => `${word}=${greys}`);
      const { rows } = await post("position", {
        game: { ...this.game, boards: undefined },
        clues,
        top: 0,
      });
      return rows.flatMap(({ warning }) => warning ?? []);
    });
  }

  /**
   * Add games. If another tab writes while the engine decides, the engine is asked again.
   * @param {object} question Further keys of the route.
   * @param {number} [at] Where new lines go.
   * @returns {Promise<Keeping>}
   */
  keep(question, at) {
    return inTurn(async () => {
      for (;;) {
        const basis = this.stored.lines;
        const reply = await post("unseen", { game: this.game, text: this.text, ...question });
        if (!(await this.#write(changing(reply.changes, { at }), basis))) continue;
        if (reply.changes.length) await askToPersist();
        return reply;
      }
    });
  }

  /** @param {Change[]} changes Those of a reply. */
  undo(changes) {
    const reversed = changes.map((change) => ({ old: change.new, new: change.old })).reverse();
    return inTurn(() => this.#write(changing(reversed, { undoable: false })));
  }

  /** @param {string} line */
  remove(line) {
    return inTurn(() => this.#write(changing([{ old: line, new: null }])));
  }

  /**
   * Its day may have another game by now, so the rules decide. A line that is no game goes back
   * as it was.
   * @param {Removal} removal
   */
  async restore({ line, index }) {
    const reply = await this.keep({ more: line }, index).catch(() => null);
    const back = reply?.game ? [] : [{ old: null, new: line }];
    await inTurn(() => this.#write(changing(back, { at: index })));
    await this.update(({ removed }) => ({ removed: removed.filter((each) => each.line !== line) }));
    return reply;
  }

  /** @param {Edit} edit One that leaves the lines alone. */
  update(edit) {
    return inTurn(() => write(this.name, edit));
  }

  /** @type {(edit: Edit, basis?: string[]) => Promise<boolean>} */
  async #write(edit, basis) {
    const fits = await write(this.name, edit, basis);
    if (fits && !this.name) inTurn(() => this.#noteAnswers());
    return fits;
  }

  async #noteAnswers() {
    const reply = await post("journal", { game: this.game, text: this.text }).catch(() => null);
    if (reply) rememberAnswers(reply.answers);
  }
}
