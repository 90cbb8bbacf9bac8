/** The list's own letters as keys, each with what is known of it. */

/** @import { Position } from "../types.js" */

import { h } from "../dom.js";
import { focusEntry, followArrows, keepFocus } from "../focus.js";
import { capitals, GREEN, GREY, MARK_NAMES, YELLOW } from "../words.js";
import { icon } from "./controls.js";
import { pips, tileLabel } from "./tiles.js";

/** More boards than this leave no room on a key for a mark each. */
const MOST_PIPS = 4;
/** A larger script, such as Chinese, is left to the system's own keyboard. */
const MOST_ROWS = 8;

/** @param {Position} position */
export const hasKeyboard = (position) => position.keys.length <= MOST_ROWS;

/**
 * @param {Position} position
 * @param {{type(letter: string): void, erase(): void, enter(): void}} actions
 */
export function keyboard(position, { type, erase, enter }) {
  if (!hasKeyboard(position)) return null;
  const open = position.boards.filter((board) => !board.solved || position.won);
  const pressable = { type: "button", tabindex: -1, onmousedown: keepFocus };

  /** @param {string} letter */
  function letterKey(letter) {
    const marks = open.flatMap((board) => board.letters[letter] ?? []);
    const best = [GREEN, YELLOW, GREY].find((mark) => marks.includes(mark));
    const detailed = best !== GREY && marks.length > 1 && marks.length <= MOST_PIPS;
    const props = {
      ...pressable,
      "data-mark": best && !detailed && MARK_NAMES[best],
      "aria-label": best && tileLabel(letter, best),
      onclick: () => type(letter),
    };
    return h("button.key", props, capitals(letter), detailed && pips(marks.join("")));
  }

  const rows = position.keys.map((letters) => letters.map(letterKey));
  const enterProps = { ...pressable, tabindex: 0, "aria-label": "Enter", onclick: enter };
  const eraseProps = { ...pressable, "aria-label": "Backspace", onclick: erase };
  rows.at(-1)?.unshift(h("button.key.wide", enterProps, icon("enter")));
  rows.at(-1)?.push(h("button.key.wide", eraseProps, icon("backspace")));
  // After a click on a key, the real Enter must go to the guess, whatever had the focus before.
  const onclick = (/** @type {MouseEvent} */ event) => event.detail && focusEntry();
  return h(
    "div.keyboard",
    { role: "group", "aria-label": "Keyboard", onkeydown: followArrows, onclick },
    rows.map((keys) => h("div.keys", {}, keys)),
  );
}
