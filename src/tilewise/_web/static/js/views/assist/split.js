/** How the selected guess would split the candidates. */

/** @import { Group, Position, Question } from "../../types.js" */

import { h } from "../../dom.js";
import { counted, percent, sentence, whole } from "../../format.js";
import { choice } from "../../parts/controls.js";
import { panel } from "../../parts/status.js";
import { markedWord } from "../../parts/tiles.js";
import { treemap } from "../../parts/treemap.js";
import { ask } from "../../queries.js";
import { redraw } from "../../redraw.js";
import { capitals } from "../../words.js";

const GROUPS_LISTED = 4;

let chosenBoard = 0;

/**
 * @param {string} guess
 * @param {Group} group
 * @param {(marks: string) => void} [onPick]
 */
function groupLine(guess, { marks, size, chance, words }, onPick) {
  const content = [
    markedWord(guess, marks),
    h("b", {}, whole(size)),
    h("span.sample", {}, words.join(" ")),
    h("span", {}, percent(chance)),
  ];
  const control = { type: "button", title: "Play it with these colours" };
  return h(
    "li",
    {},
    onPick
      ? h("button.group", { ...control, onclick: () => onPick(marks) }, content)
      : h("div.group", {}, content),
  );
}

/**
 * @param {Question} where
 * @param {Position} position
 * @param {{guess?: string, typed: boolean}} selection A typed guess is rated too.
 * @param {(guess: string, marks: string[]) => void} play
 */
export function splitPanel(where, position, { guess, typed }, play) {
  const open = position.boards.flatMap((board, index) => (board.solved ? [] : [index]));
  const board = open.includes(chosenBoard) ? chosenBoard : open[0];
  const query = ask("split", { ...where, guess, board }, { ready: Boolean(guess) });
  const rating = typed ? ask("suggest", { ...where, guess }, { slot: "rating", delay: 400 }) : null;
  const { expected_guesses: expected, risk } = rating?.reply?.suggestions[0] ?? {};
  const split = query.shown;
  const lone = position.boards.length === 1;
  const onPick =
    lone && split ? (/** @type {string} */ marks) => play(split.guess, [marks]) : undefined;
  const boardChoice = choice(
    "Board",
    String(board),
    open.map((index) => [String(index), String(index + 1)]),
    (value) => {
      chosenBoard = Number(value);
      redraw();
    },
  );
  const summary = [
    split && counted(split.groups.length, "group"),
    expected && `${expected.toFixed(2)} guesses`,
    risk && `${percent(risk)} risk`,
  ];
  const remark = typed && query.reply && (query.reply.refusal ?? query.reply.why_not);
  return panel(
    "split",
    [
      h("h2", {}, split ? `How ${capitals(split.guess)} splits them` : "How a guess splits them"),
      lone ? h("span", {}, summary.filter(Boolean).join(" · ")) : boardChoice,
    ],
    query,
    treemap(split?.groups ?? [], onPick),
    h(
      "ol.groups",
      { "aria-label": "Largest groups" },
      split?.groups.slice(0, GROUPS_LISTED).map((group) => groupLine(split.guess, group, onPick)),
    ),
    remark && h("p.aside", {}, sentence(remark)),
  );
}
