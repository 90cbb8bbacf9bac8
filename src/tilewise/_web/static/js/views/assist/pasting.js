/** Text and screenshots, which the engine reads, and where their rows go. */

/** @import { Pasted } from "../../types.js" */
/** @import { Entered, Rows } from "./rows.js" */

import { Failure, post, readPicture } from "../../api.js";
import { sentence } from "../../format.js";
import { setup } from "../../setup.js";
import { readDraft } from "./draft.js";

/** What a share text says of its own game, and of no later one. */
export const UNSHARED = { starred: null, day: null };

/**
 * @param {Rows} rows
 * @param {string} text
 * @param {{typed?: boolean}} [options] Whether the text is the draft's own.
 */
export function paste(rows, text, { typed = false } = {}) {
  const draft = rows.game.draft;
  const { guess, whole } = readDraft(rows);
  const word = whole && !typed ? guess : null;
  // What is typed from here on comes after the paste, however long that takes to read.
  rows.game.write({ text: "", editing: null });
  rows.act(async (now, signal) => {
    const { game } = now;
    try {
      const pasted = await post("read", { game: setup(game), text }, signal);
      if (!pasted.rows.length) game.write(game.draft.text ? {} : draft);
      else if (draft.editing !== null) replaceRow(now, draft.editing, word, pasted);
      else merge(now, word, pasted);
    } catch (error) {
      game.write({ ...(!game.draft.text && draft), complaint: Failure.from(error).message });
    }
  });
}

/**
 * @param {Rows} rows
 * @param {number} row
 * @param {string | null} word The word as it was being edited.
 * @param {Pasted} pasted
 */
function replaceRow(rows, row, word, pasted) {
  const old = rows.all[row];
  if (pasted.rows.length > 1 && pasted.rows.some(({ guess }) => !guess)) {
    return merge(rows, null, pasted);
  }
  const others = pasted.rows.map(({ guess, marks }) => ({
    guess: guess ?? word ?? old.guess,
    marks: marks || rows.absurd ? rows.perBoard(marks) : old.marks,
  }));
  rows.splice(row, ...others).save();
}

/**
 * Words are added. One row of bare marks colours the last row, and a grid starts from the first.
 * A finished game makes way for a new one.
 * @param {Rows} rows
 * @param {string | null} word A word that was typed before the paste.
 * @param {Pasted} pasted
 */
function merge(rows, word, { rows: given, hard, puzzle, notes = [] }) {
  const earlier = rows.game.state;
  const bare = given.every(({ guess }) => !guess);
  const isCoded = (/** @type {Entered} */ row) => rows.absurd || row.marks.some(Boolean);
  const over = rows.won || (rows.turnsLeft < 1 && rows.all.every(isCoded) && given.length > 1);
  const repeats = rows.played.every(({ guess, marks }, row) =>
    bare ? given[row]?.marks === marks.join() : given[row]?.guess === guess,
  );
  const displaces = over && !repeats;
  if (displaces || (repeats && !bare && given.length > 1)) rows.all = [];
  if (displaces || bare) rows.waiting = [];
  if (word && bare) rows.add(word);

  let next = given.length === 1 && !puzzle ? Math.max(rows.all.length - 1, 0) : 0;
  for (const { guess, marks } of given) {
    if (guess) next = rows.add(guess, marks ? rows.perBoard(marks) : undefined).all.length;
    else if (marks && next < rows.all.length) rows.all[next++].marks = rows.perBoard(marks);
    else if (marks) rows.waiting.push(marks);
  }
  const day = puzzle != null && earlier.puzzle && { day: String(puzzle) };
  rows.save({ ...(displaces && UNSHARED), ...(hard && { starred: "1" }), ...day });
  const remarks = [...(displaces ? ["Started a new game."] : []), ...notes.map(sentence)];
  if (remarks.length) rows.game.announce(remarks.join(" "), displaces ? { earlier } : {});
}

/**
 * A screenshot holds the whole board, so its rows take the place of any others.
 * @param {Rows} rows
 * @param {File} picture
 */
export function scan(rows, picture) {
  rows.game.write({ text: "", editing: null });
  rows.act(async (now, signal) => {
    const { game } = now;
    const earlier = game.state;
    try {
      const { rows: read, doubts } = await readPicture(picture, setup(game), signal);
      const displaces = now.all.some(({ guess }, row) => read[row]?.guess !== guess);
      now.waiting = [];
      now.all = read.map(({ guess, marks }, row) => ({
        guess,
        marks: now.perBoard(marks),
        doubts: doubts.filter((doubt) => doubt.row === row).map((doubt) => doubt.tile),
      }));
      now.save(displaces ? UNSHARED : {});
      if (displaces) game.announce("The screenshot replaced your game.", { earlier });
    } catch (error) {
      game.announce(sentence(Failure.from(error).message), { tone: "trouble" });
    }
  });
}
