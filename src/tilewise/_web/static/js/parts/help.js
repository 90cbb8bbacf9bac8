/** How to read the tiles, and the keys. */

import { h } from "../dom.js";
import { FIGURES } from "../figures.js";
import { isTouch } from "../focus.js";
import { iconButton } from "./controls.js";
import { markedWord } from "./tiles.js";

const dialog = () => document.querySelector("dialog");

export const openHelp = () => dialog()?.showModal();

const VIEWS = [
  ["Assist", "Copy in a game that you are playing elsewhere, and see what to play next."],
  ["Play", "Play a game here, with hints, and challenge a friend to the same word."],
  ["Review", "See how much of a finished game was skill, and what to do better."],
  ["History", "Keep your games, and follow your progress."],
  ["Explore", "Follow a strategy from its opener to every secret."],
];

const SHAPES = [
  ["G", "Underlined square (green or orange): the letter is in place."],
  ["y", "Circle (yellow or blue): the letter is elsewhere in the word."],
  [".", "Plain square (grey): the word has no further copy of it."],
];

const KEYS = [
  ["raise ..y.g", "Type a word and then its colours: a dot for grey, y for yellow, g for green."],
  ["Enter", "Accept a row's colours as they are shown."],
  ["1 to 9", "Change the colour of that tile in the last row."],
  ["Arrows", "Move among the tiles. Space changes one."],
  ["Backspace", "With nothing typed, take back the last row."],
  ["Ctrl-Z", "Undo the last action."],
  ["Ctrl-V", "Paste clues, marks, the game's share text or a screenshot."],
];

const TERMS = [
  ...Object.values(FIGURES).map(([name, meaning]) => [name, `${meaning}.`]),
  ["Skill", "How good a guess was, given only what was known before it."],
  ["Luck", "Where its outcome fell among those that were possible."],
];

/**
 * @param {string[][]} pairs
 * @param {(term: string) => import("../dom.js").Child} show
 */
const glossary = (pairs, show) =>
  h(
    "dl",
    {},
    pairs.map(([term, meaning]) => [h("dt", {}, show(term)), h("dd", {}, meaning)]),
  );

export function help() {
  const licences = document.querySelector("link[rel=license]")?.getAttribute("href");
  const close = () => dialog()?.close();
  return h(
    "dialog.help",
    { "aria-labelledby": "help-title", closedby: "any", style: { "--length": 5 } },
    h("header", {}, h("h2", { id: "help-title" }, "Help"), iconButton("close", "Close", close)),
    h("h3", {}, "Views"),
    glossary(VIEWS, (name) => name),
    h("h3", {}, "Tiles"),
    glossary(SHAPES, (mark) => markedWord("a", mark)),
    h("h3", {}, "Repeated letters"),
    markedWord("eerie", "..y.G"),
    h(
      "p",
      {},
      "This is eerie against crane. Crane has one e, and the last tile claims it, " +
        "so the first two are grey: grey means “no further e”.",
    ),
    !isTouch() && [h("h3", {}, "Keys in Assist"), glossary(KEYS, (keys) => h("kbd", {}, keys))],
    h("h3", {}, "Figures"),
    glossary(TERMS, (name) => name),
    licences && h("p", {}, h("a", { href: licences }, "Licences and credits")),
  );
}
