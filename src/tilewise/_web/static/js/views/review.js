/** Review: what a game teaches. It may be typed, pasted as share text, or read from a picture. */

/** @import { Position } from "../types.js" */

import { h } from "../dom.js";
import { ENTRY, focusEntry } from "../focus.js";
import { sentence } from "../format.js";
import { receive, takeClipboard } from "../intake.js";
import { button, field, form, tool } from "../parts/controls.js";
import { pictureButton } from "../parts/picture.js";
import { failure, notice, spoken, working } from "../parts/status.js";
import { markedWord } from "../parts/tiles.js";
import { ask } from "../queries.js";
import { canBeDaily, setup } from "../setup.js";
import { go, link, listParam, params } from "../state.js";
import { takeForm, takePictures, takeText } from "./review/entering.js";
import { report } from "./review/report.js";

const EXAMPLE = { guesses: "adieu house rupee fluke", day: "2026-03-01" };

receive("review", { pictures: takePictures, text: takeText });

/** @param {Position} start */
export function review(start) {
  const [guesses, marks] = [listParam("guesses"), listParam("marks")];
  const { secret, doubts } = params();
  const query = guesses.length ? ask("review", { game: setup(), guesses, marks, secret }) : null;
  const reply = query?.reply;
  const showsRows = marks.length > 0 && (!query || query.failure || doubts);
  const withoutMarks = marks.length > 0 && secret && button("Ignore the colours", dropMarks);
  return [
    form(
      takeForm,
      field("Your guesses, in order", guesses.join(" "), {
        id: ENTRY,
        name: "guesses",
        placeholder: canBeDaily() && EXAMPLE.guesses,
        required: true,
        "data-intake": true,
      }),
      field("The secret, if you lost", secret ?? "", { name: "secret" }),
      h("button.button.primary", {}, "Review"),
      pictureButton(),
      tool("paste", "Paste", paste),
    ),
    spoken(reply?.summary),
    reply?.note && notice("note", h("p", {}, sentence(reply.note))),
    failure(query?.failure, withoutMarks),
    showsRows && givenRows(guesses, marks, start.length),
    reply ? report(reply, start) : query?.pending && working(query, "Reviewing"),
    !query && !marks.length && invitation(),
  ];
}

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
  const doubts = listParam("doubts").map((doubt) => doubt.split(".").map(Number));
  const rows = marks.map((each, row) => {
    const doubted = doubts.filter(([at]) => at === row).map(([, place]) => place);
    return markedWord(guesses[row] ?? "", each, length, { doubted });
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
