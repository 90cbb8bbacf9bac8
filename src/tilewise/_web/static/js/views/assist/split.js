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

const GROUPS_LISTED = 6;

let chosenBoard = 0;

/**
 * @param {string} guess
 * @param {Group} group
 * @param {(marks: string) => void} onPick
 */
function groupLine(guess, { marks, size, chance, words }, onPick) {
  const content = [
    markedWord(guess, marks),
    h("b", {}, whole(size)),
    h("span.sample", {}, words.join(" ")),
    h("span", {}, percent(chance)),
  ];
  return h("li", {}, h("button.group", { type: "button", onclick: () => onPick(marks) }, content));
}

/**
 * @param {Question} where
 * @param {Position} position
 * @param {{guess?: string, typed: boolean, marks?: string}} selection A typed guess is rated too.
 * @param {(guess: string, group: Group) => void} look
 */
export function splitPanel(where, position, { guess, typed, marks }, look) {
  const open = position.boards.flatMap((board, index) => (board.solved ? [] : [index]));
  const board = open.includes(chosenBoard) ? chosenBoard : open[0];
  const query = ask("split", { ...where, guess, board }, { ready: Boolean(guess) });
  const rating = typed ? ask("suggest", { ...where, guess }, { slot: "rating", delay: 400 }) : null;
  const { expected_guesses: expected, risk } = rating?.reply?.suggestions[0] ?? {};
  const split = query.shown;
  const lone = position.boards.length === 1;
  const onPick = (/** @type {string} */ picked) => {
    const group = split?.groups.find((each) => each.marks === picked);
    if (split && group && !query.pending) look(split.guess, group);
  };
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
    treemap(split?.groups ?? [], onPick, marks),
    h(
      "ol.groups",
      { "aria-label": "Largest groups" },
      split?.groups.slice(0, GROUPS_LISTED).map((group) => groupLine(split.guess, group, onPick)),
    ),
    remark && h("p.aside", {}, sentence(remark)),
  );
}
