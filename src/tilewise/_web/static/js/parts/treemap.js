/** Groups of candidates as rectangles, with areas in proportion to their sizes. */

/** @import { Group } from "../types.js" */

import { h } from "../dom.js";
import { counted, some, whole } from "../format.js";
import { secretCount } from "../wording.js";
import { GREEN, isWin, spokenMarks, YELLOW } from "../words.js";
import { pips } from "./tiles.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

const WIDTH = 200;
const HEIGHT = 100;
/** Smaller groups than the largest so many are drawn as one. */
const MOST_CELLS = 250;

/**
 * The squarified layout of Bruls, Huizing and van Wijk: fill a strip along the shorter side
 * for as long as that makes its cells squarer.
 * @param {number[]} sizes Largest first.
 * @returns {Box[]}
 */
function layOut(sizes) {
  const scale = (WIDTH * HEIGHT) / sum(sizes);
  const areas = sizes.map((size) => size * scale);
  /** @type {Box[]} */
  const boxes = [];
  let [x, y] = [0, 0];
  while (areas.length) {
    const upright = WIDTH - x > HEIGHT - y;
    const side = upright ? HEIGHT - y : WIDTH - x;
    const skew = (/** @type {number} */ count) => {
      const square = (sum(areas.slice(0, count)) / side) ** 2;
      return Math.max(areas[0] / square, square / areas[count - 1]);
    };
    let count = 1;
    while (count < areas.length && skew(count + 1) <= skew(count)) count++;
    const strip = areas.splice(0, count);
    const depth = sum(strip) / side;
    let along = 0;
    for (const area of strip) {
      const span = area / depth;
      boxes.push(
        upright
          ? { x, y: y + along, width: depth, height: span }
          : { x: x + along, y, width: span, height: depth },
      );
      along += span;
    }
    if (upright) x += depth;
    else y += depth;
  }
  return boxes;
}

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {Box} box */
const placed = ({ x, y, width, height }) => ({
  left: `${(100 * x) / WIDTH}%`,
  top: `${(100 * y) / HEIGHT}%`,
  width: `${(100 * width) / WIDTH}%`,
  height: `${(100 * height) / HEIGHT}%`,
});

/** @param {string} text */
const label = (text) => h("b", { style: { "--letters": [...text].length } }, text);

/**
 * The list beside it says the same to keyboards and screen readers.
 * @param {Group[]} groups Largest first.
 * @param {(marks: string) => void} [onPick]
 * @param {string} [picked] The marks of the group to outline.
 */
export function treemap(groups, onPick, picked) {
  const drawn = groups.slice(0, MOST_CELLS);
  const rest = groups.slice(MOST_CELLS).map((group) => group.size);
  const boxes = layOut([...drawn.map((group) => group.size), ...(rest.length ? [sum(rest)] : [])]);
  const cells = drawn.map(({ marks, size, words }, index) => {
    const share = (/** @type {string} */ mark) => (marks.split(mark).length - 1) / marks.length;
    const props = {
      class: [isWin(marks) && "win", marks === picked && "picked"].filter(Boolean).join(" "),
      title: `${spokenMarks(marks)}\n${secretCount(size)}: ${some(words, size)}`,
      style: { ...placed(boxes[index]), "--green": share(GREEN), "--yellow": share(YELLOW) },
      onclick: onPick && (() => onPick(marks)),
    };
    return h("div.cell", props, label(size === 1 ? words[0] : whole(size)), pips(marks));
  });
  const smaller = counted(rest.length, "smaller group");
  return h(
    "div.treemap",
    { "aria-hidden": "true", class: onPick && "pickable" },
    cells,
    rest.length > 0 && h("div.cell.rest", { style: placed(boxes[MOST_CELLS]) }, label(smaller)),
  );
}
