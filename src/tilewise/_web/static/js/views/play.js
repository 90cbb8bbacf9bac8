/** Play: a game hosted here. The address holds its seed and guesses, never the secret. */

/** @import { Match, Position } from "../types.js" */

import { go, link, listParam, onTravel, params, settle } from "../address.js";
import { Failure } from "../api.js";
import { h } from "../dom.js";
import { ENTRY, focusEntry, keepFocus } from "../focus.js";
import { counted, guessCount, sentence } from "../format.js";
import { button, icon, WORD_FIELD } from "../parts/controls.js";
import { hasKeyboard, keyboard } from "../parts/keyboard.js";
import { failure, spoken, working } from "../parts/status.js";
import { boards, markedWord } from "../parts/tiles.js";
import { prefers } from "../preferences.js";
import { ask, fetchAhead } from "../queries.js";
import { redraw } from "../redraw.js";
import { isPlain, setup } from "../setup.js";
import { capitals, isLetters, lettersOf, spokenMarks } from "../words.js";

const FRESH = { text: "", complaint: "", refusals: 0, hintAt: "", copied: false };
let turn = { ...FRESH };
/** Guesses are judged in the order typed, however fast. */
let judging = Promise.resolve();

/** @param {Partial<typeof FRESH>} changes */
function update(changes) {
  turn = { ...turn, ...changes };
  redraw();
}

onTravel(() => update(FRESH));

const newSeed = () => String(Math.floor(Math.random() * 1e9));

/** @param {string[]} guesses */
const question = (guesses) => ({
  game: setup(),
  seed: Number(params().seed),
  guesses,
  high_contrast: prefers("contrast"),
});

function submit() {
  const guess = turn.text;
  if (!guess) return;
  update({ text: "" });
  judging = judging.then(async () => {
    const [address, guesses] = [location.hash, [...listParam("guesses"), guess]];
    try {
      await fetchAhead("play", question(guesses));
      if (address === location.hash) go({ guesses: guesses.join(" ") });
    } catch (error) {
      const complaint = Failure.from(error).message;
      update({ text: turn.text || guess, complaint, refusals: turn.refusals + 1 });
    }
  });
}

function newGame() {
  go({ seed: newSeed(), guesses: null });
  update(FRESH);
  queueMicrotask(focusEntry);
}

/** @param {Position} start */
export function play(start) {
  if (!params().seed) settle({ seed: newSeed() });
  const query = ask("play", question(listParam("guesses")));
  if (query.failure) return failure(query.failure, button("New game", newGame));
  const match = query.shown;
  const position = match?.position ?? start;
  const write = (/** @type {string} */ text) => {
    const letters = lettersOf(text).filter(isLetters).slice(0, start.length);
    update({ text: letters.join(""), complaint: "" });
  };
  const last = position.rows.at(-1);
  return [
    spoken(last && `${last.guess}: ${last.marks.split(",").map(spokenMarks).join("; ")}`),
    h(
      "div.stage",
      {},
      !match?.over && entry(position, write),
      grid(position, Boolean(match?.over)),
    ),
    match?.over
      ? result(match)
      : h(
          "div.console",
          {},
          message(position, write),
          keyboard(position, {
            type: (letter) => write(turn.text + letter),
            erase: () => write([...turn.text].slice(0, -1).join("")),
            enter: submit,
          }),
          h(
            "div.tools",
            {},
            button([icon("hint"), "Hint"], () => update({ hintAt: location.hash, complaint: "" }), {
              class: "quiet",
              onmousedown: keepFocus,
            }),
            button([icon("restart"), "New game"], newGame, { class: "quiet" }),
          ),
        ),
  ];
}

/**
 * The tiles show what this unseen field holds. A real field lets dead keys and pasting work.
 * @param {Position} position
 * @param {(text: string) => void} write
 */
function entry(position, write) {
  const oninput = (/** @type {InputEvent & {target: HTMLInputElement}} */ event) => {
    if (event.isComposing) update({ text: event.target.value });
    else write(event.target.value);
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  const inputmode = hasKeyboard(position) && "none";
  const props = { ...WORD_FIELD, id: ENTRY, inputmode, "aria-label": "Your guess" };
  return h("form.unseen", { onsubmit }, h("input", { ...props, value: turn.text, oninput }));
}

/**
 * @param {Position} position
 * @param {boolean} over
 */
function grid({ rows, boards: states, length, limit }, over) {
  const needed = rows.length + (over ? 0 : 1);
  const height = Math.max(needed, states.length > 8 || over ? 0 : (limit ?? 6));
  const contents = states.map(({ solved }, board) =>
    Array.from({ length: height }, (_, row) => {
      const marks = rows[row]?.marks.split(",")[board];
      if (marks) return markedWord(rows[row].guess, marks, length, { class: "revealed" });
      if (solved) return markedWord("", "", length, { class: "done" });
      if (row !== rows.length) return markedWord("", "", length);
      const props = { class: turn.complaint ? "current refused" : "current", key: turn.refusals };
      return markedWord(turn.text, "", length, props);
    }),
  );
  return boards(contents, { onclick: focusEntry });
}

/**
 * @param {Position} position
 * @param {(text: string) => void} write
 */
function message({ rows, limit, remaining }, write) {
  const line = (/** @type {import("../dom.js").Children} */ content) =>
    h("div.message", { role: "status" }, content);
  if (turn.complaint) return line(h("p.complaint", {}, sentence(turn.complaint)));
  if (turn.hintAt !== location.hash) {
    return line(h("p", {}, `Guess ${rows.length + 1}`, limit && ` of ${limit}`));
  }
  const clues = rows.map(({ guess, marks }) => `${guess}=${marks}`);
  const hint = ask("suggest", { game: setup(), clues, top: 1 });
  if (hint.failure) return line(h("p.complaint", {}, sentence(hint.failure.message)));
  const word = hint.reply?.suggestions[0].word;
  if (!word) return line(working(hint, "Thinking"));
  const take = () => {
    write(word);
    focusEntry();
  };
  return line([
    h("p", {}, `${counted(remaining, "word")} left. Try`),
    h("button.word", { type: "button", onclick: take }, capitals(word)),
  ]);
}

/** @param {Match} match */
function result({ position: { rows, won, boards: states }, secrets, share }) {
  const guesses = rows.map((row) => row.guess).join(" ");
  const missed = (secrets ?? []).filter((_, board) => !states[board].solved).map(capitals);
  const copy = () =>
    navigator.clipboard.writeText(share ?? "").then(
      () => update({ copied: true }),
      () => getSelection()?.selectAllChildren(document.querySelector(".share") ?? document.body),
    );
  return h(
    "section.card.result",
    { role: "alert" },
    h("h2", {}, won ? `Solved in ${guessCount(rows.length)}` : "Out of guesses"),
    !won && h("p", {}, `You missed ${missed.join(", ")}.`),
    h("pre.share", { tabindex: 0 }, share),
    h(
      "div.tools",
      {},
      button(turn.copied ? "Copied" : "Copy result", copy, { class: "primary" }),
      isPlain() &&
        h(
          "a.button",
          { href: link("review", { guesses, secret: won ? "" : secrets?.[0] }) },
          "Review",
        ),
      button("New game", newGame),
    ),
  );
}
