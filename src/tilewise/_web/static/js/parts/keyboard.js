/** The list's own letters as keys, each with what is known of it. */

/** @import { Position } from "../types.js" */

import { h } from "../dom.js";
import { focusEntry, followArrows, keepFocus } from "../focus.js";
import { capitals, MARK_NAMES } from "../words.js";
import { icon } from "./controls.js";
import { pips, tileLabel } from "./tiles.js";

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

  /**
   * Where the boards disagree, a key has a mark for each.
   * @param {string} letter
   */
  function letterKey(letter) {
    const marks = position.boards.map(
      (board) => (open.includes(board) && board.letters[letter]) || "",
    );
    const given = new Set(marks.filter(Boolean));
    const [mark] = given;
    const onclick = () => type(letter);
    if (given.size < 2) {
      const label = mark && tileLabel(letter, mark);
      const props = { ...pressable, "data-mark": MARK_NAMES[mark], "aria-label": label, onclick };
      return h("button.key", props, capitals(letter));
    }
    const each = marks.flatMap((own, board) => (own ? `${MARK_NAMES[own]} on ${board + 1}` : []));
    const label = `${capitals(letter)} ${each.join(", ")}`;
    return h(
      "button.key",
      { ...pressable, "aria-label": label, onclick },
      capitals(letter),
      pips(marks),
    );
  }

  const rows = position.keys.map((letters) => letters.map(letterKey));
  const enterProps = { ...pressable, tabindex: 0, "aria-label": "Enter", onclick: enter };
  const eraseProps = { ...pressable, "aria-label": "Backspace", onclick: erase };
  rows.at(-1)?.unshift(h("button.key.wide", enterProps, icon("enter")));
  rows.at(-1)?.push(h("button.key.wide", eraseProps, icon("backspace")));
  // After a click on a key, the real Enter must go to the guess, whatever had the focus before.
  const onclick = (/** @type {MouseEvent} */ event) => event.detail && focusEntry();
  const boards = position.boards.length;
  const style = { "--across": boards > 16 ? 8 : Math.min(boards, 4) };
  return h(
    "div.keyboard",
    { role: "group", "aria-label": "Keyboard", onkeydown: followArrows, onclick, style },
    rows.map((keys) => h("div.keys", {}, keys)),
  );
}
