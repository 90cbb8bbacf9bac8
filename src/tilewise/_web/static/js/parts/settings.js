/** The settings of the view on show: a line that sums them up, and the controls one tap away. */

/** @import { Position } from "../types.js" */

import { VIEWS } from "../address.js";
import { FIRST_PUZZLE, spelledDate, today } from "../days.js";
import { hasRows } from "../desk.js";
import { h } from "../dom.js";
import { sentence, some, whole } from "../format.js";
import { prefers, toggle } from "../preferences.js";
import { redraw } from "../redraw.js";
import {
  bundledLanguage,
  canBeDaily,
  GAMES,
  MODES,
  ORDERS,
  order,
  setup,
  takesAbsurdle,
  takesBoards,
} from "../setup.js";
import { configure, desk, params } from "../state.js";
import { capitals, givenLetters, rowLength } from "../words.js";
import { button, choice, filePicker, icon, toggleSwitch, typedChoice } from "./controls.js";
import { languageInPlay, languageMenu } from "./languages.js";
import { readingControls, sizes } from "./reading.js";
import { loading } from "./status.js";
import { FILE_KEYS, usePastFile, useWordFile } from "./wordfile.js";

const BOARDS = [2, 3, 4, 8, 16, 32].map((count) => [String(count), `${count} boards`]);
const FIVE_LETTER_LISTS = {
  original: "Original answers",
  classic: "Original game",
  "nyt-2309": "NYT's 2,309 answers",
  nyt: "All, equally likely",
};

let unfolded = false;

export const isUnfolded = () => unfolded;

/** Whether the secrets come from the player's file. */
const ownWords = () => ["file", "answers"].includes(params().list);

function variant() {
  const { absurd, boards } = setup();
  const named = Object.entries(GAMES).map(([key, { name }]) => [key, name]);
  const options = [
    ["", "One board"],
    ...(takesBoards() ? BOARDS : []),
    ...(takesAbsurdle() ? [["absurd", "Absurdle"]] : []),
    ...named,
  ];
  const chosen = params().game ?? (absurd ? "absurd" : boards?.toString());
  return choice("Game", chosen, options, (value) =>
    configure({
      game: value in GAMES ? value : null,
      absurd: value === "absurd" ? "1" : null,
      boards: Number(value) ? value : null,
      ...((value in GAMES || params().game) && { refused: null, like: null }),
    }),
  );
}

/**
 * @param {string} [file]
 * @returns {Record<string, string>}
 */
const listNames = (file = "Your file") => ({
  ...FIVE_LETTER_LISTS,
  common: "5,000 commonest",
  file,
  answers: `${file} as answers`,
  exclude: `All but ${file}`,
});

/** A file that any view holds is on offer in all of them. */
function lists() {
  const { list, length = "5" } = params();
  const holder = [desk(), ...VIEWS.map((view) => desk(view))].find(({ state }) => state.file);
  const { file, answers, exclude, common } = listNames(holder?.state.name);
  const own = { file, answers, exclude };
  const options = {
    "": setup().absurd ? "Usual list" : "All words",
    ...((length === "5" || ownWords()) && FIVE_LETTER_LISTS),
    common,
    ...(holder && own),
  };
  return choice("Words", list, Object.entries(options), (value) => {
    const held = Object.fromEntries(FILE_KEYS.map((key) => [key, holder?.state[key]]));
    const bundled = Number(length) >= 4 && Number(length) <= 11 && !(value in FIVE_LETTER_LISTS);
    configure({ list: value, ...(value in own ? held : !bundled && { length: null }) });
  });
}

function lengths() {
  const { list, length } = params();
  const range = languageInPlay()?.lengths;
  if (!range) return null;
  const options = sizes(...range).map(([size]) => [size === "5" ? "" : size, size]);
  return choice("Letters", length === "5" ? "" : length, options, (value) =>
    configure({
      length: value,
      list: list in FIVE_LETTER_LISTS ? null : list,
      refused: null,
      like: null,
    }),
  );
}

const modes = () =>
  choice("Mode", setup().mode ?? "normal", Object.entries(MODES), (mode) =>
    configure({ mode: mode === "normal" ? null : mode, starred: null }),
  );

/** As in Lingo and Sutom. Dots at the end can be left out. */
const given = () =>
  typedChoice("Given letters", params().like, "s or s..r.", (text) => {
    const missing = Math.max(rowLength() - givenLetters(text).length, 0);
    configure({ like: text && text + ".".repeat(missing) });
  });

function refusedWords() {
  const words = setup().refused?.map(capitals) ?? [];
  const allow = () => configure({ refused: null });
  const label = `Allow ${some(words, words.length, 2)} again`;
  return words.length > 0 && button([icon("undo"), label], allow, { class: "quiet" });
}

/** @param {string | null} puzzle */
const chooseDay = (puzzle) => configure({ puzzle, day: null });

