/** The variant, the lists and the mode. */

/** @import { Position } from "../types.js" */

import { configure, go, params, VIEWS } from "../address.js";
import { h } from "../dom.js";
import { redraw } from "../redraw.js";
import { hasVariants, ORDERS, order, setup } from "../setup.js";
import { button, choice, icon } from "./controls.js";
import { filePicker, NO_FILE } from "./wordfile.js";

const VARIANTS = [
  ["", "One board"],
  ...[2, 3, 4, 8, 16, 32].map((count) => [String(count), `${count} boards`]),
  ["absurd", "Absurdle"],
];
const FIVE_LETTER_LISTS = [
  ["original", "Original answers"],
  ["classic", "Original game"],
];
const MODES = [
  ["", "Normal"],
  ["hard", "Hard"],
  ["strict", "Strict"],
  ["consistent", "Consistent"],
];
const LANGUAGES = [
  ["", "As written"],
  ["en", "English"],
  ["fr", "French"],
  ["de", "German"],
  ["it", "Italian"],
  ["pt", "Portuguese"],
  ["es", "Spanish"],
  ["tr", "Turkish"],
];
const ENCODINGS = [
  ["", "Unicode"],
  ["cp1252", "Western (cp1252)"],
  ["cp1250", "Central European (cp1250)"],
  ["cp1251", "Cyrillic (cp1251)"],
  ["koi8-r", "Cyrillic (koi8-r)"],
  ["cp1253", "Greek (cp1253)"],
  ["cp1254", "Turkish (cp1254)"],
  ["cp850", "DOS (cp850)"],
  ["mac-roman", "Mac Roman"],
];

/** On a narrow screen the settings fold away. */
let unfolded = false;

/** Whether the secrets come from the player's file. */
const ownWords = () => ["file", "answers"].includes(params().list);

function variant() {
  const { absurd, boards, mode } = params();
  return choice("Game", absurd ? "absurd" : boards, VARIANTS, (value) => {
    const several = Number(value) > 1;
    const changes = { absurd: value === "absurd" ? "1" : null, boards: several ? value : null };
    configure({ ...changes, mode: several ? null : mode }, VIEWS);
  });
}

function lists() {
  const { list, file, name = "Your file", length, absurd } = params();
  const own = [
    ["file", name],
    ["answers", `${name} as answers`],
    ["exclude", `All but ${name}`],
  ];
  const options = [
    ["", absurd && hasVariants() ? "Usual list" : "All words"],
    ...(length && length !== "5" ? [] : FIVE_LETTER_LISTS),
    ["common", "5,000 commonest"],
    ...(file ? own : []),
  ];
  return choice("Words", list, options, (value) => {
    const keepsFile = own.some(([key]) => key === value);
    configure({ list: value, ...(file && !keepsFile && { ...NO_FILE, length: null }) });
  });
}

function lengths() {
  const { list, length } = params();
  const own = ownWords();
  const [least, most] = own ? [2, 15] : [4, 11];
  const sizes = Array.from({ length: most - least + 1 }, (_, index) => least + index);
  const options = sizes.map((size) => [size === 5 && !own ? "" : String(size), String(size)]);
  return choice("Letters", length, own ? [["", "Auto"], ...options] : options, (value) => {
    const fiveOnly = FIVE_LETTER_LISTS.some(([key]) => key === list);
    configure({ length: value, list: fiveOnly ? null : list }, VIEWS);
  });
}

/**
 * @param {string} label
 * @param {string} key
 * @param {string[][]} options
 */
const plain = (label, key, options) =>
  choice(label, params()[key], options, (value) => configure({ [key]: value }));

/** @param {string} label */
export const orderChoice = (label) =>
  choice(label, order(), Object.entries(ORDERS), (by) => go({ by: by === "best" ? "" : by }));

/** @param {Position | undefined} start */
export function settings(start) {
  const { file, boards, mode } = params();
  const summary = [setup().absurd && "Absurdle", start?.lists, mode && `${mode} mode`];
  const fold = () => {
    unfolded = !unfolded;
    redraw();
  };
  return h(
    "section.settings",
    { "aria-label": "Settings", class: unfolded && "unfolded" },
    h("p.lists", {}, start && summary.filter(Boolean).join(" · ")),
    button([icon("settings"), "Settings"], fold, {
      class: "quiet fold",
      "aria-expanded": String(unfolded),
    }),
    h(
      "div.choices",
      {},
      hasVariants() && variant(),
      lists(),
      lengths(),
      (mode || !(boards && hasVariants())) && plain("Mode", "mode", MODES),
      ownWords() && plain("Language", "language", LANGUAGES),
      file && plain("Encoding", "encoding", ENCODINGS),
      filePicker(),
    ),
  );
}
