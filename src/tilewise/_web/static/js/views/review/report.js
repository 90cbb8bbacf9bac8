/** A reviewed game: the verdict, the board and one lesson. The rest is one tap away. */

/** @import { Children } from "../../dom.js" */
/** @import { Position, Review, Turn } from "../../types.js" */

import { copy } from "../../clipboard.js";
import { spelledDate } from "../../days.js";
import { h } from "../../dom.js";
import { whole } from "../../format.js";
import { safetyNotice } from "../../journal/backup.js";
import { candidatesChart } from "../../parts/charts.js";
import { button } from "../../parts/controls.js";
import { panel } from "../../parts/status.js";
import { desk } from "../../state.js";
import { inPlayersWords } from "../../wording.js";
import { playedRow } from "./rows.js";
import { saving } from "./saving.js";

const KINDS = { try: "", test: "Test word", slip: "Slip" };

/**
 * @param {Review} review
 * @param {Position} start
 * @param {Children} tools
 */
export function report(review, start, tools) {
  return h(
    "div.reviewed",
    { key: review.share },
    h(
      "section.card.verdict",
      {},
      h("h2", {}, review.verdict, " ", h("span", {}, review.bot_verdict)),
      scores(review),
      h("p.lesson", {}, inPlayersWords(`${review.summary} ${review.lesson ?? ""}`)),
      review.finished && saving(review),
      h(
        "div.keeping",
        {},
        button("Share", () => share(review.share)),
        tools,
      ),
    ),
    safetyNotice(),
    h("details.more", {}, h("summary", {}, "Turn by turn"), details(review, start)),
  );
}

/** @param {Review} review */
function scores({ turns, skill, luck, key_turn, lesson }) {
  const cell = (/** @type {string} */ name, /** @type {number} */ score) =>
    h("td", { class: name, style: { "--share": score / 100 } }, score);
  const head = (/** @type {Children} */ content) => h("th", { scope: "row" }, content);
  const line = (/** @type {Turn} */ turn, /** @type {number} */ index) =>
    h(
      "tr",
      { class: lesson && index === key_turn && "decisive" },
      head(playedRow(turn)),
      cell("skill", turn.skill),
      cell("luck", turn.luck),
    );
  const columns = ["Skill", "Luck"].map((name) => h("th", { scope: "col" }, name));
  return h(
    "table.scores",
    {},
    h("thead", {}, h("tr", {}, h("td"), columns)),
    h("tbody", {}, turns.map(line)),
    h(
      "tfoot",
      {},
      h("tr", {}, head("In all, out of 100"), cell("skill", skill), cell("luck", luck)),
    ),
  );
}

/** @param {string} text It names no word and no letter. */
async function share(text) {
  if (await copy(text)) desk().announce("Copied. It gives away no letter, so you can post it.");
  else desk().announce(`Copy this: ${text}`);
}

/**
 * @param {Review} review
 * @param {Position} start
 */
function details({ turns, bot, key_turn }, { day }) {
  const { before } = turns[0];
  const legend = [h("i.you"), "You", h("i.bot"), "The bot"];
  const lines = turns.map((turn, index) => turnLine(turn, index === key_turn));
  return h(
    "div",
    {},
    h("ol.card.turns", {}, lines),
    panel("games", h("h2", {}, "The bot's game"), null, h("div.board", {}, bot.map(playedRow))),
    panel(
      "narrowing",
      [h("h2", {}, "Still possible"), h("span.legend", { "aria-hidden": "true" }, legend)],
      null,
      candidatesChart(
        [before, ...turns.map((turn) => turn.after)],
        [before, ...bot.map((row) => row.remaining)],
      ),
    ),
    day && h("p.aside", {}, `Judged as puzzle ${whole(day.number)}, ${spelledDate(day.date)}.`),
  );
}

/**
 * @param {Turn} turn
 * @param {boolean} isKey Its lesson has been given already.
 */
function turnLine(turn, isKey) {
  const { kind, comment, lesson, remains } = turn;
  return h(
    "li.turn",
    {},
    playedRow(turn),
    h("p", {}, KINDS[kind] && h("b.label", { class: kind }, KINDS[kind]), inPlayersWords(comment)),
    lesson && !isKey && h("p.lesson", {}, inPlayersWords(lesson)),
    remains && h("p.aside", {}, inPlayersWords(remains)),
  );
}
