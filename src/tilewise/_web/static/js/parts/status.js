/** Notices, failures and progress. */

/** @import { Failure } from "../api.js" */
/** @import { Children } from "../dom.js" */
/** @import { Query } from "../queries.js" */

import { engine } from "../api.js";
import { h } from "../dom.js";
import { percent, sentence } from "../format.js";
import { retry } from "../queries.js";
import { redraw } from "../redraw.js";
import { desk } from "../state.js";
import { button, iconButton } from "./controls.js";

/**
 * @param {"note" | "trouble" | "success"} tone
 * @param {...Children} children
 */
export const notice = (tone, ...children) =>
  h("div.notice", { class: tone, key: tone, role: tone === "trouble" && "alert" }, ...children);

/**
 * A notice that can be closed.
 * @param {"note" | "trouble"} tone
 * @param {() => void} close
 * @param {...Children} children
 */
export function banner(tone, close, ...children) {
  const dismiss = () => {
    close();
    redraw();
  };
  const props = { class: tone, key: tone, role: tone === "trouble" ? "alert" : "status" };
  const cross = iconButton("close", "Dismiss", dismiss);
  return h("div.notice.banner", props, h("div", { tabindex: 0 }, ...children), cross);
}

/** @type {Set<string>} */
const closed = new Set();

/**
 * A banner about something that lasts. Once closed it stays so, until its subject changes.
 * @param {unknown} subject
 * @param {"note" | "trouble"} tone
 * @param {...Children} children
 */
export function closable(subject, tone, ...children) {
  const key = JSON.stringify(subject);
  return closed.has(key) ? null : banner(tone, () => closed.add(key), ...children);
}

/** @param {import("../types.js").Position | undefined} position */
export const rowWarnings = (position) =>
  (position?.rows ?? []).flatMap(({ warning }, row) =>
    warning ? [`Row ${row + 1}: ${sentence(warning)}`] : [],
  );

/** What the last action has to say, with the way back if it cleared something. */
export function announcement() {
  const game = desk();
  if (!game.message) return null;
  const { text, tone, earlier } = game.message;
  const back = earlier && button("Bring it back", () => game.replace(earlier));
  return banner(tone, () => Object.assign(game, { message: null }), h("p", {}, text), back);
}

/** On the static site, the engine arrives after the page. */
export function loading() {
  const { state, progress, message } = engine();
  if (state !== "loading") return null;
  const label = `${message || "Loading the engine"}… ${Math.round(100 * progress)}%`;
  return h("span.loading", {}, label, progressBar({ pending: true, progress }, "Loading"));
}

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
    style: { "--share": progress || 1 },
  };
  return pending && h("div.progress", props);
}

/**
 * @param {Query<unknown>} query
 * @param {string} label
 */
export function working(query, label) {
  if (query.failure) return failure(query.failure);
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
