/** Notices, failures and progress. */

/** @import { Failure } from "../api.js" */
/** @import { Children } from "../dom.js" */
/** @import { Query } from "../queries.js" */

import { h } from "../dom.js";
import { percent, sentence } from "../format.js";
import { retry } from "../queries.js";
import { button } from "./controls.js";

/**
 * @param {"note" | "trouble" | "success"} tone
 * @param {...Children} children
 */
export const notice = (tone, ...children) =>
  h("div.notice", { class: tone, key: tone, role: tone === "trouble" && "alert" }, ...children);

/**
 * @param {Failure | undefined} error
 * @param {Children} [wayOut] Offered if trying again would not help.
 */
export function failure(error, wayOut) {
  if (!error) return null;
  const final = [413, 422].includes(error.status);
  return notice(
    "trouble",
    h("p", {}, sentence(error.message)),
    final ? wayOut : button("Try again", retry),
  );
}

/**
 * A bar that appears only once the wait is long enough to notice.
 * @param {Query<unknown>} query
 * @param {string} label
 */
export function progressBar({ pending, progress }, label) {
  const props = {
    role: "progressbar",
    "aria-label": label,
    "aria-valuenow": progress && Math.round(100 * progress),
    class: !progress && "endless",
    style: { "--share": progress ?? 0 },
  };
  return pending && h("div.progress", props);
}

/**
 * @param {Query<unknown>} query
 * @param {string} label
 */
export function working(query, label) {
  const done = query.progress ? ` ${percent(query.progress)}` : "";
  return h("div.working", {}, h("p", {}, `${label}…${done}`), progressBar(query, label));
}

/**
 * A titled card, dimmed while what it shows is out of date.
 * @param {string} name Its class.
 * @param {Children} heading
 * @param {Query<unknown> | null} query
 * @param {...Children} children
 */
export function panel(name, heading, query, ...children) {
  return h(
    "section.card",
    { class: name, key: name, "aria-busy": query?.pending && "true" },
    query && progressBar(query, "Working"),
    h("header", {}, heading),
    h("div.body", {}, query && failure(query.failure), ...children),
  );
}

/** @param {[value: string, label: string][]} figures */
export function stats(figures) {
  const items = figures.map(([value, label]) =>
    h("div", {}, h("dt", {}, label), h("dd", {}, value)),
  );
  return h("dl.stats", {}, items);
}

/**
 * What a screen reader says when it changes.
 * @param {string | false | undefined} text
 */
export const spoken = (text) => h("p.unseen", { role: "status" }, text);
