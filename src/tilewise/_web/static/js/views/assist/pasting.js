/** Text and screenshots. The engine reads them, and pairs their words and marks with the board's. */

/** @import { Pasted } from "../../types.js" */

import { Failure, post, readPicture } from "../../api.js";
import { puzzleNumber } from "../../days.js";
import { sentence, whole } from "../../format.js";
import { setup } from "../../setup.js";
import { cancel, readDraft, write } from "./draft.js";
import { Rows } from "./rows.js";

/** What holds for one game, and for no later one. */
const ONE_GAME = { starred: null, day: null, like: null };

/**
 * @param {Rows} rows
 * @param {string} text
 * @param {{typed?: boolean}} [options] Whether the text is the draft's own.
 */
export function paste(rows, text, { typed = false } = {}) {
  const draft = rows.game.draft;
  const written = readDraft(rows);
  const word = written.whole && !typed ? written.guess : null;
  cancel(rows); // What is typed from here on comes after the paste, however long that takes.
  rows.act(async (now, signal) => {
    const { game } = now;
    /** @type {Read} */
    const read = (rows) => post("read", { game: setup(game), text, rows }, signal);
    try {
      if (!text.trim()) game.write(game.draft.text ? {} : draft);
      else if (draft.editing !== null) replaceRow(now, draft.editing, word, await read([]));
      else await extend(word ? now.add(word) : now, read);
      if (game.draft.text && text.trim()) write(new Rows(game, rows.start), game.draft.text);
    } catch (error) {
      game.write({ ...(!game.draft.text && draft), complaint: Failure.from(error).message });
    }
  });
}

/** @typedef {(rows: Pasted["rows"]) => Promise<Pasted>} Read */

/**
 * @param {Rows} rows
 * @param {number} row
 * @param {string | null} word The word as it was being edited.
 * @param {Pasted} pasted
 */
function replaceRow(rows, row, word, pasted) {
  const old = rows.all[row];
  if (pasted.rows.length !== 1) throw new Failure(422, "paste one row here, or cancel the edit");
  const [{ guess, marks }] = pasted.rows;
  const kept = { guess: guess ?? word ?? old.guess, marks: old.marks };
  rows.splice(row, marks ? { ...kept, marks: rows.perBoard(marks) } : kept).save();
}

/**
 * @param {Rows} rows
 * @param {Read} read
 */
async function extend(rows, read) {
  const { game } = rows;
  const earlier = game.state;
  const board = [
    ...rows.all.map(({ guess, marks }) => ({
      guess,
      marks: marks.some(Boolean) ? marks.join() : null,
    })),
    ...rows.waiting.map((marks) => ({ guess: null, marks })),
  ];
  let pasted = await read(board);
  const { puzzle, hard, notes } = pasted;
  const current = puzzleNumber(setup(game).puzzle);
  const movesDay = puzzle !== null && current !== undefined && puzzle !== current;
  // Another day's grid may well begin as this game does.
  if (movesDay && board.some(({ marks }) => marks) && pasted.rows.some(({ guess }) => !guess)) {
    pasted = { ...(await read([])), replaced: true };
  }
  rows.all = pasted.rows.flatMap(({ guess, marks }, row) => {
    const doubts = pasted.replaced ? [] : rows.all[row]?.doubts;
    return guess ? [{ guess, marks: rows.perBoard(marks), doubts }] : [];
  });
  rows.waiting = pasted.rows.flatMap(({ guess, marks }) => (!guess && marks) || []);
  const isNew = pasted.replaced && rows.all[0]?.guess !== board[0]?.guess;
  if (pasted.replaced) game.beginEra();
  rows.save({
    ...(isNew && ONE_GAME),
    ...(hard && { starred: "1" }),
    ...(movesDay && { day: String(puzzle) }),
  });
  const changes = [
    movesDay && `That is puzzle No. ${whole(puzzle)}, not No. ${whole(Number(current))}.`,
    pasted.replaced && (isNew ? "Your game was put aside." : "The paste changed your rows."),
  ].filter(Boolean);
  const remarks = [...changes, ...notes.map(sentence)].join(" ");
  if (remarks) game.announce(remarks, changes.length ? { earlier } : {});
}

/**
 * A screenshot holds the whole board, so its rows take the place of any others.
 * @param {Rows} rows
 * @param {File} picture
 */
export function scan(rows, picture) {
  cancel(rows);
  rows.act(async (now, signal) => {
    const { game, all, waiting } = now;
    const earlier = game.state;
    try {
      const { rows: read, doubts } = await readPicture(picture, setup(game), signal);
      const isNew = all.some(({ guess }, row) => read[row]?.guess !== guess);
      const marks = [...all.map((row) => row.marks.join()), ...waiting];
      const recolours = marks.some((each, row) => each && read[row]?.marks !== each);
      now.waiting = [];
      now.all = read.map(({ guess, marks }, row) => ({
        guess,
        marks: now.perBoard(marks),
        doubts: doubts.filter((doubt) => doubt.row === row).map((doubt) => doubt.tile),
      }));
      if (isNew) game.beginEra();
      now.save(isNew ? ONE_GAME : {});
      if (isNew || recolours) game.announce("The screenshot replaced your rows.", { earlier });
    } catch (error) {
      game.announce(sentence(Failure.from(error).message), { tone: "trouble" });
    }
  });
}
