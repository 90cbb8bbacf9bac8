/** The replies to the page's first questions, which the engine gave when the site was built. */

/** @import { Request } from "./request.js" */

import { build } from "./build.js";

/** @type {Map<string, Promise<{route: string, question: object, reply: unknown}[]>>} */
const days = new Map();

/**
 * Write a question in one way, without the keys that say nothing.
 * @param {object} question
 */
const normalForm = (question) =>
  JSON.stringify(question, (_, value) => {
    if (value === null || value === false || value?.length === 0) return undefined;
    const isObject = typeof value === "object" && !Array.isArray(value);
    return isObject ? Object.fromEntries(Object.entries(value).sort()) : value;
  });

/**
 * @param {Request} request
 * @returns {Promise<unknown>} Nothing, if the engine must be asked.
 */
export async function openingReply({ route, question }) {
  const { path, first, last } = build.openings;
  const { played = [], ...game } = question?.game ?? {};
  const day = String(game.puzzle);
  if (!question || !/^\d{4}-\d\d-\d\d$/.test(day) || day < first || day > last) return undefined;
  if (!days.has(day)) {
    const reading = fetch(`${build.root}${path}${day}.json`).then((response) => response.json());
    days.set(
      day,
      reading.catch(() => []),
    );
  }
  const asked = normalForm({ ...question, game });
  const known = (await days.get(day)) ?? [];
  const found = known.find((each) => each.route === route && normalForm(each.question) === asked);
  // An answer that only the journal knows hardly changes an opening, unless that names it.
  const text = JSON.stringify(found?.reply ?? null);
  return played.some(([, word]) => text.includes(`"${word}"`)) ? undefined : found?.reply;
}
