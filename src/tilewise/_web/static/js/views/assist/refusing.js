/** Our list is never quite the game's, so a word that the game refused can be set aside. */

/** @import { Rows } from "./rows.js" */

import { capitals } from "../../words.js";
import { cancel } from "./draft.js";

const KEPT = 100;

/**
 * @param {Rows} rows
 * @param {string} word
 * @param {number} [row] Where it waits for its colours, if it does.
 * @returns {[refuse: () => void, props: object]} For a button.
 */
export function refusal(rows, word, row = rows.all.length) {
  const { game } = rows;
  const refuse = () => {
    const earlier = game.state;
    const refused = [...new Set([...game.list("refused"), word])].slice(-KEPT).join(" ");
    cancel(rows);
    rows.splice(row).save({ refused });
    game.announce(`${capitals(word)} is set aside.`, { earlier });
  };
  const title = `Refused by my game: ${word}`;
  return [refuse, { class: "small", title, "aria-label": title, "data-once": true }];
}
