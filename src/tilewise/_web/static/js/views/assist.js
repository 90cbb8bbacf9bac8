/** Assist: help with a game played elsewhere. */

/** @import { Query } from "../queries.js" */
/** @import { Position, Question, Suggestions } from "../types.js" */
/** @import { Peek } from "./assist/peek.js" */

import { h } from "../dom.js";
import { sentence } from "../format.js";
import { receive } from "../intake.js";
import { journalNote } from "../journal/note.js";
import { showBoard } from "../parts/entry.js";
import { messageLine, noteOnce } from "../parts/messages.js";
import { failure } from "../parts/status.js";
import { isWide, prefers } from "../preferences.js";
import { ask } from "../queries.js";
import { redraw } from "../redraw.js";
import { order, setup } from "../setup.js";
import { desk } from "../state.js";
import { candidatePanel } from "./assist/candidates.js";
import { askForColours, waitingRow } from "./assist/colouring.js";
import { add, readDraft } from "./assist/draft.js";
import { editor } from "./assist/editor.js";
import { dock, editingNote, entry, instruction } from "./assist/entry.js";
import * as notices from "./assist/notices.js";
import { paste, scan } from "./assist/pasting.js";
import { peekCard } from "./assist/peek.js";
import { Rows } from "./assist/rows.js";
import { splitPanel } from "./assist/split.js";
import { suggestionTable } from "./assist/suggestions.js";
import { deadEnd, discreetVerdict, verdict } from "./assist/verdict.js";

const SUGGESTIONS = 8;
const FIXES_OFFERED = 3;
const CANDIDATES = 48;
const MOST_CANDIDATES = 60000;
/** While tiles are being clicked, a search this large waits for the clicking to pause. */
const LARGE_SEARCH = 40;
const PAUSE = 200;

/**
 * What the player has looked at in this position.
 * @type {{position: string, word: string, pages: number, peek?: Peek}}
 */
let looking = { position: "", word: "", pages: 0 };

/** @param {Partial<typeof looking>} changes */
function look(changes) {
  looking = { ...looking, ...changes };
  redraw();
}

/**
 * Where the rows lead: on the answer list or, if only other words fit, among those.
 * @param {Rows} rows
 */
function locate(rows) {
  const where = { game: setup(), clues: rows.clues };
  const position = JSON.stringify(where);
  if (looking.position !== position) looking = { position, word: "", pages: 0 };
  const share = Math.max(CANDIDATES / rows.boards, 8) * 5 ** looking.pages;
  const top = Math.min(Math.floor(share), MOST_CANDIDATES);
  const listed = ask("position", { ...where, top });
  const widen = Boolean(listed.reply?.diagnosis?.wider_words.length);
  const query = widen ? ask("position", { ...where, top, widen }, { slot: "wide" }) : listed;
  rows.position = query.reply ?? listed.reply;
  return { where: { ...where, widen }, listed, query };
}

/** @param {Position} start */
export function assist(start) {
  const rows = new Rows(desk(), start);
  receive("assist", { text: (text) => paste(rows, text), pictures: ([file]) => scan(rows, file) });
  const { where, listed, query } = locate(rows);
  const { diagnosis, doubt = [] } = listed.reply ?? {};
  const fixes = (diagnosis?.corrections ?? doubt).slice(0, FIXES_OFFERED);
  const waiting = waitingRow(rows);
  const stuck = query.reply?.diagnosis;
  const isAdvised = !query.failure && !stuck && !rows.solved && rows.uncoloured === undefined;
  const { headline, notes = [], panels } = isAdvised ? advice(rows, where, query) : {};
  const trouble = diagnosis
    ? notices.contradiction(rows, diagnosis, fixes)
    : notices.suspicion(rows, fixes);
  const card = h(
    "div.headline",
    {},
    failure(query.failure) ??
      (waiting && askForColours(rows, waiting)) ??
      (stuck ? (trouble ?? deadEnd(rows)) : (headline ?? (query.reply && notices.ending(rows)))),
  );
  const finished = rows.solved && !stuck && rows.uncoloured === undefined;
  // A finished game that was only given other settings, such as another day, was not played again.
  const mine = rows.game.isOwn && rows.game.earlier.at(-1)?.clues !== rows.game.state.clues;
  const kept =
    !rows.absurd && query.reply && journalNote({ ...notices.record(rows), finished, mine });
  const own = [notices.unclearTiles(rows), kept, notices.warnings(rows), !stuck && trouble];
  const footnotes = [...notes, noteOnce(start.day?.note), notices.repeatedLetter(rows)];
  return [
    h(
      "div.screen",
      { class: rows.boards > 1 && "wide" },
      entry(rows),
      editor(rows, fixes, diagnosis?.impossible_row),
      messageLine(start, instruction(rows), own, editingNote(rows)),
      !isWide() && card,
      dock(rows, listed.shown ?? start),
    ),
    h(
      "div.results",
      {},
      isWide() && card,
      h(
        "div.footnotes",
        {},
        footnotes.map((note) => note && h("p.aside", {}, sentence(note))),
      ),
      h("div.panels", {}, panels),
    ),
  ];
}

/**
 * @param {Rows} rows
 * @param {Question} where
 * @param {Query<Position>} query
 */
function advice(rows, where, query) {
  const stale = query.shown?.diagnosis || query.shown?.won;
  const counting = stale ? { pending: true } : query;
  if (!prefers("spoilers")) return { headline: discreetVerdict(rows, counting, where) };
  const { remaining = Infinity } = counting.shown ?? {};
  const delay = rows.all.length && remaining > LARGE_SEARCH ? PAUSE : 0;
  // With two words left, any other guess is a waste.
  const question = { ...where, by: order(), top: remaining <= 2 ? remaining : SUGGESTIONS };
  const suggested = ask("suggest", question, { ready: !query.pending, delay });
  const isNoted = suggested.reply && rows.all.length > 0 && rows.turnsLeft > 0;
  return {
    headline: verdict(rows, counting, suggested),
    notes: isNoted ? ask("notes", question).reply?.notes : [],
    panels: counting.shown && details(rows, where, query, counting.shown, suggested),
  };
}

/**
 * @param {Rows} rows
 * @param {Question} where
 * @param {Query<Position>} query
 * @param {Position} position
 * @param {Query<Suggestions>} suggested
 */
function details(rows, where, query, position, suggested) {
  const { peek, pages } = looking;
  const { guess: word, whole } = readDraft(rows);
  const typed = whole && rows.game.draft.editing === null;
  const guess = typed ? word : peek?.guess || looking.word || suggested.reply?.suggestions[0]?.word;

  /** @type {(word: string, marks?: string[]) => void} */
  const play = (word, marks) => {
    add(rows, word, marks);
    showBoard();
  };
  const select = (/** @type {string} */ word) => {
    if (looking.word !== word && !suggested.pending) look({ word });
  };
  const playable = !peek?.group || (rows.boards === 1 && !rows.absurd);
  return [
    !suggested.failure && rows.turnsLeft > 0 && suggestionTable(suggested, guess, { play, select }),
    splitPanel(where, position, { guess, typed, marks: peek?.group?.marks }, (guess, group) =>
      look({ peek: { guess, group } }),
    ),
    candidatePanel(query, position, {
      look: (candidate) => look({ peek: { guess: candidate.word, candidate } }),
      more: () => look({ pages: pages + 1 }),
    }),
    peek &&
      peekCard(peek, rows.length, {
        play: playable ? play : undefined,
        close: () => look({ peek: undefined }),
      }),
  ];
}
