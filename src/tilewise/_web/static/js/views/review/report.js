/** A reviewed game: the verdict first, then turn by turn. */

/** @import { Position, Review, Turn } from "../../types.js" */

import { ANY_DAY, spelledDate } from "../../days.js";
import { h } from "../../dom.js";
import { whole } from "../../format.js";
import { candidatesChart, meter } from "../../parts/charts.js";
import { button } from "../../parts/controls.js";
import { panel, stats } from "../../parts/status.js";
import { markedWord } from "../../parts/tiles.js";
import { setup } from "../../setup.js";
import { act, go, params } from "../../state.js";
import { capitals } from "../../words.js";
import { historyLink } from "../history/links.js";
import { shelf, storageTrouble } from "../history/shelf.js";

const KINDS = { try: "", test: "Test word", slip: "Slip" };

/** @type {Set<string>} Lines that the history was found to hold under another spelling. */
const saved = new Set();

/**
 * @param {Review} review
 * @param {Position} start
 */
export function report(review, start) {
  const { secret, turns, bot } = review;
  const yours = review.won ? turns.length : "Lost";
  const result = review.finished ? `${yours} vs ${review.bot_won ? bot.length : "lost"}` : "";
  const day =
    start.day && `Judged as puzzle ${whole(start.day.number)}, ${spelledDate(start.day.date)}.`;
  const { before } = turns[0];
  return h(
    "div.report",
    {},
    h(
      "section.card.verdict",
      {},
      h("h2", {}, review.summary),
      h("p.aside", {}, day),
      otherDay(review),
      saving(review),
    ),
    stats([
      [capitals(secret), "The secret"],
      result ? [result, "You and the bot"] : ["Unfinished", "Your game"],
      [String(review.skill), "Skill, out of 100"],
      [String(review.luck), "Luck, out of 100"],
    ]),
    panel(
      "turns",
      h("h2", {}, "Turn by turn"),
      null,
      h(
        "ol",
        {},
        turns.map((turn, index) => turnLine(turn, index === review.key_turn)),
      ),
    ),
    panel(
      "games",
      h("h2", {}, "Side by side"),
      null,
      h(
        "div.boards.several",
        { style: { "--boards": 2 } },
        board("You", turns),
        board("The bot", bot),
      ),
    ),
    panel(
      "narrowing",
      [
        h("h2", {}, "Words left"),
        h("span.legend", { "aria-hidden": "true" }, h("i.you"), "You", h("i.bot"), "The bot"),
      ],
      null,
      candidatesChart(
        [before, ...turns.map((turn) => turn.after)],
        [before, ...bot.map((row) => row.remaining)],
      ),
    ),
  );
}

/**
 * @param {string} name
 * @param {{guess: string, marks: string}[]} rows
 */
const board = (name, rows) =>
  h(
    "div.board",
    {},
    h("h3", {}, name),
    rows.map(({ guess, marks }) => markedWord(guess, marks)),
  );

/**
 * @param {Turn} turn
 * @param {boolean} isKey
 */
function turnLine({ guess, marks, skill, luck, kind, comment, lesson, remains }, isKey) {
  const tags = [isKey && "Mattered most", KINDS[kind]].filter(Boolean);
  return h(
    "li.turn",
    {},
    markedWord(guess, marks),
    h("div.meters", {}, meter("Skill", skill), meter("Luck", luck)),
    h(
      "p",
      {},
      tags.map((tag) => h("b.label", { class: tag === KINDS.slip && "slip" }, tag)),
      comment,
    ),
    lesson && h("p.lesson", {}, lesson),
    remains && h("p.aside", {}, remains),
  );
}

/**
 * A screenshot has no date, and may well be of the day on which its secret came before.
 * @param {Review} review
 */
function otherDay({ secret, used }) {
  if (!used || params().day) return null;
  const date = spelledDate(used);
  return [
    h("p.aside", {}, `${capitals(secret)} was the answer on ${date}. Is this game from then?`),
    button(`Judge it as ${date}`, () => go({ day: used })),
  ];
}

/** @param {Review} review */
function saving({ line }) {
  if (!line) return null;
  const games = shelf();
  // With other lists the engine knows no day, and the share text's number is only a label.
  const { day } = params();
  const labelled = [!setup().puzzle && day !== ANY_DAY && day, line].filter(Boolean).join(" ");
  const save = () =>
    act(async (desk) => {
      const { trouble } = await games.add(labelled);
      if (trouble) desk.announce(trouble, { tone: "trouble" });
      else saved.add(labelled + games.text);
    });
  const isSaved = games.lines.includes(labelled) || saved.has(labelled + games.text);
  return [
    isSaved
      ? h(
          "p",
          { role: "status" },
          "This game is in ",
          h("a", { href: historyLink() }, "your history"),
          ".",
        )
      : button("Save to my history", save),
    isSaved && storageTrouble(games),
  ];
}
