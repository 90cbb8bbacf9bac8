/** Choices that belong to the device and stay out of links. Most follow the system until made. */

import { redraw } from "./redraw.js";
import { recall, remember } from "./storage.js";

const KEY = "preferences";

const WIDE = matchMedia("(width >= 860px)");

const SYSTEM = {
  dark: matchMedia("(prefers-color-scheme: dark)"),
  contrast: matchMedia("(prefers-contrast: more)"),
  figures: WIDE,
  spoilers: matchMedia("all"),
};

/** @typedef {keyof typeof SYSTEM} Preference */

/** @type {Partial<Record<Preference, boolean>>} */
let chosen = {};

export function readPreferences() {
  chosen = { ...recall(KEY) };
}

for (const query of Object.values(SYSTEM)) query.addEventListener("change", redraw);

export const isWide = () => WIDE.matches;

/** @param {Preference} name */
export const prefers = (name) => chosen[name] ?? SYSTEM[name].matches;

/** @param {Preference} name */
export function toggle(name) {
  const wanted = !prefers(name);
  chosen[name] = wanted === SYSTEM[name].matches ? undefined : wanted;
  redraw();
  remember(KEY, chosen);
}

export function applyPreferences() {
  document.documentElement.dataset.theme = prefers("dark") ? "dark" : "light";
  document.documentElement.toggleAttribute("data-contrast", prefers("contrast"));
}
