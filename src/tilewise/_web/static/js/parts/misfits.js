/** An address that was edited by hand, or whose clues belong to other lists. */

/** @import { Position } from "../types.js" */

import { currentView, go, listParam, params, settle } from "../address.js";
import { h } from "../dom.js";
import { sentence } from "../format.js";
import { ask } from "../queries.js";
import { lists, ORDERS, setup } from "../setup.js";
import { GREY } from "../words.js";
import { button } from "./controls.js";
import { failure, notice, working } from "./status.js";

/** @param {string} value */
const isCount = (value) => /^\d{1,15}$/.test(value);

/**
 * The keys that the page itself interprets. The server checks the rest.
 * @type {Record<string, (value: string) => boolean>}
 */
const CHECKS = {
  absurd: (value) => value === "1",
  boards: isCount,
  by: (value) => Object.hasOwn(ORDERS, value),
  length: isCount,
  list: (value) => Object.hasOwn(lists(), value),
  marks: (value) => /^[.yG, ]+$/.test(value),
  seed: isCount,
};

/** What to show in place of the view, if a value in the address means nothing. */
export function misfitValue() {
  const values = params();
  const key = Object.keys(CHECKS).find((key) => values[key] && !CHECKS[key](values[key]));
  if (!key) return null;
  const message = `The page cannot use ${key}=${values[key]} in the address.`;
  const drop = () => go({ [key]: null });
  return notice("trouble", h("p", {}, message), button("Leave it out", drop));
}

/**
 * Views read clues only as they write them, so the server rewrites any other notation.
 * @param {Position} start
 * @returns What to show in place of the view, until that is done or if it cannot be.
 */
export function misfitClues({ length, boards }) {
  const clues = ["assist", "explore"].includes(currentView()) ? listParam("clues") : [];
  const marks = boards.map(() => `[.yG]{${length}}`).join();
  const usual = new RegExp(`^[^=\\p{Lu}]{${length}}=${marks}$`, "u");
  if (clues.every((clue) => usual.test(clue))) return null;
  const query = ask("position", { game: setup(), clues, top: 0 }, { slot: "misfit" });
  if (query.failure?.status === 422) {
    const message = `The clues do not suit this game. ${sentence(query.failure.message)}`;
    const drop = () => go({ clues: null, marks: null });
    return notice("trouble", h("p", {}, message), button("Start over", drop));
  }
  if (!query.reply) return failure(query.failure) ?? working(query, "Reading the clues");
  const rewritten = query.reply.rows.map(({ guess, marks }) => {
    const filled = marks.split(",").map((each) => each || GREY.repeat(length));
    return `${guess}=${filled}`;
  });
  settle({ clues: rewritten.join(" ") });
  return null;
}
