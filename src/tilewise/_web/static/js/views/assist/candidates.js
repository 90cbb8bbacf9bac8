/** The words that are still possible. */

/** @import { Query } from "../../queries.js" */
/** @import { Board, Candidate, Position } from "../../types.js" */

import { spelledDate } from "../../days.js";
import { h } from "../../dom.js";
import { percent, some, whole } from "../../format.js";
import { button } from "../../parts/controls.js";
import { panel } from "../../parts/status.js";
import { noun } from "../../wording.js";

/**
 * @param {Board} board
 * @param {(candidate: Candidate) => void} look
 */
function chips({ candidates, likely }, look) {
  const weighted = candidates[0]?.chance !== candidates.at(-1)?.chance;
  const items = candidates.map((candidate, rank) => {
    const { spelled, chance, used } = candidate;
    const onclick = () => look(candidate);
    const props = { type: "button", class: rank >= likely && !used && "obscure", onclick };
    const date = used && h("small.used", {}, ` used ${spelledDate(used)}`);
    const share = weighted && chance >= 0.01 && h("small", {}, ` ${percent(chance)}`);
    return h("li", {}, h("button.chip", props, spelled, share, date));
  });
  return h("ul.chips", {}, items);
}

/**
 * @param {Query<Position>} query
 * @param {Position} position
 * @param {{look(candidate: Candidate): void, more(): void}} actions
 */
export function candidatePanel(query, position, { look, more }) {
  const { boards, remaining, other_fits: others } = position;
  const open = boards.filter((board) => !board.solved);
  const hidden = remaining - open.flatMap((board) => board.candidates).length;
  return panel(
    "candidates",
    [h("h2", {}, "What it could be"), h("span", {}, "likeliest first")],
    query,
    h(
      "div.by-board",
      {},
      boards.map(
        (board, index) =>
          !board.solved &&
          h("div", {}, boards.length > 1 && h("h3", {}, `Board ${index + 1}`), chips(board, look)),
      ),
    ),
    hidden > 0 && button(`Show more (${whole(hidden)} not shown)`, more, { class: "quiet" }),
    others.length > 0 && h("p.aside", {}, `Other accepted ${noun()}s fit too: ${some(others)}.`),
  );
}
