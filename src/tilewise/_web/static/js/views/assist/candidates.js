/** The words that are still possible. */

/** @import { Query } from "../../queries.js" */
/** @import { Board, Position } from "../../types.js" */

import { h } from "../../dom.js";
import { counted, percent, some, whole } from "../../format.js";
import { button } from "../../parts/controls.js";
import { panel } from "../../parts/status.js";

/**
 * @param {Board} board
 * @param {(word: string) => void} play
 */
function chips({ candidates, likely }, play) {
  const weighted = candidates[0]?.chance !== candidates.at(-1)?.chance;
  const items = candidates.map(({ word, chance }, rank) => {
    const props = { type: "button", class: rank >= likely && "obscure", onclick: () => play(word) };
    const share = weighted && chance >= 0.01 && h("small", {}, ` ${percent(chance)}`);
    return h("li", {}, h("button.chip", props, word, share));
  });
  return h("ul.chips", {}, items);
}

/**
 * @param {Query<Position>} query
 * @param {Position} position
 * @param {{play(word: string): void, more(): void}} actions
 */
export function candidatePanel(query, position, { play, more }) {
  const { boards, remaining, other_fits: others } = position;
  const open = boards.filter((board) => !board.solved);
  const total = (/** @type {(board: Board) => number} */ count) =>
    open.reduce((sum, board) => sum + count(board), 0);
  const likely = total((board) => board.likely);
  const hidden = remaining - total((board) => board.candidates.length);
  return panel(
    "candidates",
    [
      h("h2", {}, `${counted(remaining, "word")} left`),
      likely < remaining &&
        h("span", {}, likely ? `${whole(likely)} likely, the rest obscure` : "all obscure"),
    ],
    query,
    h(
      "div.by-board",
      {},
      boards.map(
        (board, index) =>
          !board.solved &&
          h("div", {}, boards.length > 1 && h("h3", {}, `Board ${index + 1}`), chips(board, play)),
      ),
    ),
    hidden > 0 && button(`Show more (${whole(hidden)} not shown)`, more, { class: "quiet" }),
    others.length > 0 && h("p.aside", {}, `Other accepted words fit too: ${some(others)}.`),
  );
}
