/** The two things that a player wants first: how many words are left, and what to play. */

/** @import { Query } from "../../queries.js" */
/** @import { Position, Question, Suggestions } from "../../types.js" */
/** @import { Rows } from "./rows.js" */

import { h } from "../../dom.js";
import { keepFocus } from "../../focus.js";
import { counted, percent, whole } from "../../format.js";
import { hints } from "../../parts/hints.js";
import { failure, progressBar, spoken } from "../../parts/status.js";
import { markedWord } from "../../parts/tiles.js";
import { setup } from "../../setup.js";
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
 */
export function verdict(rows, counting, suggested) {
  const best = suggested.reply?.suggestions[0];
  const chance = best?.possible && !rows.absurd && best.win_chance >= 0.05;
  const label = [
    best?.familiar === false && setup().familiar ? "Best, but obscure" : "Best guess",
    chance && `${percent(best.win_chance)} to win`,
  ];
  const play = best && {
    type: "button",
    title: "Put it on the board",
    "data-once": true,
    onmousedown: keepFocus,
    onclick: () => add(rows, best.word),
  };
  const spelled = best && { role: "img", "aria-label": best.word, "aria-hidden": null };
  const { remaining = 0 } = counting.reply ?? {};
  return h(
    "section.card.advice",
    { "aria-busy": counting.pending && "true" },
    progressBar(suggested, "Working"),
    spoken(best && `${counted(remaining, "word")} left. The best guess is ${best.word}.`),
    wordsLeft(counting.shown),
    failure(suggested.failure) ??
      h(
        "button.best",
        play ?? { type: "button", disabled: true },
        h("span", {}, label.filter(Boolean).join(" · ")),
        markedWord(best?.word ?? "", "", rows.length, spelled),
      ),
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
  return h("section.card.advice", { key: "hints" }, wordsLeft(counting.shown), button, given);
}
