/** The candidates left turn by turn, and the histogram of a strategy. */

import { h } from "../dom.js";
import { counted, guessCount, whole } from "../format.js";

const [WIDTH, HEIGHT] = [440, 230];
const [LEFT, RIGHT, TOP, BOTTOM] = [54, 24, 22, 28];

/**
 * Two games on a logarithmic scale, where equal drops are equal information.
 * @param {number[]} yours The candidates at the start and after each guess.
 * @param {number[]} bots
 */
export function candidatesChart(yours, bots) {
  const turns = Math.max(yours.length, bots.length) - 1;
  const top = Math.log10(Math.max(yours[0], 10));
  const x = (/** @type {number} */ turn) =>
    LEFT + 14 + ((WIDTH - LEFT - RIGHT - 14) * turn) / turns;
  const y = (/** @type {number} */ count) =>
    HEIGHT - BOTTOM - ((HEIGHT - TOP - BOTTOM) * Math.log10(Math.max(count, 1))) / top;
  const levels = Array.from({ length: Math.floor(top) + 1 }, (_, power) => 10 ** power);
  const line = (/** @type {number[]} */ counts, /** @type {string} */ name) =>
    h(
      "g",
      { class: name },
      h("polyline", { points: counts.map((count, turn) => `${x(turn)},${y(count)}`).join(" ") }),
      counts.map((count, turn) => h("circle", { cx: x(turn), cy: y(count), r: 4 })),
    );
  const told = (/** @type {number[]} */ counts) => counts.map(whole).join(", then ");
  return h(
    "svg.line-chart",
    {
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": `Candidates left. You: ${told(yours)}. The bot: ${told(bots)}.`,
    },
    levels.map((count) => [
      h("line", { x1: LEFT, x2: WIDTH, y1: y(count), y2: y(count) }),
      h("text.level", { x: LEFT - 8, y: y(count) + 4 }, whole(count)),
    ]),
    Array.from({ length: turns + 1 }, (_, turn) =>
      h("text", { x: x(turn), y: HEIGHT - 6 }, turn || "start"),
    ),
    line(bots, "bot"),
    line(yours, "you"),
    yours.map((count, turn) => h("text.value", { x: x(turn) + 8, y: y(count) - 10 }, whole(count))),
  );
}

/**
 * @param {Record<string, number>} counts Games, by the guesses that they take from here.
 * @param {number} played Guesses before here.
 * @param {number | null} limit
 */
export function histogram(counts, played, limit) {
  const most = Math.max(...Object.values(counts));
  const longest = Math.max(...Object.keys(counts).map(Number));
  const bars = Array.from({ length: longest }, (_, index) => {
    const [guesses, games] = [played + index + 1, counts[index + 1] ?? 0];
    const lost = limit !== null && guesses > limit;
    return h(
      "li",
      { class: lost && "lost" },
      h("span.unseen", {}, `${guessCount(guesses)}: ${counted(games, "game")}`, lost && ", lost"),
      h("b", { "aria-hidden": "true" }, guesses),
      h("i", { style: { "--share": games / most } }),
      h(
        "span",
        { "aria-hidden": "true" },
        whole(games),
        lost && games > 0 && h("small", {}, "lost"),
      ),
    );
  });
  return h("ol.histogram", {}, bars);
}
