/** The state, kept in the address: `#assist?clues=raise=..y.G+could=.....&mode=hard`. */

import { redraw } from "./redraw.js";

/** @typedef {Record<string, string | null | undefined>} Changes An empty value removes its key. */

export const VIEWS = ["assist", "review", "play", "explore"];

/** The keys that every view shares. The rest are a view's own state. */
const SETTINGS = "boards absurd length list file name language encoding mode by".split(" ");

/**
 * Where each view was left.
 * @type {Map<string, Record<string, string>>}
 */
const left = new Map();
let lastStep = "";

export function currentView() {
  const name = location.hash.slice(1).split("?")[0];
  return VIEWS.includes(name) ? name : VIEWS[0];
}

/** @returns {Record<string, string>} */
export function params() {
  return Object.fromEntries(new URLSearchParams(location.hash.replace(/^[^?]*/, "")));
}

/** @param {string} key */
export function listParam(key) {
  return (params()[key] ?? "").split(" ").filter(Boolean);
}

/**
 * @param {string} view
 * @param {Changes} values
 */
function address(view, values) {
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(values)) if (value) query.set(key, value);
  const readable = String(query).replaceAll("%3D", "=").replaceAll("%2C", ",");
  return `#${view}${readable && "?"}${readable}`;
}

/** @param {boolean} wanted Whether to return the settings, or everything else. */
function part(wanted) {
  const entries = Object.entries(params());
  return Object.fromEntries(entries.filter(([key]) => SETTINGS.includes(key) === wanted));
}

/**
 * A link to a view under today's settings: to the given state, or to where the view was left.
 * @param {string} view
 * @param {Changes} [state]
 */
export function link(view, state) {
  left.set(currentView(), part(false));
  return address(view, { ...(state ?? left.get(view)), ...part(true) });
}

/**
 * @param {Changes} changes
 * @param {string} [step] Successive changes of one step share an entry in the history.
 */
export function go(changes, step = "") {
  const target = address(currentView(), { ...params(), ...changes });
  if (step && step === lastStep) history.replaceState(null, "", target);
  else if (target !== location.hash) history.pushState(null, "", target);
  lastStep = step;
  redraw();
}

/**
 * Fill in what the address lacks, with no entry in the history.
 * @param {Changes} changes
 */
export function settle(changes) {
  history.replaceState(null, "", address(currentView(), { ...params(), ...changes }));
}

/**
 * Change settings, and drop the state that cannot outlive the change. Back restores it.
 * @param {Changes} changes
 * @param {string[]} [dropped] The views that start afresh.
 */
export function configure(changes, dropped = ["play", "explore"]) {
  for (const view of dropped) left.delete(view);
  const state = dropped.includes(currentView()) ? Object.keys(part(false)) : [];
  go({ ...without(state), ...changes });
  dispatchEvent(new Event("hashchange"));
}

export const resetSettings = () => configure(without(SETTINGS));

/** @param {string[]} keys */
const without = (keys) => Object.fromEntries(keys.map((key) => [key, null]));

/** @param {() => void} listener Called after a link, Back, Forward or a change of settings. */
export function onTravel(listener) {
  addEventListener("hashchange", listener);
}

onTravel(() => {
  lastStep = "";
  redraw();
});
