/** Two figures over time. */

/** @import { Period } from "../../types.js" */

import { h } from "../../dom.js";

const [WIDTH, HEIGHT] = [340, 170];
const [LEFT, RIGHT, TOP, BOTTOM] = [30, 8, 10, 26];

/** @typedef {{key: "mean" | "bot_mean" | "skill" | "luck", name: string, style: string}} Series */

/**
 * @param {Period[]} periods Two or more.
 * @param {Series[]} series
 * @param {number} step Between the levels of the scale.
 */
export function trendChart(periods, series, step) {
  const values = series.flatMap(({ key }) => periods.map((period) => period[key]));
  const high = Math.ceil(Math.max(...values) / step) * step;
  const low = Math.min(Math.floor(Math.min(...values) / step) * step, high - step);
  const x = (/** @type {number} */ index) =>
    LEFT + 6 + ((WIDTH - LEFT - RIGHT - 6) * index) / (periods.length - 1);
  const y = (/** @type {number} */ value) =>
    TOP + ((HEIGHT - TOP - BOTTOM) * (high - value)) / (high - low);
  const levels = Array.from({ length: (high - low) / step + 1 }, (_, index) => low + index * step);
  const line = (/** @type {Series} */ { key, style }) =>
    h(
      "g",
      { class: style },
      h("polyline", { points: periods.map((each, at) => `${x(at)},${y(each[key])}`).join(" ") }),
      periods.map((each, at) => h("circle", { cx: x(at), cy: y(each[key]), r: 3 })),
    );
  const told = series.map(
    ({ key, name }) =>
      `${name}: ${periods.map((each) => Number(each[key].toFixed(1))).join(", ")}.`,
  );
  const legend = series.map(({ name, style }) => [h("i", { class: style }), name]);
  return [
    h("p.legend", { "aria-hidden": "true" }, legend),
    h(
      "svg.line-chart",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": told.join(" ") },
      levels.map((level) => [
        h("line", { x1: LEFT, x2: WIDTH, y1: y(level), y2: y(level) }),
        h("text.level", { x: LEFT - 6, y: y(level) + 4 }, level),
      ]),
      h("text.first", { x: LEFT, y: HEIGHT - 4 }, periods[0].start),
      h("text.level", { x: WIDTH, y: HEIGHT - 4 }, periods[periods.length - 1].start),
      series.map(line).reverse(),
    ),
  ];
}
