/** What is to be said of the games that were just added, with the way back. */

/** @import { Journal } from "../../journal/journal.js" */
/** @import { Keeping } from "../../types.js" */

import { h } from "../../dom.js";
import { sentence, whole } from "../../format.js";
import { button } from "../../parts/controls.js";
import { banner } from "../../parts/status.js";
import { redraw } from "../../redraw.js";

const MOST_PROBLEMS = 50;

/** @typedef {{text: string, link?: string}} Problem With a link, Review can settle it. */

/** @type {{status: string, problems: Problem[], undo?: () => void} | null} */
let outcome = null;

/**
 * @param {string} status
 * @param {Problem[]} [problems]
 * @param {() => void} [undo]
 */
export function tell(status, problems = [], undo = undefined) {
  outcome = { status, problems, undo };
  redraw();
}

export function endOutcome() {
  outcome = null;
}

/**
 * @param {Journal} journal
 * @param {Keeping} reply
 * @param {(line: number) => string} [placeOf] Names where a game came from.
 * @param {Problem[]} [earlier] Those of games that never reached the engine.
 */
export function tellKept(journal, reply, placeOf = (line) => `line ${line}: `, earlier = []) {
  const problems = [...reply.unread, ...reply.remarks].map(({ line, cause }) => ({
    text: sentence(placeOf(line) + cause),
  }));
  const undo = () => journal.undo(reply.changes).then(() => tell("Undone."));
  tell(reply.summary, [...earlier, ...problems], reply.changes.length ? undo : undefined);
}

export function outcomeBanner() {
  if (!outcome) return null;
  const { status, problems, undo } = outcome;
  const more = problems.length - MOST_PROBLEMS;
  const items = problems
    .slice(0, MOST_PROBLEMS)
    .map(({ text, link }) => h("li", {}, text, " ", link && h("a", { href: link }, "Check it")));
  const list = h("ul.problems", {}, items, more > 0 && h("li", {}, `And ${whole(more)} more.`));
  return h(
    "div.outcome",
    {},
    banner(
      problems.length ? "trouble" : "note",
      endOutcome,
      h("p", {}, status),
      items.length > 0 && list,
      undo && button("Undo", undo, { "data-once": true }),
    ),
  );
}
