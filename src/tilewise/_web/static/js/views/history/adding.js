/** Adding games from screenshots, files and text, and what is to be said about it. */

/** @import { Picture } from "../../api.js" */
/** @import { Games } from "./shelf.js" */

import { Failure, readPicture } from "../../api.js";
import { h } from "../../dom.js";
import { counted, sentence, whole } from "../../format.js";
import { banner } from "../../parts/status.js";
import { redraw } from "../../redraw.js";
import { act } from "../../state.js";
import { stateOfPicture } from "../review/entering.js";
import { reviewLink } from "./links.js";
import { shelf } from "./shelf.js";

const MAX_FILE_BYTES = 400_000;
const MOST_PROBLEMS = 50;

/** @typedef {{text: string, link?: string}} Problem With a link, Review can settle it. */

/** @type {{status: string, problems: Problem[]} | null} */
let outcome = null;

/**
 * @param {string} status
 * @param {Problem[]} problems
 */
function tell(status, problems = []) {
  outcome = { status, problems };
  redraw();
}

/** @param {number} added */
const addedGames = (added) =>
  added ? `Added ${counted(added, "game")}.` : "No new game was added.";

/** @param {string} text */
export function addText(text) {
  const games = shelf();
  act(() => addTo(games, text));
}

/** @param {File} file */
export function addFile(file) {
  const games = shelf();
  act(async () => {
    if (file.size <= MAX_FILE_BYTES) return addTo(games, decoded(await file.arrayBuffer()));
    const limit = `${whole(MAX_FILE_BYTES / 1000)} kB`;
    tell(addedGames(0), [{ text: `${file.name} is larger than the page's limit of ${limit}.` }]);
  });
}

/**
 * @param {Games} games
 * @param {string} text
 */
async function addTo(games, text) {
  const { added, warnings, trouble } = await games.add(text);
  const problems = trouble ? [trouble] : warnings.map(sentence);
  tell(
    addedGames(added),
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
    let [added, repeated] = [0, 0];
    for (const [index, file] of files.entries()) {
      tell(`Reading screenshot ${whole(index + 1)} of ${whole(files.length)}…`, problems);
      try {
        const picture = await readPicture(file, games.game, signal);
        const state = stateOfPicture(picture);
        const doubt = doubtAbout(picture);
        if (doubt) {
          problems.push({ text: `${file.name}: ${doubt}`, link: reviewLink(state) });
          continue;
        }
        const result = await games.add(state.guesses);
        const problem = result.trouble ?? result.warnings[0]?.replace(/^line 1: /, "");
        if (problem) throw new Failure(422, problem);
        if (result.added) added += 1;
        else repeated += 1;
      } catch (error) {
        if (signal.aborted) break;
        problems.push({ text: `${file.name}: ${sentence(Failure.from(error).message)}` });
      }
    }
    const known = repeated ? ` Your history had ${counted(repeated, "game")} already.` : "";
    tell(addedGames(added) + known, problems);
  });
}

/**
 * Nothing is kept on a guess: the player settles it in Review, and saves it from there.
 * @param {Picture} picture
 */
function doubtAbout({ rows, doubts }) {
  if (doubts.length) return doubts[0].message;
  return /[.y]/.test(rows.at(-1)?.marks ?? "") && "The board does not show the secret.";
}

export function addingOutcome() {
  if (!outcome) return null;
  const { status, problems } = outcome;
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
    h("ul.problems", {}, items, more > 0 && h("li", {}, `And ${whole(more)} more.`)),
  );
}
