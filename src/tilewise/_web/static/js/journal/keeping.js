/** Keeping one finished game: what Review and Assist both show. */

/** @import { Children } from "../dom.js" */
/** @import { Keeping } from "../types.js" */

import { Failure } from "../api.js";
import { h } from "../dom.js";
import { sentence } from "../format.js";
import { button } from "../parts/controls.js";
import { setup } from "../setup.js";
import { desk, link } from "../state.js";
import { journalName } from "./journal.js";

/** @param {unknown} error */
export const complain = (error) =>
  desk().announce(sentence(Failure.from(error).message), { tone: "trouble" });

/** History keeps its own settings, unless they would show another journal. */
const historyLink = () =>
  link("history", journalName(setup(desk("history"))) === journalName() ? undefined : {});

/** @param {Keeping} reply One whose game is kept already. */
export function keptAlready({ game }) {
  const journal = h("a", { href: historyLink() }, "your journal");
  return h("p", { role: "status" }, "Kept in ", journal, game?.practice ? " as practice." : ".");
}

/**
 * A second game for a day is never kept unasked.
 * @param {Keeping} reply One whose outcome is a question.
 * @param {(corrects: boolean) => void} answer
 * @returns {Children}
 */
export const rivalry = ({ summary, game, rival }, answer) => [
  h("p", { role: "status" }, summary),
  button("Replace it", () => answer(true), { "data-once": true }),
  button(rival?.day === game?.day ? "Keep as practice" : "Keep both", () => answer(false), {
    "data-once": true,
  }),
];
