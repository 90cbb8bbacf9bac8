/** The two things that a player wants first: how many words are left, and what to play. */

/** @import { Query } from "../../queries.js" */
/** @import { Position, Question, Suggestions } from "../../types.js" */
/** @import { Rows } from "./rows.js" */

import { h } from "../../dom.js";
import { keepFocus } from "../../focus.js";
import { percent } from "../../format.js";
import { tool } from "../../parts/controls.js";
import { hints } from "../../parts/hints.js";
import { failure, progressBar, spoken } from "../../parts/status.js";
import { markedWord } from "../../parts/tiles.js";
import { setup } from "../../setup.js";
import { noun, secretCount } from "../../wording.js";
import { add } from "./draft.js";
import { refusal } from "./refusing.js";

/**
 * @param {Rows} rows
 * @param {Position | undefined} position
 */
function wordsLeft(rows, position) {
  const left = position && `${secretCount(position.remaining)} left`;
  const [title, detail] =
    rows.turnsLeft < 1
      ? ["Out of guesses", left]
      : [
          left ?? "Counting…",
          rows.boards === 1 && position?.boards[0].tally?.replace(/(?<=\d) /g, "\u00a0"),
        ];
  return h("div.count", {}, h("h2", {}, title), detail && h("p", {}, detail));
}

/**
 * @param {Rows} rows
 * @param {Query<Position>} counting
 * @param {Query<Suggestions>} suggested
 */
export function verdict(rows, counting, suggested) {
  const best = suggested.reply?.suggestions[0];
  const running = rows.turnsLeft > 0;
  const chance = best?.possible && !rows.absurd && best.win_chance >= 0.05;
  const isRare = best?.familiar === false && setup().familiar;
  const label = [
    best?.spelled !== best?.word ? best?.spelled : isRare ? "Best, but rare" : "Best guess",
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
    spoken(running && best && `${secretCount(remaining)} left. The best guess is ${best.word}.`),
    failure(suggested.failure) ?? [
      wordsLeft(rows, counting.shown),
      h(
        "button.best",
        play ?? { type: "button", disabled: true },
        h("span", {}, running ? label.filter(Boolean).join(" · ") : "It may have been"),
        markedWord(best?.word ?? "", "", rows.length, spelled),
      ),
      running &&
        h("div.refuse", {}, best && tool("refused", "Refused", ...refusal(rows, best.word))),
    ],
  );
}

/**
 * The same, naming no word until asked.
 * @param {Rows} rows
 * @param {Query<Position>} counting
 * @param {Question} where
 */
export function discreetVerdict(rows, counting, where) {
  const { button, given } = hints(where, (word) => add(rows, word));
  return h(
    "section.card.advice",
    { key: "hints" },
    given ?? wordsLeft(rows, counting.shown),
    button,
  );
}

/** @param {Rows} rows */
export const deadEnd = ({ game }) =>
  h(
    "section.card.advice",
    { key: "dead end" },
    h(
      "div.count",
      {},
      h("h2", {}, `No ${noun()} fits`),
      h(
        "p",
        {},
        game.state.like
          ? "Check the tiles and the given letters."
          : "Check each tile against your game.",
      ),
    ),
  );
