/** Review: what a game teaches. It may be typed, pasted as share text, or read from a picture. */

/** @import { Position, Review } from "../types.js" */

import { ANY_DAY } from "../days.js";
import { h } from "../dom.js";
import { ENTRY, focusEntry } from "../focus.js";
import { sentence } from "../format.js";
import { receive, takeClipboard } from "../intake.js";
import { EXAMPLE, gameFields, wordsOf } from "../journal/fields.js";
import { button, tool } from "../parts/controls.js";
import { pictureButton } from "../parts/picture.js";
import { closable, failure, notice, rowWarnings, spoken, working } from "../parts/status.js";
import { markedWord } from "../parts/tiles.js";
import { ask } from "../queries.js";
import { redraw } from "../redraw.js";
import { canBeDaily, setup } from "../setup.js";
import { desk, go, link, listParam, params } from "../state.js";
import { form, NO_GAME, takePictures, takeText } from "./review/entering.js";
import { report } from "./review/report.js";
import { playedRow } from "./review/rows.js";

/** @type {object | null} The state whose game is being edited. */
let edited = null;

receive("review", { pictures: takePictures, text: takeText });

/** @param {Position} start */
export function review(start) {
  const [guesses, marks] = [listParam("guesses"), listParam("marks")];
  const { secret, doubts } = params();
  const query = guesses.length ? ask("review", { game: setup(), guesses, marks, secret }) : null;
  const reply = query?.reply;
  const isUnsettled = !query || query.failure || doubts;
  const withoutMarks = marks.length > 0 && button("Ignore the colours", dropMarks);
  const tools = [button("Edit", edit), newGameButton()];
  return [
    (isUnsettled || edited === params() || form.isBegun) && gameForm(start),
    spoken(reply?.verdict),
    reply?.note && notice("note", h("p", {}, sentence(reply.note))),
    reply && slips(reply),
    failure(query?.failure, withoutMarks),
    isUnsettled && marks.length > 0 && givenRows(guesses, marks, start.length),
    reply ? report(reply, start, tools) : query?.pending && working(query, "Reviewing"),
    !query && !marks.length && invitation(),
  ];
}

/**
 * A word off the list is reviewed, since other games take other words, but it may be mistyped.
 * @param {Review} review
 */
function slips({ turns }) {
  const clues = turns.map(({ guess, marks }) => `${guess}=${marks}`);
  const texts = rowWarnings(ask("position", { game: setup(), clues, top: 0 }).reply);
  return texts.length > 0 && closable(texts, "trouble", h("p", {}, texts.join(" ")));
}

/**
 * Sending it changes only what the player changed: the colours stay, and so does the secret.
 * @param {Position} start
 */
function gameForm(start) {
  const { guesses, marks, secret, day: given = "" } = params();
  const day = given === ANY_DAY ? "" : given && (start.day?.date ?? given);
  const take = (/** @type {Record<string, string>} */ typed) => {
    edited = null;
    form.forget();
    go({
      guesses: wordsOf(typed.guesses).join(" "),
      secret: wordsOf(typed.secret).join(","),
      doubts: null,
      ...(typed.day !== day && { day: typed.day || ANY_DAY }),
    });
  };
  return form.draw(
    take,
    gameFields(form, { guesses, secret, day }, { id: ENTRY, "data-intake": true }),
    h("button.button.primary", {}, "Review"),
    pictureButton(),
    tool("paste", "Paste", paste),
    (guesses || marks) && newGameButton(),
  );
}

function edit() {
  edited = params();
  redraw();
  queueMicrotask(() => document.getElementById(ENTRY)?.focus());
}

const newGameButton = () =>
  button("New game", () => {
    form.forget();
    go({ ...NO_GAME, like: null, refused: null });
  });

/** Where the page may not read the clipboard, the field takes the paste. */
async function paste() {
  if (!(await takeClipboard())) focusEntry();
}

const dropMarks = () => go({ marks: null, doubts: null });

/**
 * The rows as they were read, for the player to complete or to check.
 * @param {string[]} guesses
 * @param {string[]} marks
 * @param {number} length
 */
function givenRows(guesses, marks, length) {
  const doubts = listParam("doubts");
  const rows = marks.map((each, row) => {
    if (setup().boards) return playedRow({ guess: guesses[row] ?? "", marks: each });
    return markedWord(guesses[row] ?? "", each, length, { doubted: desk().doubts(row) });
  });
  const advice = doubts.length
    ? "The ringed tiles were hard to read. If a word is wrong, correct it above."
    : !guesses.length && "Share text has only the colours. Type the words that you played, above.";
  return h(
    "section.card.given",
    {},
    advice && h("p", { role: "status" }, advice),
    h("div.board", {}, rows),
    doubts.length > 0 && button("They are right", () => go({ doubts: null })),
  );
}

function invitation() {
  return h(
    "div.invitation",
    {},
    markedWord("skill", "G.y.G"),
    h("h2", {}, "Was it skill, or luck?"),
    h(
      "p",
      {},
      "Pick a screenshot, paste your share text or type your guesses, to see what to do better.",
    ),
    canBeDaily() && h("a.button", { href: link("review", EXAMPLE) }, "See an example"),
  );
}
