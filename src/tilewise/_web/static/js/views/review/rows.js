/** A guess that was played, on one board or on several. */

import { h } from "../../dom.js";
import { markedWord, pips } from "../../parts/tiles.js";
import { capitals, spokenMarks } from "../../words.js";

/** @param {{guess: string, marks: string}} row A board that was solved earlier has no marks. */
export function playedRow({ guess, marks }) {
  const boards = marks.split(",");
  if (boards.length === 1) return markedWord(guess, marks);
  const told = boards.map((each, at) => each && `Board ${at + 1}: ${spokenMarks(each)}.`);
  return h(
    "span.spread-row",
    { role: "img", "aria-label": `${guess}. ${told.join(" ")}` },
    h("b", {}, capitals(guess)),
    h("span", {}, boards.map(pips)),
  );
}
