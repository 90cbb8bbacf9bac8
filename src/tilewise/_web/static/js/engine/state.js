/** Whether the engine can answer yet. A server always can. */

/** @typedef {{state: "loading" | "ready" | "failed", progress: number, message: string}} Engine */

/** @type {Engine} */
let current = { state: "ready", progress: 1, message: "" };
/** @type {Set<() => void>} */
const listeners = new Set();

export const engine = () => current;

/** @param {() => void} listener Called after each change. */
export const onEngine = (listener) => void listeners.add(listener);

/** @param {Engine} next */
export function setEngine(next) {
  current = next;
  for (const listener of listeners) listener();
}
