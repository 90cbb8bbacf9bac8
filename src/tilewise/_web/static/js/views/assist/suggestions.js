/** The table of best guesses. */

/** @import { Query } from "../../queries.js" */
/** @import { Suggestion, Suggestions } from "../../types.js" */

import { go } from "../../address.js";
import { h } from "../../dom.js";
import { percent, rough, whole } from "../../format.js";
import { choice, iconButton } from "../../parts/controls.js";
import { panel } from "../../parts/status.js";
import { ORDERS, order, setup } from "../../setup.js";
import { capitals } from "../../words.js";

/** @typedef {[name: string, meaning: string, show: (each: Suggestion) => string]} Column */

/** @type {Record<string, Column>} */
const COLUMNS = {
  guesses: [
    "Guesses",
    "Expected from here to the win, this one included",
    (each) => each.expected_guesses?.toFixed(2) ?? "–",
  ],
  forced: [
    "Wins in",
    "The shortest win that starts with this guess",
    ({ expected_guesses: count, exact }) => (count === null ? "–" : `${exact ? "" : "≤ "}${count}`),
  ],
  bits: ["Bits", "The information expected from its marks", (each) => each.entropy.toFixed(2)],
  left: ["Left", "Candidates expected to be left", (each) => rough(each.average)],
  worst: ["Worst", "The most that could be left", (each) => whole(each.worst)],
  wins: [
    "Wins",
    "The chance that it is the secret",
    (each) => (each.possible ? percent(each.win_chance) : "–"),
  ],
  risk: [
    "Risk",
    "The chance of running out of guesses",
    (each) => (each.risk ? percent(each.risk) : "–"),
  ],
};

/**
 * @param {Query<Suggestions>} query
 * @param {string | undefined} selected
 * @param {{play(word: string): void, select(word: string): void}} actions
 */
export function suggestionTable(query, selected, { play, select }) {
  const found = query.shown?.suggestions ?? [];
  const forecast = found.some((each) => each.expected_guesses !== null);
  const { absurd } = setup();
  const headline = absurd ? COLUMNS.forced : COLUMNS.guesses;
  const columns = [
    forecast ? headline : COLUMNS.bits,
    COLUMNS.left,
    COLUMNS.worst,
    ...(absurd ? [] : [COLUMNS.wins]), // The adversary leaves nothing to chance.
    ...(found.some((each) => (each.risk ?? 0) >= 0.001) ? [COLUMNS.risk] : []),
  ];

  /** @param {Suggestion} each */
  function row(each) {
    const { word } = each;
    const look = () => select(word);
    const control = { type: "button", "aria-label": `Play ${word}`, onclick: () => play(word) };
    return h(
      "tr",
      { class: word === selected && "selected", onmousemove: look, onclick: look },
      h("th", { scope: "row" }, h("button.word", { ...control, onfocus: look }, capitals(word))),
      columns.map(([, , show]) => h("td", {}, show(each))),
      h("td.look", {}, iconButton("chart", `Show how ${word} splits the candidates`, look)),
    );
  }

  const heads = columns.map(([name, title]) => h("th", { scope: "col", title }, name));
  const unseen = h("th", { scope: "col" }, h("span.unseen", {}, "Split"));
  return panel(
    "suggestions",
    [
      h("h2", {}, "Best guesses"),
      choice("Order", order(), Object.entries(ORDERS), (by) => go({ by: by === "best" ? "" : by })),
    ],
    query,
    found.length > 0
      ? h(
          "table",
          {},
          h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "Word"), heads, unseen)),
          h("tbody", {}, found.map(row)),
        )
      : query.pending && h("p.placeholder", {}, "Thinking…"),
  );
}
