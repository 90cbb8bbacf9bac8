/** Dates, written as in 2026-03-01. A puzzle changes at the player's own midnight. */

/** In place of a date: the game is not judged as any day's puzzle. */
export const ANY_DAY = "any";

/** @param {number} [days] From today. */
export function today(days = 0) {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days);
  return new Date(day).toISOString().slice(0, 10);
}

export const FIRST_PUZZLE = "2021-06-19";

/** @param {string | number | null | undefined} day A date, or a puzzle's number. */
export function puzzleNumber(day) {
  if (!day) return undefined;
  const isDate = String(day).includes("-");
  return isDate ? (Date.parse(String(day)) - Date.parse(FIRST_PUZZLE)) / 86_400_000 : Number(day);
}

/** @param {string} date */
export const spelledDate = (date) =>
  new Date(date).toLocaleDateString("en-GB", { dateStyle: "medium", timeZone: "UTC" });
