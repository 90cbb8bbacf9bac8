/** Assist: help with a game played elsewhere. */

/** @import { Query } from "../queries.js" */
/** @import { Position, Question } from "../types.js" */

import { go } from "../address.js";
import { h } from "../dom.js";
import { counted } from "../format.js";
import { button, icon } from "../parts/controls.js";
import { keyboard } from "../parts/keyboard.js";
import { failure, spoken } from "../parts/status.js";
import { ask } from "../queries.js";
import { redraw } from "../redraw.js";
import { order, setup } from "../setup.js";
import { candidatePanel } from "./assist/candidates.js";
import { add, clearDraft, draft, readDraft, submit, type, undo } from "./assist/draft.js";
import { editor } from "./assist/editor.js";
import { entry } from "./assist/entry.js";
import { contradiction, refusedWord, repeatedLetter, victory } from "./assist/notices.js";
import { Rows } from "./assist/rows.js";
import { splitPanel } from "./assist/split.js";
import { suggestionTable } from "./assist/suggestions.js";

const SUGGESTIONS = 8;
const CANDIDATES = 48;
const MOST_CANDIDATES = 60000;
/** While tiles are being clicked, a search this large waits for the clicking to pause. */
const LARGE_SEARCH = 40;
const PAUSE = 200;

/** What the player has looked at in this position. */
let looking = { position: "", word: "", pages: 0 };

/** @param {Position} start */
export function assist(start) {
  const rows = new Rows(start);
  const where = { game: setup(), clues: rows.clues };
  const position = JSON.stringify(where);
  if (looking.position !== position) looking = { position, word: "", pages: 0 };
  const share = Math.max(CANDIDATES / rows.boards, 8) * 5 ** looking.pages;
  const top = Math.min(Math.floor(share), MOST_CANDIDATES);
  const listed = ask("position", { ...where, top });
  const widen = Boolean(listed.shown?.diagnosis?.wider_words.length);
  const query = widen ? ask("position", { ...where, top, widen }, { slot: "wide" }) : listed;
  const { diagnosis, won } = listed.shown ?? {};
  const open = query.shown && !query.shown.diagnosis && !won;
  return [
    h(
      "div.table-top",
      { class: rows.boards > 1 && "wide" },
      entry(rows),
      editor(rows, query.reply, listed.reply?.diagnosis),
      refusedWord(rows),
      repeatedLetter(rows),
      keyboard(listed.shown ?? start, {
        type: (letter) => type(rows, draft.text + letter),
        erase: () => type(rows, [...draft.text].slice(0, -1).join("")),
        enter: () => submit(rows),
      }),
      tools(rows),
    ),
    h(
      "div.results",
      {},
      failure(listed.failure),
      diagnosis && contradiction(rows, diagnosis),
      won && listed.shown && victory(listed.shown),
      h(
        "div.panels",
        {},
        open && query.shown && panels(rows, { ...where, widen }, query, query.shown),
      ),
    ),
  ];
}

/** @param {Rows} rows */
function tools(rows) {
  const props = { class: "quiet", disabled: !rows.all.length && !rows.waiting.length };
  const restart = () => {
    go({ clues: null, marks: null });
    clearDraft();
  };
  return h(
    "div.tools",
    {},
    button([icon("undo"), "Undo"], () => undo(rows), { ...props, disabled: !rows.all.length }),
    button([icon("restart"), "Start over"], restart, props),
  );
}

/**
 * @param {Rows} rows
 * @param {Question} where
 * @param {Query<Position>} query
 * @param {Position} position
 */
function panels(rows, where, query, position) {
  const delay = rows.all.length && position.remaining > LARGE_SEARCH ? PAUSE : 0;
  // With two words left, any other guess is a waste.
  const top = position.remaining <= 2 ? position.remaining : SUGGESTIONS;
  const question = { ...where, by: order(), top };
  const suggested = ask("suggest", question, { ready: !query.pending, delay });
  const best = suggested.reply?.suggestions[0]?.word;
  const { guess: word, whole } = readDraft(rows);
  const typed = whole && draft.editing === null;
  const guess = typed ? word : looking.word || best;

  /** @type {(word: string, marks?: string[]) => void} */
  const play = (word, marks) => add(rows, word, marks);
  const select = (/** @type {string} */ word) => {
    if (looking.word === word || suggested.pending) return;
    looking.word = word;
    redraw();
  };
  const more = () => {
    looking.pages++;
    redraw();
  };
  return [
    spoken(best && `${counted(position.remaining, "word")} left. The best guess is ${best}.`),
    suggestionTable(suggested, guess, rows.turnsLeft > 0, { play, select }),
    splitPanel(where, position, { guess, typed }, play),
    candidatePanel(query, position, { play, more }),
  ];
}