/** Another day's rows are no clues to today's puzzle. */
function goToToday() {
  const game = desk();
  const earlier = game.state;
  if (game.view === "play" || !hasRows(earlier)) return chooseDay(today());
  game.startOver({ puzzle: today() });
  game.announce("Your earlier game was put aside.", { earlier });
}

function pastAnswers() {
  const forget = () => configure({ past: null, pastname: null });
  return setup().past
    ? button([icon("close"), `Stop using ${params().pastname}`], forget, { class: "quiet" })
    : filePicker([icon("file"), "Past answers"], ([file]) => usePastFile(file));
}

/** @param {Position | undefined} start */
function daily(start) {
  if (desk().view === "history") return [pastAnswers()];
  const { puzzle } = setup();
  const flip = toggleSwitch("Daily puzzle", !!puzzle, () => chooseDay(puzzle ? null : today()));
  if (!puzzle) return [flip];
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    target.value && target.validity.valid && chooseDay(target.value);
  const initial = String(puzzle).includes("-") ? puzzle : start?.day?.date;
  const date = h("input", { type: "date", min: FIRST_PUZZLE, initial, onchange });
  return [flip, h("label.choice.typed", {}, h("span", {}, "Day"), date), pastAnswers()];
}

/** @param {string} label */
export const orderChoice = (label) =>
  choice(label, order(), Object.entries(ORDERS), (by) =>
    configure({ by: by === "best" ? null : by }),
  );

/** @param {Position | undefined} start */
function listName(start) {
  const { game, list } = params();
  if (game) return [GAMES[game].name];
  const words = list ? listNames(params().name)[list] : languageInPlay()?.name;
  return [words, start && `${start.length} letters`];
}

/**
 * Where the secret comes from.
 * @param {Position | undefined} start
 */
function source(start) {
  const { puzzle } = setup();
  if (desk().view === "history" && canBeDaily()) return ["Dated games are judged by their day"];
  if (!puzzle) return listName(start);
  if (desk().view === "play") return ["Practice, not today's answer"];
  if (params().practice) return ["A practice game"];
  const { date = puzzle, number } = start?.day ?? {};
  return [
    date === today() ? "Today's puzzle" : start?.day && spelledDate(start.day.date),
    number !== undefined && `No. ${whole(number)}`,
  ];
}

/** @param {Position | undefined} start */
function summary(start) {
  const { absurd, boards, mode, like } = setup();
  return [
    absurd && "Absurdle",
    boards && `${boards} boards`,
    ...source(start),
    like &&
      `given ${givenLetters(like)
        .map((tile) => capitals(tile || "_"))
        .join("")}`,
    mode && mode !== "normal" && `${mode} mode`,
  ].filter(Boolean);
}

/** @param {Position | undefined} start */
function controls(start) {
  const { game, list } = params();
  const { familiar, boards } = setup();
  const { length, language, encoding, tiles, key } = readingControls(params(), configure);
  const flipFamiliar = () => configure({ familiar: familiar ? "0" : null });
  const group = (/** @type {string} */ name, /** @type {import("../dom.js").Child[]} */ items) =>
    items.some(Boolean) && h("div.choices", { role: "group", "aria-label": name }, items);
  const reading = ownWords() ? [language, encoding, tiles, key] : [encoding, key];
  return [
    group("Rules", [
      variant(),
      !game && !ownWords() && languageMenu(),
      !game && !bundledLanguage() && lists(),
      !game && (ownWords() ? length : lengths()),
      !boards && modes(),
    ]),
    group("How the file is read", !game && (ownWords() || list === "exclude") ? reading : []),
    group("The daily puzzle", canBeDaily() ? daily(start) : []),
    group("More", [
      desk().view !== "history" && given(),
      refusedWords(),
      !game && !ownWords() && toggleSwitch("Everyday words", !!familiar, flipFamiliar),
      filePicker([icon("file"), "Word file"], ([file]) => useWordFile(file)),
    ]),
    h(
      "div.choices.looks",
      {},
      toggleSwitch("Dark theme", prefers("dark"), () => toggle("dark")),
      toggleSwitch("High contrast", prefers("contrast"), () => toggle("contrast")),
    ),
    start?.day?.note && h("p.aside", {}, sentence(start.day.note)),
  ];
}

/** @param {Position | undefined} start */
export function settings(start) {
  const fold = () => {
    unfolded = !unfolded;
    redraw();
  };
  const stale = start?.day && start.day.date !== today();
  return h(
    "section.settings",
    { "aria-label": "Settings", class: unfolded && "unfolded" },
    h(
      "p.lists",
      {},
      loading() ?? h("span", {}, summary(start).join(" · ")),
      stale && button("Today", goToToday, { class: "quiet" }),
    ),
    button([icon("settings"), "Settings"], fold, {
      class: "quiet fold",
      "aria-expanded": String(unfolded),
    }),
    h("div.drawer", {}, controls(start)),
  );
}
