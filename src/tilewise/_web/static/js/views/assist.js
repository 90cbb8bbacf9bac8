/** Assist: help with a game played elsewhere. */

/** @import { Query } from "../queries.js" */
/** @import { Position, Question, Suggestions } from "../types.js" */
/** @import { Peek } from "./assist/peek.js" */

import { h } from "../dom.js";
import { sentence } from "../format.js";
import { receive } from "../intake.js";
import { showBoard } from "../parts/entry.js";
import { failure } from "../parts/status.js";
import { prefers } from "../preferences.js";
import { ask } from "../queries.js";
import { redraw } from "../redraw.js";
import { order, setup } from "../setup.js";
import { desk } from "../state.js";
import { candidatePanel } from "./assist/candidates.js";
import { add, readDraft } from "./assist/draft.js";
import { editor } from "./assist/editor.js";
import { dock, entry } from "./assist/entry.js";
import * as notices from "./assist/notices.js";
import { paste, scan } from "./assist/pasting.js";
import { peekCard } from "./assist/peek.js";
import { Rows } from "./assist/rows.js";
import { splitPanel } from "./assist/split.js";
import { suggestionTable } from "./assist/suggestions.js";
import { discreetVerdict, verdict } from "./assist/verdict.js";

const SUGGESTIONS = 8;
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

/** @param {Position} start */
export function assist(start) {
  const rows = new Rows(desk(), start);
  receive("assist", { text: (text) => paste(rows, text), pictures: ([file]) => scan(rows, file) });
  const where = { game: setup(), clues: rows.clues };
  const position = JSON.stringify(where);
  if (looking.position !== position) looking = { position, word: "", pages: 0 };
  const share = Math.max(CANDIDATES / rows.boards, 8) * 5 ** looking.pages;
  const top = Math.min(Math.floor(share), MOST_CANDIDATES);
  const listed = ask("position", { ...where, top });
  const uncoloured = listed.reply && notices.uncolouredRow(rows, listed.reply);
  const diagnosis = uncoloured === undefined ? listed.reply?.diagnosis : null;
  const widen = Boolean(diagnosis?.wider_words.length);
  const query = widen ? ask("position", { ...where, top, widen }, { slot: "wide" }) : listed;
  rows.position = query.reply ?? listed.reply;
  const sound = !query.failure && !query.reply?.diagnosis;
  const {
    headline,
    notes = [],
    panels,
  } = sound && !rows.won ? advice(rows, { ...where, widen }, query) : {};
  const doubt = sound ? (query.reply?.doubt ?? []) : [];
  const footnotes = [...notes, start.day?.note].map(
    (note) => note && h("p.aside", {}, sentence(note)),
  );
  return [
    h(
      "div.table-top",
      { class: rows.boards > 1 && "wide" },
      entry(rows),
      editor(rows, diagnosis),
      h("div.remarks", {}, notices.unclearTiles(rows), notices.warnings(rows)),
      dock(rows, listed.shown ?? start),
    ),
    h(
      "div.results",
      {},
      h(
        "div.headline",
        {},
        failure(query.failure),
        uncoloured !== undefined && notices.askForColours(rows, uncoloured),
        diagnosis && notices.contradiction(rows, diagnosis),
        sound && query.reply && rows.won && notices.victory(rows),
        headline,
        doubt.length > 0 && notices.suspicion(rows, doubt),
      ),
      h("div.footnotes", {}, footnotes, notices.repeatedLetter(rows)),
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
  const notes = suggested.reply && rows.all.length > 0 ? ask("notes", question).reply : undefined;
  return {
    headline: verdict(rows, counting, suggested),
    notes: notes?.notes,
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
    !suggested.failure && suggestionTable(suggested, guess, rows.turnsLeft > 0, { play, select }),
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
