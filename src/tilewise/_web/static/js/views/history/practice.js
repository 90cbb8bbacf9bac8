/** Practice: the positions that cost the player most, set again with the secret hidden. */

/** @import { Journal } from "../../journal/journal.js" */
/** @import { Exercise } from "../../types.js" */

import { Failure, post } from "../../api.js";
import { today } from "../../days.js";
import { h } from "../../dom.js";
import { ENTRY } from "../../focus.js";
import { sentence } from "../../format.js";
import { button } from "../../parts/controls.js";
import { Form } from "../../parts/form.js";
import { working } from "../../parts/status.js";
import { markedWord } from "../../parts/tiles.js";
import { redraw } from "../../redraw.js";
import { act, go } from "../../state.js";
import { askReviewed, judged } from "./reviewing.js";

/**
 * The exercise on show. It stays until the player moves on, though an answer changes what is due.
 * @typedef {object} Turn
 * @property {string} journal
 * @property {Exercise} exercise
 * @property {boolean} [hinted]
 * @property {string} [comment] On the latest guess.
 * @property {"accepted" | "shown"} [end]
 */

/** @type {Turn | null} */
let current = null;
/** @type {Set<string>} Those that were set since Practice was opened. */
const seen = new Set();

/** @param {Exercise} exercise */
const idOf = ({ line, turn }) => `${turn} ${line}`;

/** @param {string | null} show */
function open(show) {
  current = null;
  seen.clear();
  go({ show });
  scrollTo(0, 0);
}

export const practiceButton = () =>
  button("Practise your mistakes", () => open("practice"), { class: "primary", "data-once": true });

const backButton = () => button("Back to History", () => open(null), { class: "quiet" });

/** @param {Journal} journal */
export function practice(journal) {
  const query = askReviewed("practice", journal, {
    records: journal.stored.drills,
    today: today(),
  });
  const ready = query.reply?.waiting === 0 ? query.reply : undefined;
  if (current?.journal !== journal.name) {
    const exercise = ready?.exercises.find((each) => !seen.has(idOf(each)));
    current = exercise ? { journal: journal.name, exercise } : null;
  }
  const skipped = ready?.exercises.length ? "That was the last position for now." : null;
  const content = current
    ? exerciseCard(journal, current)
    : ready
      ? h("section.card", {}, h("h2", { role: "status" }, skipped ?? ready.summary))
      : working(query, "Finding your costliest positions");
  return h("div.practice", {}, content, backButton());
}

/**
 * @param {Journal} journal
 * @param {Turn} turn
 */
function exerciseCard(journal, turn) {
  const { exercise, hinted, comment, end } = turn;
  const form = new Form(`practice.${idOf(exercise)}`);
  const next = () => {
    seen.add(idOf(exercise));
    current = null;
    redraw();
  };
  const hint = () => {
    turn.hinted = true;
    redraw();
  };
  const guessing = form.draw(
    ({ guess }) => attempt(journal, turn, guess),
    form.field("Your guess", "", { id: ENTRY, name: "guess", required: true }),
    h("button.button.primary", {}, "Try"),
  );
  if (end) form.forget(); // The position may come back, and must not bring its answer.
  const tools = end
    ? button("Next", next, { class: "primary", key: "next", "data-once": true })
    : [
        button("Hint", hint, { disabled: hinted }),
        button("Solution", () => attempt(journal, turn, null)),
        button("Skip", next),
      ];
  return h(
    "section.card.exercise",
    { key: idOf(exercise) },
    h("h2", {}, exercise.prompt),
    boardsOf(exercise.rows),
    hinted && !end && h("p.lesson", {}, exercise.hint),
    h("p.comment", { role: "status", class: end }, comment),
    !end && guessing,
    h("div.keeping", {}, tools),
  );
}

/** @param {Exercise["rows"]} rows A board that was solved earlier has no marks. */
function boardsOf(rows) {
  const marks = rows.map((row) => row.marks.split(","));
  const board = (/** @type {string} */ _, /** @type {number} */ at) =>
    h(
      "div.board",
      {},
      rows.map(({ guess }, row) => marks[row][at] && markedWord(guess, marks[row][at])),
    );
  return h("div.set", { class: marks[0]?.length > 1 && "many" }, marks[0]?.map(board));
}

/**
 * @param {Journal} journal
 * @param {Turn} turn
 * @param {string | null} guess Nothing gives up.
 */
function attempt(journal, turn, guess) {
  const { exercise, hinted = false } = turn;
  const where = { game: judged(), line: exercise.line, turn: exercise.turn, today: today() };
  act(async () => {
    try {
      const reply = await post("attempt", {
        ...where,
        guess,
        hinted,
        records: journal.stored.drills,
      });
      await journal.update(() => ({ drills: reply.records }));
      turn.comment = reply.comment;
      turn.end = guess === null ? "shown" : reply.accepted ? "accepted" : undefined;
    } catch (error) {
      turn.comment = sentence(Failure.from(error).message);
    }
  });
}
