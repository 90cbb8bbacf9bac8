/** What the page has to say. A game's screen has room for one message, so the most urgent wins. */

/** @import { Child } from "../dom.js" */
/** @import { Position } from "../types.js" */

import { h } from "../dom.js";
import { sentence } from "../format.js";
import { desk } from "../state.js";
import { recall, remember } from "../storage.js";
import { lowered } from "../words.js";
import { languageOffer } from "./languages.js";
import { isUnfolded } from "./settings.js";
import { announcement, banner } from "./status.js";
import { markedWord } from "./tiles.js";
import { fileNotes, fileQuestion } from "./wordfile.js";

const NOTED = "tilewise.noted";
const noted = recall(NOTED);

/**
 * @param {Position | undefined} start
 * @param {Child[]} [own] Those of the view.
 */
export const messages = (start, own = []) => [
  fileQuestion(),
  announcement(),
  ...own,
  fileNotes(start?.warnings ?? []),
  languageOffer(),
];

/** With the settings open, a game's screen is pushed out of sight, so messages go above it. */
export const hasMessageLine = () => ["assist", "play"].includes(desk().view) && !isUnfolded();

/**
 * @param {Position} start
 * @param {Child} instruction What to say when all is well.
 * @param {Child[]} own
 * @param {Child} [task] It gives way only to a complaint about what was typed.
 */
export function messageLine(start, instruction, own, task) {
  const game = desk();
  const { complaint, text } = game.draft;
  const refusal =
    complaint && banner("trouble", () => game.write({}), h("p.complaint", {}, sentence(complaint)));
  const all = [refusal, task, ...(hasMessageLine() ? messages(start, own) : own)];
  // Several boards scroll, so the row being typed may be out of sight.
  const echo = start.boards.length > 1 && text && markedWord(lowered(text), "", start.length);
  return h("div.message", {}, all.find(Boolean) || h("p.instruction", {}, echo || instruction));
}

/**
 * A note that would be the same every day is given on one visit only.
 * @param {string | null | undefined} note
 */
export function noteOnce(note) {
  if (note) remember(NOTED, note);
  return note !== noted && note;
}
