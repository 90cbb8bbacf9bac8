/** Play: a game hosted here. The state holds its seed and guesses, and never shows the secret. */

/** @import { Desk } from "../desk.js" */
/** @import { Position } from "../types.js" */

import { Failure } from "../api.js";
import { h } from "../dom.js";
import { focusEntry } from "../focus.js";
import { button, tool } from "../parts/controls.js";
import { guessField, guessKeyboard } from "../parts/entry.js";
import { hints } from "../parts/hints.js";
import { messageLine } from "../parts/messages.js";
import { takesBack } from "../parts/misfits.js";
import { failure, spoken } from "../parts/status.js";
import { boards, caption, markedWord } from "../parts/tiles.js";
import { prefers } from "../preferences.js";
import { ask, fetchAhead } from "../queries.js";
import { setup } from "../setup.js";
import { desk, hasReturned } from "../state.js";
import { givenLetters, isTile, lowered, spokenMarks, tilesOf } from "../words.js";
import { catchUp, deal, note } from "./play/attempts.js";
import { challenge, result, shareGrid } from "./play/result.js";

/** A row shakes anew each time that this changes. */
let refusals = 0;

const newSeed = () => String(Math.floor(Math.random() * 1e9));

/**
 * @param {Desk} game
 * @param {string[]} guesses
 */
const question = (game, guesses) => ({
  game: setup(game),
  seed: Number(game.state.seed),
  sealed: game.state.sealed,
  guesses,
  high_contrast: prefers("contrast"),
});

function submit() {
  const guess = desk().draft.text;
  if (!guess) return;
  desk().write({ text: "" });
  desk().act(async (game, signal) => {
    const guesses = [...game.list("guesses"), guess];
    try {
      await fetchAhead("play", question(game, guesses), signal);
      game.commit({ guesses: guesses.join(" ") });
      note(game.state);
    } catch (error) {
      game.write({ text: game.draft.text || guess, complaint: Failure.from(error).message });
      refusals++;
    }
  }, guess);
}

/** @param {boolean} unfinished Whether to offer the old game back. */
function newGame(unfinished) {
  const game = desk();
  const earlier = game.state;
  game.startOver({ seed: newSeed() });
  if (unfinished) game.announce("Started a new game.", { earlier });
  queueMicrotask(focusEntry);
}

/**
 * Give the game a seed, and start a new one if the settings now draw other secrets.
 * @param {Desk} game
 */
function prepare(game) {
  const { carried, state } = game;
  if (!state.seed) game.settle({ seed: newSeed() });
  else if (carried?.seed === state.seed && deal(carried) !== deal(state)) {
    game.settle({ seed: newSeed(), sealed: null, guesses: null });
    game.announce("These settings start a new game.", { earlier: carried });
  }
  if (hasReturned()) catchUp(game);
}

/**
 * A link that was cut short ends in part of a word.
 * @param {Desk} game
 * @param {number} length
 */
function mend(game, length) {
  const guesses = game.list("guesses");
  const last = guesses.pop();
  if (!last || tilesOf(last).length >= length) return;
  game.settle({ guesses: guesses.join(" ") });
  game.announce(`The link was cut short, so “${last}” was left out.`);
}

/**
 * @param {Position} start
 * @returns {import("../dom.js").Children}
 */
export function play(start) {
  const game = desk();
  prepare(game);
  mend(game, start.length);
  const guesses = game.list("guesses");
  const query = ask("play", question(game, guesses), { slot: `play ${game.state.seed}` });
  const restart = () => newGame(guesses.length > 0 && !query.reply?.over);
  if (takesBack(query.failure)) return play(start);
  if (query.failure?.status === 422) return failure(query.failure, button("New game", restart));
  if (query.reply?.sealed && !game.state.sealed) game.settle({ sealed: query.reply.sealed });
  const match = query.shown;
  const replay = Boolean(query.reply) && note(game.state);
  const position = match?.position ?? start;
  const last = position.rows.at(-1);
  const write = (/** @type {string} */ text) => {
    const tiles = tilesOf(lowered(text)).filter((tile) => isTile(tile));
    game.write({ text: tiles.slice(0, start.length).join("") });
  };
  const typing = { write, submit };
  return [
    spoken(last && `${last.guess}: ${last.marks.split(",").map(spokenMarks).join("; ")}`),
    h(
      "div.screen",
      { class: position.boards.length > 1 && "wide" },
      !match?.over && h("div.entry", {}, guessField(position, typing)),
      grid(game, position, Boolean(match?.over)),
      match?.over
        ? [messageLine(start, "", []), result(match, { replay, newGame: restart })]
        : dock(position, typing, restart, failure(query.failure)),
    ),
    match?.over && shareGrid(match, replay),
  ];
}

/**
 * @param {Desk} game
 * @param {Position} position
 * @param {boolean} over
 */
function grid(game, { rows, boards: states, length, limit }, over) {
  const queued = over ? [] : game.waiting.flatMap(({ word }) => word ?? []);
  const words = [...game.list("guesses"), ...queued];
  const needed = words.length + (over ? 0 : 1);
  const height = Math.max(needed, states.length > 8 || over ? 0 : (limit ?? 6));
  const { text, complaint } = game.draft;
  const contents = states.map(({ solved }, board) => [
    states.length > 1 && caption(board, solved && "solved"),
    Array.from({ length: height }, (_, row) => {
      const marks = rows[row]?.marks.split(",")[board];
      if (marks) return markedWord(rows[row].guess, marks, length, { class: "revealed" });
      if (solved) return markedWord("", "", length, { class: "done" });
      if (row !== words.length) return markedWord(words[row] ?? "", "", length);
      const props = {
        class: complaint ? "current refused" : "current",
        key: refusals,
        given: givenLetters(game.state.like ?? ""),
      };
      return markedWord(text, "", length, props);
    }),
  ]);
  const scrolls = { tabindex: states.length > 1 && 0, style: { "--rows": needed } };
  return h("div.stage", scrolls, boards(contents, { onclick: focusEntry }));
}

/**
 * @param {Position} position
 * @param {import("../parts/entry.js").Typing} typing
 * @param {() => void} restart
 * @param {import("../dom.js").Child} trouble
 */
function dock(position, typing, restart, trouble) {
  const { rows, limit } = position;
  const clues = rows.map(({ guess, marks }) => `${guess}=${marks}`);
  const hint = hints({ game: setup(), clues }, (word) => {
    typing.write(word);
    focusEntry();
  });
  const isDrawn = !setup().puzzle || desk().state.sealed;
  const turn = `Guess ${rows.length + 1}${limit ? ` of ${limit}` : ""}`;
  const instruction = rows.length ? turn : "Type a guess, then Enter.";
  return [
    messageLine(position, instruction, [trouble, hint.given]),
    h(
      "div.dock",
      {},
      guessKeyboard(position, typing),
      h(
        "div.tools",
        {},
        hint.button,
        tool("share", "Challenge a friend", challenge, { disabled: !isDrawn }),
        tool("restart", "New game", restart, { "data-once": true }),
      ),
    ),
  ];
}
