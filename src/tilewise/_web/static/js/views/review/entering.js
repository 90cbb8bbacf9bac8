/** A game from pasted text or a picture. It completes the game on show, or takes its place. */

/** @import { Changes, Desk } from "../../desk.js" */

import { Failure, post, readPicture } from "../../api.js";
import { ENTRY } from "../../focus.js";
import { sentence } from "../../format.js";
import { wordsOf } from "../../journal/fields.js";
import { Form } from "../../parts/form.js";
import { setup } from "../../setup.js";
import { act, params } from "../../state.js";

const GAME_KEYS = "guesses marks secret starred day doubts practice kept".split(" ");

export const NO_GAME = Object.fromEntries(GAME_KEYS.map((key) => [key, ""]));

export const form = new Form("review");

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
    if (!guesses && !unsent && (await fitsGameOnShow(desk, marks, signal))) {
      const { starred, day } = desk.state;
      return { ...desk.state, marks, starred: starred ?? game.starred, day: day ?? game.day };
    }
    return { ...game, guesses: guesses || unsent };
  });
}

/**
 * @param {Desk} desk
 * @param {string} marks
 * @param {AbortSignal} signal
 */
async function fitsGameOnShow(desk, marks, signal) {
  const [guesses, rows, { secret }] = [desk.list("guesses"), marks.split(" "), desk.state];
  if (desk.state.marks || guesses.length !== rows.length) return false;
  const question = { game: setup(desk), guesses, marks: rows, secret };
  return post("review", question, signal).then(Boolean, () => false);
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
function replaceGame(read, remark = "") {
  act(async (desk, signal) => {
    try {
      const game = { ...NO_GAME, ...(await read(desk, signal)) };
      const earlier = desk.state;
      desk.go(game);
      form.forget();
      const isGone = ["guesses", "marks"].some((key) => earlier[key] && earlier[key] !== game[key]);
      if (isGone) desk.announce(`Your earlier game was put aside. ${remark}`, { earlier });
      else if (remark) desk.announce(remark);
    } catch (error) {
      desk.announce(sentence(Failure.from(error).message), { tone: "trouble" });
    }
  });
}
