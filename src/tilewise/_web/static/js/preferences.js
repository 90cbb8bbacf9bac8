/** The theme and the palette. They follow the system until chosen, and stay out of links. */

import { redraw } from "./redraw.js";

const SYSTEM = {
  dark: matchMedia("(prefers-color-scheme: dark)"),
  contrast: matchMedia("(prefers-contrast: more)"),
};

/** @typedef {keyof typeof SYSTEM} Preference */

/** @type {Partial<Record<Preference, boolean>>} */
let chosen = {};
try {
  chosen = { ...JSON.parse(localStorage.getItem("preferences") ?? "{}") };
} catch {
  // Storage is forbidden, so choices last as long as the page.
}

for (const query of Object.values(SYSTEM)) query.addEventListener("change", redraw);

/** @param {Preference} name */
export const prefers = (name) => chosen[name] ?? SYSTEM[name].matches;

/** @param {Preference} name */
export function toggle(name) {
  const wanted = !prefers(name);
  chosen[name] = wanted === SYSTEM[name].matches ? undefined : wanted;
  redraw();
  localStorage.setItem("preferences", JSON.stringify(chosen));
}

export function applyPreferences() {
  document.documentElement.dataset.theme = prefers("dark") ? "dark" : "light";
  document.documentElement.toggleAttribute("data-contrast", prefers("contrast"));
}
