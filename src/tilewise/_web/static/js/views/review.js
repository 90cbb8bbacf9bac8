/** Review: the skill and luck of a finished game. */

/** @import { Position, Review, Turn } from "../types.js" */

import { h } from "../dom.js";
import { ENTRY } from "../focus.js";
import { guessCount, sentence, whole } from "../format.js";
import { candidatesChart, meter } from "../parts/charts.js";
import { field, form } from "../parts/controls.js";
import { failure, notice, panel, spoken, stats, working } from "../parts/status.js";
import { markedWord } from "../parts/tiles.js";
import { ask } from "../queries.js";
import { setup } from "../setup.js";
import { go, link, listParam, params } from "../state.js";
import { capitals } from "../words.js";

const EXAMPLE = "adieu story count mount";

/** @param {Position} start */
export function review(start) {
  const guesses = listParam("guesses");
  const { secret } = params();
  const query = guesses.length ? ask("review", { game: setup(), guesses, secret }) : null;
  const hasExample = start.length === 5 && !params().file;
  const send = (/** @type {Record<string, string>} */ values) =>
    go({ guesses: values.guesses.split(/[\s,;]+/).join(" "), secret: values.secret });
  return [
    form(
      send,
      field("Your guesses, in order", guesses.join(" "), {
        id: ENTRY,
        name: "guesses",
        placeholder: hasExample && EXAMPLE,
        required: true,
      }),
      field("The secret, if you lost", secret ?? "", { name: "secret" }),
      h("button.button.primary", {}, "Review"),
    ),
    spoken(query?.reply && `Reviewed ${guessCount(query.reply.turns.length)}.`),
    query?.reply?.note && notice("note", h("p", {}, sentence(query.reply.note))),
    query
      ? failure(query.failure) || (query.reply ? report(query.reply) : working(query, "Reviewing"))
      : invitation(hasExample),
  ];
}

/** @param {boolean} hasExample */
function invitation(hasExample) {
  return h(
    "div.invitation",
    {},
    markedWord("skill", "G.y.G"),
    h("h2", {}, "Was it skill, or luck?"),
    h(
      "p",
      {},
      "Enter a finished game to see each turn scored, beside the game the bot would play.",
    ),
    hasExample && h("a.button", { href: link("review", { guesses: EXAMPLE }) }, "See an example"),
  );
}

/** @param {Review} review */
function report({ secret, won, turns, bot }) {
  const mean = (/** @type {"skill" | "luck"} */ score) =>
    whole(turns.reduce((sum, turn) => sum + turn[score], 0) / turns.length);
  const { before } = turns[0];
  const game = (/** @type {string} */ name, /** @type {{guess: string, marks: string}[]} */ rows) =>
    h(
      "div.board",
      {},
      h("h3", {}, name),
      rows.map(({ guess, marks }) => markedWord(guess, marks)),
    );
  return h(
    "div.report",
    {},
    stats([
      [capitals(secret), "The secret"],
      [`${won ? turns.length : "Lost"} vs ${bot.length}`, "You and the bot"],
      [mean("skill"), "Average skill"],
      [mean("luck"), "Average luck"],
    ]),
    panel("turns", h("h2", {}, "Turn by turn"), null, h("ol", {}, turns.map(turnLine))),
    panel(
      "games",
      h("h2", {}, "Side by side"),
      null,
      h(
        "div.boards.several",
        { style: { "--boards": 2 } },
        game("You", turns),
        game("The bot", bot),
      ),
    ),
    panel(
      "narrowing",
      [
        h("h2", {}, "Candidates left"),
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

/** @param {Turn} turn */
function turnLine({ guess, marks, before, after, skill, luck, best, ignored, comment }) {
  return h(
    "li.turn",
    {},
    markedWord(guess, marks),
    h("div.meters", {}, meter("Skill", skill), meter("Luck", luck)),
    h("p", {}, comment),
    h(
      "p.facts",
      {},
      h("span", {}, `${whole(before)} → ${whole(after)} left`),
      best !== guess && h("span", {}, "Bot: ", h("b", {}, capitals(best))),
      ignored && h("span", {}, h("b", {}, "Ignored a clue: "), ignored),
    ),
  );
}
