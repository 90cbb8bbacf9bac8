/** What a history's games add up to. */

/** @import { CostlyHabit, Figures, PlayedGame } from "../../types.js" */

import { h } from "../../dom.js";
import { counted, whole } from "../../format.js";
import { histogram } from "../../parts/charts.js";
import { panel, stats } from "../../parts/status.js";
import { capitals } from "../../words.js";
import { playedLink } from "./links.js";
import { trendChart } from "./trend.js";

const HABITS = 4;

/**
 * @param {Figures} figures
 * @param {PlayedGame[]} games
 * @param {number} limit
 */
export function figuresOf(figures, games, limit) {
  const { streaks, trend, lost, habits } = figures;
  const counts = { ...figures.histogram, [limit]: figures.histogram[limit] ?? 0 };
  const days = streaks.days > 0 && ` Most days in a row: ${whole(streaks.days)}.`;
  /** @type {(name: string, title: string, ...children: import("../../dom.js").Children[]) => import("../../dom.js").Tree} */
  const card = (name, title, ...children) => panel(name, h("h2", {}, title), null, ...children);
  return [
    stats([
      [whole(figures.games), "Games"],
      [`${figures.mean.toFixed(2)} vs ${figures.bot_mean.toFixed(2)}`, "Guesses: you and the bot"],
      [String(figures.skill), "Skill, out of 100"],
      [String(figures.luck), "Luck, out of 100"],
    ]),
    habits.length > 0 &&
      card(
        "habits",
        "What costs you most",
        h(
          "ol",
          {},
          habits.slice(0, HABITS).map((habit) => habitLine(habit, habits[0].cost, games)),
        ),
      ),
    card(
      "spread",
      "Guesses",
      histogram(lost.length ? { ...counts, [limit + 1]: lost.length } : counts, 0, limit),
      h(
        "p",
        {},
        `Wins in a row: ${whole(streaks.current)} now, ${whole(streaks.longest)} at best.`,
        days,
      ),
    ),
    card(
      "openers",
      "Your openers",
      h(
        "ul",
        {},
        figures.openers.map(({ word, games, mean, verdict }) =>
          h(
            "li",
            {},
            h("b", {}, capitals(word)),
            ` ${counted(games, "game")}, ${mean.toFixed(2)} guesses on average`,
            h("p.aside", {}, verdict),
          ),
        ),
      ),
    ),
    trend.length > 1 && [
      card(
        "scores",
        "Skill and luck over time",
        ...trendChart(
          trend,
          [
            { key: "skill", name: "Skill", style: "you" },
            { key: "luck", name: "Luck", style: "bot" },
          ],
          20,
        ),
      ),
      card(
        "pace",
        "Guesses over time",
        ...trendChart(
          trend,
          [
            { key: "mean", name: "You", style: "you" },
            { key: "bot_mean", name: "The bot", style: "bot" },
          ],
          1,
        ),
      ),
    ],
  ].flat();
}

/**
 * @param {CostlyHabit} habit
 * @param {number} most The cost of the costliest.
 * @param {PlayedGame[]} games
 */
function habitLine({ name, advice, turns, cost, examples }, most, games) {
  const links = examples.map(({ game, turn, guess }) => {
    const played = /** @type {PlayedGame} */ (games.find(({ line }) => line === game));
    const text = `${capitals(guess)}, guess ${turn} for ${played.secret}`;
    return h("a", { href: playedLink(played) }, text);
  });
  return h(
    "li",
    {},
    h("b", {}, name),
    h("i", { style: { "--share": cost / most } }),
    h("p.aside", {}, `${cost.toFixed(1)} guesses lost, in ${counted(turns, "turn")}`),
    h("p", {}, advice),
    h("p.examples", {}, links),
  );
}
