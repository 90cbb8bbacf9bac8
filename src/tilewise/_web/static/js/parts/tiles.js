/** Tiles. Each mark has a shape of its own as well as a colour. */

/** @import { Children } from "../dom.js" */

import { h } from "../dom.js";
import { capitals, direction, MARK_MEANINGS, MARK_NAMES, spokenMarks, tilesOf } from "../words.js";

/**
 * @param {string | undefined} letter
 * @param {string | undefined} mark
 * @param {number} place
 * @param {Record<string, any>} [control] Further props. With `onclick` it is a button.
 */
export function tile(letter, mark, place, control) {
  const props = {
    "data-mark": mark ? MARK_NAMES[mark] : letter && "typed",
    style: { "--place": place, "--characters": [...(letter ?? " ")].length },
    ...control,
  };
  return h(control?.onclick ? "button.tile" : "span.tile", props, capitals(letter ?? ""));
}

/**
 * @param {string} letter
 * @param {string | undefined} mark
 */
export const tileLabel = (letter, mark) =>
  `${capitals(letter)} ${mark ? `${MARK_NAMES[mark]}, ${MARK_MEANINGS[mark]}` : "not coloured"}`;

/**
 * A row to look at. With neither letters nor marks it is only a place for a later guess.
 * @param {string} word
 * @param {string} marks
 * @param {number} [length]
 * @param {Record<string, any>} [options] Props, the places to ring as `doubted`, and the letters
 *   that are `given` for empty tiles.
 */
export function markedWord(
  word,
  marks,
  length = marks.length,
  { doubted, given = [], ...props } = {},
) {
  const letters = tilesOf(word);
  const tiles = Array.from({ length }, (_, place) =>
    tile(letters[place], marks[place], place, {
      class: doubted?.includes(place) && "suspect",
      "data-given": (given[place] && capitals(given[place])) || null,
    }),
  );
  const role = marks
    ? { role: "img", "aria-label": `${word}: ${spokenMarks(marks)}` }
    : { "aria-hidden": "true" };
  return h("span.tiles", { ...role, dir: direction(word), ...props }, tiles);
}

/**
 * Marks alone, small enough for a chart.
 * @param {Iterable<string>} marks
 */
export function pips(marks) {
  const dots = [...marks].map((mark) => h("i", { "data-mark": MARK_NAMES[mark] }));
  return h("span.pips", { "aria-hidden": "true", dir: direction() }, dots);
}

/**
 * @param {number} board
 * @param {string | false | undefined} state
 */
export const caption = (board, state) =>
  h("p.caption", {}, h("b", {}, `Board ${board + 1}`), state);

/**
 * Boards side by side, with tiles sized to fit.
 * @param {Children[]} contents Those of each board.
 * @param {Record<string, any>} [props]
 */
export function boards(contents, props) {
  const several = contents.length > 1;
  const board = (/** @type {Children} */ content, /** @type {number} */ index) =>
    h(
      "div.board",
      { role: "group", "aria-label": several ? `Board ${index + 1}` : "Board" },
      content,
    );
  const style = { "--boards": contents.length };
  return h("div.boards", { class: several && "several", style, ...props }, contents.map(board));
}
