/** The engine reviews a few games for each request, and each reply's notes make the next one. */

/** @import { Journal } from "../../journal/journal.js" */
/** @import { Query } from "../../queries.js" */
/** @import { Replies } from "../../types.js" */

import { playedBefore } from "../../journal/answers.js";
import { ask } from "../../queries.js";
import { canBeDaily, setup } from "../../setup.js";

/** @type {Map<string, string[]>} By journal. They are used before they are stored. */
const notes = new Map();
/** @type {{place: string, reply: any} | undefined} */
let latest;

/** Each game brings its own day. */
export const judged = () => ({
  ...setup(),
  ...(canBeDaily() && playedBefore()),
  puzzle: undefined,
});

/**
 * @template {"history" | "practice"} Route
 * @param {Route} route
 * @param {Journal} journal
 * @param {object} [more] Further keys of the question.
 * @returns {Query<Replies[Route]>} While more is reviewed, `shown` has the figures so far.
 */
export function askReviewed(route, journal, more) {
  const { name, text, stored } = journal;
  const kept = () => notes.get(name) ?? stored.notes;
  const next = () => ask(route, { game: judged(), text, notes: kept(), ...more });
  const place = JSON.stringify([route, judged()]);
  let query = next();
  const { reply } = query;
  if (reply) latest = { place, reply };
  if (reply && reply.notes.join() !== kept().join()) {
    notes.set(name, reply.notes);
    journal.update(() => ({ notes: reply.notes }));
    query = next();
  }
  const shown = latest?.place === place ? latest.reply : undefined;
  return { ...query, shown, progress: shown && 1 - shown.waiting / stored.lines.length };
}
