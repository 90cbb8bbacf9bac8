/** The table of best guesses. */

/** @import { Query } from "../../queries.js" */
/** @import { Advice, Suggestions } from "../../types.js" */

import { spelledDate } from "../../days.js";
import { h } from "../../dom.js";
import { FIGURES } from "../../figures.js";
import { button, iconButton } from "../../parts/controls.js";
import { orderChoice } from "../../parts/settings.js";
import { panel } from "../../parts/status.js";
import { prefers, toggle } from "../../preferences.js";
import { order, setup } from "../../setup.js";
import { capitals } from "../../words.js";

const WHY_UNSORTED = "The order counts the risk of losing too, so a safer word can come first.";

/** @param {Advice[]} found */
function looksUnsorted(found) {
  const shown = found.map((each) => Number(each.expected_guesses?.toFixed(2)));
  return found.some((each) => each.risk) && shown.some((figure, row) => figure < shown[row - 1]);
}

/**
 * @param {Query<Suggestions>} query
 * @param {string | undefined} selected
 * @param {{play(word: string): void, select(word: string): void}} actions
 */
export function suggestionTable(query, selected, { play, select }) {
  const found = query.shown?.suggestions ?? [];
  const forecast = found.some((each) => each.expected_guesses !== null);
  const detailed = prefers("figures");
  const showsLeft = detailed || !["best", "entropy"].includes(order()); // The others sort by it.
  const { bits, forced, guesses, left, risk, wins, worst } = FIGURES;
  const columns = setup().absurd
    ? [forecast ? forced : bits, worst] // The adversary leaves nothing to chance.
    : [forecast ? guesses : bits, ...(showsLeft ? [left, worst] : []), wins];
  if (found.some((each) => each.risk)) columns.push(risk);

  /** @param {Advice} each */
  function row(each) {
    const { word } = each;
    const look = () => select(word);
    const control = {
      type: "button",
      "aria-label": `Play ${word}`,
      "data-once": true,
      onclick: () => query.pending || play(word),
      onfocus: look,
    };
    // That a test word has been used does not bear on playing it.
    const used =
      each.possible && each.used && h("small.used", {}, `used ${spelledDate(each.used)}`);
    return h(
      "tr",
      { class: word === selected && "selected", onmousemove: look, onclick: look },
      h("th", { scope: "row" }, h("button.word", control, capitals(each.spelled)), used),
      columns.map(([, , show]) => h("td", {}, show(each))),
      h("td.look", {}, iconButton("chart", `Show how ${word} splits the candidates`, look)),
    );
  }

  const heads = columns.map(([name, title]) => h("th", { scope: "col", title }, name));
  const unseen = h("th", { scope: "col" }, h("span.unseen", {}, "Split"));
  return panel(
    "suggestions",
    [h("h2", {}, "Best guesses"), (detailed || order() !== "best") && orderChoice("Order")],
    query,
    found.length > 0
      ? h(
          "table",
          {},
          h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "Play"), heads, unseen)),
          h("tbody", {}, found.map(row)),
        )
      : query.pending && h("p.placeholder", {}, "Thinking…"),
    order() === "best" && looksUnsorted(found) && h("p.aside", {}, WHY_UNSORTED),
    button(detailed ? "Fewer figures" : "More figures", () => toggle("figures"), {
      class: "quiet",
    }),
  );
}
