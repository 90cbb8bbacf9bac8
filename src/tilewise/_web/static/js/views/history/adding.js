/** Adding games from screenshots, files and pasted text. */

/** @import { Problem } from "./outcome.js" */

import { Failure, post, readPicture, upload } from "../../api.js";
import { counted, sentence, whole } from "../../format.js";
import { isBackup, restoreBackup } from "../../journal/backup.js";
import { Journal, lineOf } from "../../journal/journal.js";
import { act, settle } from "../../state.js";
import { isWin } from "../../words.js";
import { stateOfPicture, stateOfText } from "../review/entering.js";
import { showChat } from "./chat.js";
import { reviewLink } from "./links.js";
import { endOutcome, tell, tellKept } from "./outcome.js";

const NONE_ADDED = "No game was added.";

/** @param {(journal: Journal, signal: AbortSignal) => Promise<void>} add */
function adding(add) {
  const journal = new Journal();
  endOutcome();
  settle({ show: null });
  act((_, signal) =>
    add(journal, signal).catch((error) =>
      tell(NONE_ADDED, [{ text: sentence(Failure.from(error).message) }]),
    ),
  );
}

/** @param {string} text A backup, a history's lines, a chat, or one game with its colours. */
export function addText(text) {
  adding(async (journal, signal) => {
    const content = new TextEncoder().encode(text).buffer;
    const read = await post("read", { game: journal.game, text }, signal).catch(() => null);
    if (!read?.rows.length || read.rows.some((row) => !row.marks))
      return addWhole(journal, content);
    const state = stateOfText(read);
    const doubt = state.guesses ? lackOfSecret(read.rows) : "It has the colours, but no words.";
    if (doubt && (await showChat(journal, content).catch(() => false))) return;
    if (doubt) return tell(NONE_ADDED, [{ text: doubt, link: reviewLink(state) }]);
    const more = lineOfRows(read.rows, state.day, read.hard);
    tellKept(journal, await journal.keep({ more }), () => "");
  });
}

/** @param {File} file */
export const addFile = (file) =>
  adding(async (journal) => addWhole(journal, await file.arrayBuffer()));

/**
 * @param {Journal} journal
 * @param {ArrayBuffer} content
 */
async function addWhole(journal, content) {
  const text = new TextDecoder().decode(content);
  if (isBackup(text)) {
    return tell(`Added ${counted(await restoreBackup(text), "game")} from the backup.`);
  }
  if (await showChat(journal, content)) return;
  tellKept(journal, await journal.keep({ file: await upload(content) }));
}

/** @param {File[]} files */
export function addPictures(files) {
  adding(async (journal, signal) => {
    /** @type {Problem[]} */
    const problems = [];
    /** @type {{name: string, line: string}[]} */
    const found = [];
    for (const [index, file] of files.entries()) {
      tell(`Reading screenshot ${whole(index + 1)} of ${whole(files.length)}…`, problems);
      try {
        const picture = await readPicture(file, journal.game, signal);
        const doubt = picture.doubts[0]?.message ?? lackOfSecret(picture.rows);
        // Nothing is kept on a guess: the player settles it in Review, and keeps it from there.
        const link = reviewLink(stateOfPicture(picture));
        if (doubt) problems.push({ text: `${file.name}: ${doubt}`, link });
        else found.push({ name: file.name, line: lineOfRows(picture.rows) });
      } catch (error) {
        if (signal.aborted) break;
        problems.push({ text: `${file.name}: ${sentence(Failure.from(error).message)}` });
      }
    }
    const more = found.map(({ line }) => line).join("\n");
    const reply = await journal.keep({ more, sort: true });
    tellKept(journal, reply, (line) => `${found[line - 1].name}: `, problems);
  });
}

/** @typedef {{guess: string | null, marks: string | null}[]} Rows */

/**
 * @param {Rows} rows
 * @returns {string[]} The word that won each board, or nothing for a board that none did.
 */
function secretsOf(rows) {
  const marks = rows.map((row) => (row.marks ?? "").split(","));
  const winner = (/** @type {number} */ board) => marks.findIndex((row) => isWin(row[board] ?? ""));
  return (marks[0] ?? [""]).map((_, board) => rows[winner(board)]?.guess ?? "");
}

/** @param {Rows} rows */
const lackOfSecret = (rows) => !secretsOf(rows).every(Boolean) && "It does not show the secret.";

/** @type {(rows: Rows, day?: string, hard?: boolean) => string} */
const lineOfRows = (rows, day, hard) =>
  lineOf({
    day,
    guesses: rows.map((row) => row.guess ?? ""),
    secrets: secretsOf(rows),
    mode: hard && "hard",
  });
