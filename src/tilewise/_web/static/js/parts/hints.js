/** Hints that give away one step more each time. */

/** @import { Question } from "../types.js" */

import { h } from "../dom.js";
import { sentence } from "../format.js";
import { ask } from "../queries.js";
import { redraw } from "../redraw.js";
import { capitals } from "../words.js";
import { tool } from "./controls.js";
import { working } from "./status.js";

let asked = { position: "", steps: 0 };

/**
 * @param {Question} where
 * @param {(word: string) => void} take Called if the player takes the word of the last hint.
 * @returns The button that asks for the next hint, and those so far.
 */
export function hints(where, take) {
  const position = JSON.stringify(where);
  const steps = asked.position === position ? asked.steps : 0;
  const query = steps ? ask("hint", { ...where, steps }, { slot: position }) : null;
  const { hints: given = [], more = true, word } = query?.shown ?? {};
  const next = () => {
    asked = { position, steps: steps + 1 };
    redraw();
  };
  const pick = word && { type: "button", "aria-label": `Type ${word}`, onclick: () => take(word) };
  const lines = given.map((hint) => h("li", {}, h("span", {}, sentence(hint))));
  return {
    button: tool("hint", steps ? "Another hint" : "Hint", next, { disabled: !more }),
    given:
      query &&
      h(
        "div.hints",
        { role: "status" },
        query.shown ? h("ol", {}, lines) : working(query, "Thinking"),
        pick && h("button.word", pick, capitals(word)),
      ),
  };
}
