/** The two things that a player wants first: how many words are left, and what to play. */

/** @import { Query } from "../../queries.js" */
/** @import { Position, Question, Suggestions } from "../../types.js" */
/** @import { Rows } from "./rows.js" */

import { h } from "../../dom.js";
import { keepFocus } from "../../focus.js";
import { counted, percent, sentence, whole } from "../../format.js";
import { hints } from "../../parts/hints.js";
import { progressBar, spoken } from "../../parts/status.js";
import { markedWord } from "../../parts/tiles.js";
import { add, write } from "./draft.js";

/** @param {Position | undefined} position */
function wordsLeft(position) {
  if (!position) return h("div.count", {}, h("h2", {}, "Counting…"));
  const { remaining, boards } = position;
  const likely = boards.reduce((sum, board) => sum + (board.solved ? 0 : board.likely), 0);
  return h(
    "div.count",
    {},
    h("h2", {}, `${counted(remaining, "word")} left`),
    likely < remaining && h("p", {}, likely ? `${whole(likely)} of them likely` : "All obscure"),
  );
}

/**
 * @param {Rows} rows
 * @param {Query<Position>} counting
 * @param {Query<Suggestions>} suggested
 * @param {string[]} [notes] Why an obscure word is advised, or what one would save.
 */
export function verdict(rows, counting, suggested, notes = []) {
  const best = suggested.reply?.suggestions[0];
  const chance = best?.possible && !rows.absurd && best.win_chance >= 0.05;
  const play = best && {
    type: "button",
    "aria-label": `Use the best guess, ${best.word}`,
    "data-once": true,
    onmousedown: keepFocus,
    onclick: () => add(rows, best.word),
  };
  const { remaining = 0 } = counting.reply ?? {};
  return h(
    "section.card.verdict",
    { "aria-busy": counting.pending && "true" },
    progressBar(suggested, "Working"),
    spoken(best && `${counted(remaining, "word")} left. The best guess is ${best.word}.`),
    wordsLeft(counting.shown),
    h(
      "button.best",
      play ?? { type: "button", disabled: true },
      h("span", {}, "Best guess", chance && ` · ${percent(best.win_chance)} to win`),
      markedWord(best?.word ?? "", "", rows.length),
    ),
    notes.map((note) => h("p.aside", {}, sentence(note))),
  );
}

/**
 * The same, naming no word until asked.
 * @param {Rows} rows
 * @param {Query<Position>} counting
 * @param {Question} where
 */
export function discreetVerdict(rows, counting, where) {
  const { button, given } = hints(where, (word) => write(rows, word));
  return h("section.card.verdict", { key: "hints" }, wordsLeft(counting.shown), button, given);
}
