/** The field that a guess is typed into. A real field lets dead keys and input methods work. */

/** @import { Position } from "../types.js" */

import { h } from "../dom.js";
import { ENTRY } from "../focus.js";
import { desk } from "../state.js";
import { tilesOf } from "../words.js";
import { WORD_FIELD } from "./controls.js";
import { hasKeyboard, keyboard } from "./keyboard.js";

/**
 * @typedef {object} Typing
 * @property {(text: string, lettersOnly?: boolean) => void} write
 * @property {() => void} submit
 * @property {() => void} [reopen] Backspace, with nothing typed.
 */

/**
 * @param {Position} position
 * @param {Typing} typing
 * @param {Record<string, any>} [props]
 */
export function guessField(position, { write, submit }, props) {
  const game = desk();
  const oninput = (/** @type {InputEvent & {target: HTMLInputElement}} */ event) => {
    if (event.isComposing) game.write({ text: event.target.value });
    else write(event.target.value);
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  const input = h("input", {
    ...WORD_FIELD,
    id: ENTRY,
    value: game.draft.text,
    inputmode: hasKeyboard(position) && "none",
    enterkeyhint: "done",
    "aria-label": "Your guess",
    "aria-invalid": game.draft.complaint && "true",
    oninput,
    ...props,
  });
  return h("form.guess", { onsubmit }, input);
}

/**
 * @param {Position} position
 * @param {Typing} typing
 */
export function guessKeyboard(position, { write, submit, reopen }) {
  const { draft } = desk();
  return keyboard(position, {
    type(tile) {
      // A phone hides the field, so a tile beyond an edited row's end would be typed unseen.
      const text = (isSelected() ? "" : draft.text) + tile;
      if (draft.editing === null || tilesOf(text).length <= position.length) write(text, true);
    },
    erase: () => (draft.text ? write(tilesOf(draft.text).slice(0, -1).join("")) : reopen?.()),
    enter: submit,
  });
}

/** A row's word is selected when its editing begins, so that typing replaces it. */
function isSelected() {
  const field = document.getElementById(ENTRY);
  return field instanceof HTMLInputElement && field.selectionStart !== field.selectionEnd;
}

/** After an action further down the page, whose outcome shows at the top. */
export const showBoard = () => scrollTo({ top: 0 });
