/** The fields in which a game is typed or corrected. */

import { today } from "../days.js";
import { canBeDaily, setup } from "../setup.js";

export const EXAMPLE = { guesses: "adieu house rupee fluke", day: "2026-03-01" };

/** @param {string} text */
export const wordsOf = (text) => text.split(/[\s,;]+/).filter(Boolean);

/**
 * Only the daily game's numbers stand for dates. In others a day may be a bare number.
 * @param {string} day
 */
export const isDate = (day) => /^\d{4}-\d\d-\d\d$/.test(day);

/**
 * @param {import("../parts/form.js").Form} form
 * @param {{guesses?: string, secret?: string, day?: string}} game
 * @param {Record<string, any>} [props] Further ones, for the field of the guesses.
 */
export const gameFields = (form, { guesses = "", secret = "", day = "" }, props) => [
  form.field("Your guesses, in order", guesses, {
    name: "guesses",
    placeholder: canBeDaily() && EXAMPLE.guesses,
    required: true,
    ...props,
  }),
  form.field(setup().boards ? "All the secrets, in order" : "The secret, if you lost", secret, {
    name: "secret",
  }),
  form.field("The day", day, {
    name: "day",
    ...((!day || isDate(day)) && { type: "date", max: today(1) }),
  }),
];
