/** The three ways in which a game reaches Review. Each leaves nothing of the game before it. */

/** @import { Changes, Desk } from "../../desk.js" */

import { Failure, post, readPicture } from "../../api.js";
import { ENTRY } from "../../focus.js";
import { sentence } from "../../format.js";
import { setup } from "../../setup.js";
import { act, go, listParam, params } from "../../state.js";

const NO_GAME = { guesses: "", marks: "", secret: "", starred: "", day: "", doubts: "" };

/** @param {string} text */
const wordsOf = (text) => text.split(/[\s,;]+/).filter(Boolean);

/** @param {Record<string, string>} values */
export function takeForm({ guesses, secret }) {
  const words = wordsOf(guesses);
  const typed = { guesses: words.join(" "), secret, doubts: "" };
  if (isSameGame(words)) go(typed);
  else go({ ...NO_GAME, ...typed, secret: secret === params().secret ? "" : secret });
}

/**
 * Whether the words complete the game on show, or correct one of its guesses.
 * @param {string[]} words
 */
function isSameGame(words) {
  const [guesses, marks] = [listParam("guesses"), listParam("marks")];
  if (!guesses.length) return marks.length > 0;
  const changed = words.filter((word, row) => word !== guesses[row]).length;
  const endsAlike = marks.length > 0 || words.at(-1) === guesses.at(-1);
  return words.length === guesses.length && changed <= 1 && endsAlike;
}

/** @param {string} text */
export function takeText(text) {
  const entry = /** @type {HTMLInputElement | null} */ (document.getElementById(ENTRY));
  const typed = wordsOf(entry?.value ?? "").join(" ");
  const unsent = typed === params().guesses ? "" : typed;
  replaceGame(async (desk, signal) => {
    const game = stateOfText(await post("read", { game: setup(desk), text }, signal));
    const { guesses, marks } = game;
    if (!guesses && !marks) throw new Failure(422, "the text has no guesses and no share grid");
    if (!marks && !desk.state.guesses && desk.state.marks) return { ...desk.state, guesses };
    return { ...game, guesses: guesses || unsent };
  });
}

/** @param {import("../../types.js").Pasted} pasted */
export function stateOfText({ rows, hard, puzzle }) {
  const column = (/** @type {"guess" | "marks"} */ key) =>
    rows.every((row) => row[key]) ? rows.map((row) => row[key]).join(" ") : "";
  const [starred, day] = [hard ? "1" : "", puzzle?.toString()];
  return { guesses: column("guess"), marks: column("marks"), starred, day };
}

/** @param {File[]} files */
export function takePictures([file, ...others]) {
  replaceGame(
    async (desk, signal) => stateOfPicture(await readPicture(file, setup(desk), signal)),
    others.length ? "Review takes one screenshot at a time. History takes many at once." : "",
  );
}

/** @param {import("../../types.js").Picture} picture */
export const stateOfPicture = ({ rows, doubts }) => ({
  guesses: rows.map((row) => row.guess).join(" "),
  marks: rows.map((row) => row.marks).join(" "),
  doubts: doubts.map(({ row, tile }) => `${row}.${tile}`).join(" "),
});

/**
 * If the new game cannot be read, the old one stays.
 * @param {(desk: Desk, signal: AbortSignal) => Promise<Changes>} read
 * @param {string} [remark]
 */
function replaceGame(read, remark) {
  act(async (desk, signal) => {
    try {
      desk.go({ ...NO_GAME, ...(await read(desk, signal)) });
      if (remark) desk.announce(remark);
    } catch (error) {
      desk.announce(sentence(Failure.from(error).message), { tone: "trouble" });
    }
  });
}
