/** A closer look at a candidate or a group. Playing it is a second step. */

/** @import { Candidate, Group } from "../../types.js" */

import { spelledDate } from "../../days.js";
import { h } from "../../dom.js";
import { percent, some } from "../../format.js";
import { button, iconButton } from "../../parts/controls.js";
import { markedWord } from "../../parts/tiles.js";
import { secretCount } from "../../wording.js";

/** @typedef {{guess: string, group?: Group, candidate?: Candidate}} Peek */

/** @param {string | null | undefined} date */
const usedOn = (date) => date && `Was the answer on ${spelledDate(date)}.`;

/**
 * @param {Peek} peek
 * @param {number} length
 * @param {{play?: (word: string, marks?: string[]) => void, close(): void}} actions
 */
export function peekCard({ guess, group, candidate }, length, { play, close }) {
  const facts = group
    ? `${secretCount(group.size)}, ${percent(group.chance)}: ${some(group.words, group.size, 12)}`
    : `${percent(candidate?.chance ?? 0)} to be the secret. ${usedOn(candidate?.used) ?? ""}`;
  const label = group ? "Play with these colours" : "Play it";
  const props = { class: "primary", "data-once": true };
  return h(
    "aside.card.peek",
    { role: "status", "aria-label": guess },
    markedWord(guess, group?.marks ?? "", length),
    iconButton("close", "Close the preview", close),
    h("p", {}, facts),
    play && button(label, () => play(guess, group && [group.marks]), props),
  );
}
