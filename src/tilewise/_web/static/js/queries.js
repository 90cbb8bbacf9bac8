/**
 * What the views ask of the engine while they draw. A reply is filed under its own question,
 * so a late one can never stand in for a newer one.
 */

/** @import { Question, Replies } from "./types.js" */

import { Failure, post, UNREACHABLE } from "./api.js";
import { redraw } from "./redraw.js";

/**
 * @template T
 * @typedef {object} Query
 * @property {boolean} pending
 * @property {T} [reply]
 * @property {T} [shown] The reply or, while it is awaited, the one that was on show before.
 * @property {Failure} [failure]
 * @property {number} [progress] From 0 to 1, where it is known.
 */

const KEPT = 200;

/** @type {Map<string, Query<any> & {stop?: AbortController}>} */
const queries = new Map();
/** @type {Set<string>} */
const wanted = new Set();
/** @type {Map<string, unknown>} */
let onShow = new Map();
/** @type {Map<string, unknown>} */
let wasOnShow = new Map();

/**
 * @template {keyof Replies} Route
 * @param {Route} route
 * @param {Question} question
 * @param {{ready?: boolean, delay?: number, slot?: string}} [options] Nothing is sent until
 *   `ready`, nor for `delay` milliseconds. Questions in one `slot` take each other's place.
 * @returns {Query<Replies[Route]>}
 */
export function ask(route, question, { ready = true, delay = 0, slot = route } = {}) {
  const key = JSON.stringify([route, question]);
  if (ready && !queries.has(key)) start(key, route, question, delay);
  wanted.add(key);
  const query = queries.get(key) ?? { pending: true };
  const place = JSON.stringify([slot, question.game]);
  const shown = query.pending ? wasOnShow.get(place) : query.reply;
  onShow.set(place, shown);
  return { ...query, shown };
}

/**
 * @param {string} key
 * @param {keyof Replies} route
 * @param {Question} question
 * @param {number} delay
 */
async function start(key, route, question, delay) {
  const stop = new AbortController();
  /** @type {Query<unknown> & {stop: AbortController}} */
  const query = { pending: true, stop };
  queries.set(key, query);
  const unanswered = [...queries].filter(([, each]) => each.failure?.status === UNREACHABLE);
  if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
  try {
    stop.signal.throwIfAborted();
    query.reply = await post(route, question, stop.signal, (share) => {
      query.progress = share;
      redraw();
    });
    // The engine is back, so what failed for want of it is asked again.
    for (const [key] of unanswered) if (queries.get(key)?.failure) queries.delete(key);
  } catch (error) {
    query.failure = Failure.from(error);
  }
  query.pending = false;
  redraw();
}

/**
 * Ask outside a drawing, and file the reply for the next one.
 * @template {keyof Replies} Route
 * @param {Route} route
 * @param {Question} question
 * @param {AbortSignal} [signal]
 */
export async function fetchAhead(route, question, signal) {
  const reply = await post(route, question, signal);
  retry();
  queries.set(JSON.stringify([route, question]), { pending: false, reply });
  return reply;
}

/** Work beside the queries, such as storing a game, that the page also waits for. */
export const chores = new Set();

/**
 * End a drawing: call off what it no longer asked for, and forget its failures and old replies.
 * @returns {boolean} Whether any reply is still awaited.
 */
export function sweep() {
  for (const [key, query] of queries) {
    if (wanted.has(key) || (query.reply && queries.size <= KEPT)) continue;
    query.stop?.abort();
    queries.delete(key);
  }
  wanted.clear();
  [wasOnShow, onShow] = [onShow, new Map()];
  return chores.size > 0 || [...queries.values()].some((query) => query.pending);
}

export function retry() {
  for (const [key, query] of queries) if (query.failure) queries.delete(key);
  redraw();
}
