/** Adding games from screenshots, files and text, and what is to be said about it. */

/** @import { Games } from "./shelf.js" */

import { Failure, post, readPicture } from "../../api.js";
import { h } from "../../dom.js";
import { counted, sentence, whole } from "../../format.js";
import { button } from "../../parts/controls.js";
import { banner } from "../../parts/status.js";
import { redraw } from "../../redraw.js";
import { act } from "../../state.js";
import { isWin } from "../../words.js";
import { stateOfPicture, stateOfText } from "../review/entering.js";
import { reviewLink } from "./links.js";
import { shelf } from "./shelf.js";

const MAX_FILE_BYTES = 400_000;
const MOST_PROBLEMS = 50;

/** @typedef {{text: string, link?: string}} Problem With a link, Review can settle it. */

/** @type {{status: string, problems: Problem[], undo?: () => void} | null} */
let outcome = null;

/**
 * @param {string} status
 * @param {Problem[]} problems
 */
function tell(status, problems = []) {
  outcome = { status, problems };
  redraw();
}

const NONE_ADDED = "No new game was added.";

/**
 * @param {Games} games
 * @param {string[]} added
 * @param {Problem[]} problems
 * @param {string} [remark]
 */
function tellAdded(games, added, problems, remark = "") {
  if (!added.length) return tell(NONE_ADDED + remark, problems);
  const count = counted(added.length, "game");
  const undo = () => {
    games.takeOut(added);
    tell(`Took ${count} out again.`);
  };
  outcome = { status: `Added ${count}.${remark}`, problems, undo };
  redraw();
}

/** @param {string} text A history's lines, or one game as share text or clues. */
export function addText(text) {
  const games = shelf();
  act(async (_, signal) => {
    const read = await post("read", { game: games.game, text }, signal).catch(() => null);
    if (!read?.rows.length || read.rows.some((row) => !row.marks)) return addTo(games, text);
    const state = stateOfText(read);
    const doubt = state.guesses ? lackOfSecret(read.rows) : "It has the colours, but no words.";
    if (!doubt)
      return addTo(games, [state.day, read.hard && "*", state.guesses].filter(Boolean).join(" "));
    tell(NONE_ADDED, [{ text: doubt, link: reviewLink(state) }]);
  });
}

/** @param {File} file */
export function addFile(file) {
  const games = shelf();
  act(async () => {
    if (file.size <= MAX_FILE_BYTES) return addTo(games, decoded(await file.arrayBuffer()));
    const limit = `${whole(MAX_FILE_BYTES / 1000)} kB`;
    tell(NONE_ADDED, [{ text: `${file.name} is larger than the page's limit of ${limit}.` }]);
  });
}

/**
 * @param {Games} games
 * @param {string} text
 */
async function addTo(games, text) {
  const { added, warnings, trouble } = await games.add(text);
  const problems = trouble ? [trouble] : warnings.map(sentence);
  tellAdded(
    games,
    added,
    problems.map((text) => ({ text })),
  );
}

/**
 * Read a file as Notepad and spreadsheets save it.
 * @param {ArrayBuffer} content
 */
function decoded(content) {
  const [first, second] = new Uint8Array(content);
  const isWide = first + second === 0xff + 0xfe || first === 0 || second === 0;
  const wide = first === 0xfe || first === 0 ? "utf-16be" : "utf-16le";
  try {
    return new TextDecoder(isWide ? wide : "utf-8", { fatal: true }).decode(content);
  } catch {
    return new TextDecoder("windows-1252").decode(content);
  }
}

/** @param {File[]} files */
export function addPictures(files) {
  const games = shelf();
  act(async (_, signal) => {
    /** @type {Problem[]} */
    const problems = [];
    const added = [];
    let repeated = 0;
    for (const [index, file] of files.entries()) {
      tell(`Reading screenshot ${whole(index + 1)} of ${whole(files.length)}…`, problems);
      try {
        const picture = await readPicture(file, games.game, signal);
        const state = stateOfPicture(picture);
        const doubt = picture.doubts[0]?.message ?? lackOfSecret(picture.rows);
        // Nothing is kept on a guess: the player settles it in Review, and saves it from there.
        if (doubt) {
          problems.push({ text: `${file.name}: ${doubt}`, link: reviewLink(state) });
          continue;
        }
        const result = await games.add(state.guesses);
        const problem = result.trouble ?? result.warnings[0]?.replace(/^line 1: /, "");
        if (problem) throw new Failure(422, problem);
        if (result.added.length) added.push(...result.added);
        else repeated += 1;
      } catch (error) {
        if (signal.aborted) break;
        problems.push({ text: `${file.name}: ${sentence(Failure.from(error).message)}` });
      }
    }
    const known = repeated ? ` Your history had ${counted(repeated, "game")} already.` : "";
    tellAdded(games, added, problems, known);
  });
}

/** @param {{marks: string | null}[]} rows */
const lackOfSecret = (rows) =>
  !isWin(rows.at(-1)?.marks ?? "") && "The board does not show the secret.";

export function addingOutcome() {
  if (!outcome) return null;
  const { status, problems, undo } = outcome;
  const more = problems.length - MOST_PROBLEMS;
  const items = problems
    .slice(0, MOST_PROBLEMS)
    .map(({ text, link }) => h("li", {}, text, " ", link && h("a", { href: link }, "Check it")));
  return banner(
    problems.length ? "trouble" : "note",
    () => {
      outcome = null;
    },
    h("p", {}, status, problems.length > 0 && " Left out:"),
    items.length > 0 &&
      h("ul.problems", {}, items, more > 0 && h("li", {}, `And ${whole(more)} more.`)),
    undo && button("Undo", undo, { "data-once": true }),
  );
}
