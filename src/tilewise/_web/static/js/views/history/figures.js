/** What a history's games add up to. */

/** @import { CostlyHabit, Figures, KeptGame } from "../../types.js" */

import { h } from "../../dom.js";
import { counted, sentence } from "../../format.js";
import { histogram } from "../../parts/charts.js";
import { panel, stats } from "../../parts/status.js";
import { capitals } from "../../words.js";
import { keptLink } from "./links.js";
import { practiceButton } from "./practice.js";
import { trendChart } from "./trend.js";

const HABITS = 4;

/**
 * @param {Figures} figures
 * @param {KeptGame[]} games
 * @param {number} limit
 */
export function figuresOf(figures, games, limit) {
  const { trend, lost, habits } = figures;
  const when = figures.period === "games" ? "over time" : `by ${figures.period}`;
  const counts = { ...figures.histogram, [limit]: figures.histogram[limit] ?? 0 };
  /** @type {(name: string, title: string, ...children: import("../../dom.js").Children[]) => import("../../dom.js").Tree} */
  const card = (name, title, ...children) => panel(name, h("h2", {}, title), null, ...children);
  return [
    h(
      "section.card.verdict",
      {},
      h("h2", {}, figures.improving),
      h("p", {}, figures.summary),
      practiceButton(),
    ),
    stats([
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
      h("p", {}, figures.streak_summary),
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
        `Skill and luck ${when}`,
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
        `Guesses ${when}`,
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
 * @param {KeptGame[]} games
 */
function habitLine({ name, advice, verdict, cost, examples }, most, games) {
  const links = examples.map(({ game, remark }) => {
    const kept = games.find(({ written }) => written === game);
    return kept && h("a", { href: keptLink(kept) }, sentence(remark));
  });
  return h(
    "li",
    {},
    h("b", {}, name),
    h("i", { style: { "--share": cost / most } }),
    h("p.aside", {}, verdict),
    h("p", {}, advice),
    h("p.examples", {}, links),
  );
}
