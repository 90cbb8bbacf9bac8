/** Word files and files of past answers. Each is checked before it changes anything. */

/** @import { Changes } from "../desk.js" */

import { stateOf } from "../address.js";
import { Failure, UNKNOWN_FILE, upload } from "../api.js";
import { hasRows } from "../desk.js";
import { h } from "../dom.js";
import { counted, sentence, some } from "../format.js";
import { fetchAhead, retry } from "../queries.js";
import { setup, standIn } from "../setup.js";
import { act, configure, desk, params } from "../state.js";
import { storeFile } from "../storage.js";
import { inPlayersWords } from "../wording.js";
import { button } from "./controls.js";
import { readingControls } from "./reading.js";
import { banner, closable, notice } from "./status.js";

/** The keys of the state that belong to a word file. */
export const FILE_KEYS = ["file", "name", "language", "encoding", "tiles", "key"];
const SAMPLE = 3;
export const NO_FILE = Object.fromEntries(FILE_KEYS.map((key) => [key, null]));

/**
 * What was last said of a file, which is on show until its view's state changes.
 * @type {{state: object, content: import("../dom.js").Children[], tone: "note" | "trouble"} | null}
 */
let question = null;

function close() {
  question = null;
}

export const fileQuestion = () =>
  question?.state === desk().state && banner(question.tone, close, ...question.content);

/**
 * Use a file under the first of several sets of settings that the engine accepts.
 * @param {File} file
 * @param {(id: string) => Changes[]} trials
 * @param {{options?: Changes, asks?: boolean}} [how] `options` are what the player has said about
 *   reading it. With `asks`, nothing changes until the player agrees.
 */
function adopt(file, trials, { options = {}, asks = false } = {}) {
  close();
  act(async (game, signal) => {
    try {
      const content = await file.arrayBuffer().catch(() => {
        throw new Failure(422, "it is a folder, or cannot be opened");
      });
      const id = await upload(content);
      // The file that a link was waiting for leaves the link's game as it is.
      const awaited = Object.values(setup(game)).includes(id);
      const trial = awaited ? null : await firstAccepted(game, trials(id), signal);
      if (asks && trial) {
        const { remaining, candidates } = trial.board;
        const words = some(
          candidates.map(({ word }) => word),
          remaining,
          SAMPLE,
        );
        const text = h("p", {}, `Use ${file.name} as the word list? It gives ${words}.`);
        const agree = button("Use it", () => adopt(file, trials));
        question = { state: game.state, tone: "note", content: [text, agree] };
        return;
      }
      await storeFile(id, content);
      game.configure(trial?.changes ?? {});
      retry();
    } catch (error) {
      const content = refusal(file, options, Failure.from(error).message);
      question = { state: game.state, tone: "trouble", content };
    }
  });
}

/**
 * @param {import("../setup.js").Holder} game
 * @param {Changes[]} trials
 * @param {AbortSignal} signal
 * @returns {Promise<{changes: Changes, board: import("../types.js").Board}>}
 */
async function firstAccepted({ view, state }, [changes, ...others], signal) {
  try {
    const game = setup({ view, state: stateOf({ ...state, ...changes }) });
    const { boards } = await fetchAhead("position", { game, top: SAMPLE }, signal);
    return { changes, board: boards[0] };
  } catch (error) {
    if (!others.length || Failure.from(error).status !== 422) throw error;
    return firstAccepted({ view, state }, others, signal);
  }
}

/**
 * @param {File} file
 * @param {Changes} [options]
 */
export function useWordFile(file, options = {}, asks = false) {
  const state = params();
  const inPlay = state.length ?? (hasRows(state) ? standIn()?.length.toString() : null);
  const trials = (/** @type {string} */ id) =>
    [...new Set([inPlay || null, null])].map((length) => {
      const own = { game: null, list: "file", file: id, name: file.name };
      return { ...NO_FILE, ...own, length, ...options };
    });
  adopt(file, trials, { options, asks });
}

/**
 * A file that was dropped or shared may not have been meant as a word list.
 * @param {File} file
 */
export const offerWordFile = (file) => useWordFile(file, {}, true);

/** @param {File} file */
export const usePastFile = (file) => adopt(file, (id) => [{ past: id, pastname: file.name }]);

/**
 * Why a file was not used, with the controls that might make it readable.
 * @param {File} file
 * @param {Changes} options
 * @param {string} message
 */
function refusal(file, options, message) {
  const again = (/** @type {Changes} */ changes) => useWordFile(file, { ...options, ...changes });
  const controls = Object.entries(readingControls(stateOf(options), again))
    .filter(([name]) => options[name] || message.includes(`--${name}`))
    .map(([, control]) => control);
  return [h("p", {}, `${file.name} was not used: ${inPlayersWords(message)}`), controls];
}

/** @param {Failure | undefined} failure Why the lists could not be read, if they could not. */
export function missingFile(failure) {
  const { file, name = "a word file", pastname = "a file of past answers" } = params();
  const past = Boolean(setup().past);
  const isMissing = failure?.status === UNKNOWN_FILE;
  if (!failure || failure.status < UNKNOWN_FILE || !(isMissing || (file && !past))) return null;
  const names = [past && pastname, file && name].filter(Boolean).join(" and ");
  const message = isMissing
    ? `This link uses ${names}, which this browser lacks. Drop the file here to carry on.`
    : sentence(failure.message);
  const forget = () =>
    configure(past ? { past: null, pastname: null } : { ...NO_FILE, list: null, length: null });
  return notice("trouble", h("p", {}, message), button("Use the bundled words", forget));
}

/** @param {string[]} warnings What the engine skipped or assumed while it read the file. */
export function fileNotes(warnings) {
  const items = warnings.map((warning) => h("li", {}, sentence(warning)));
  const summary = h("summary", {}, `${counted(items.length, "note")} on the word list`);
  const list = h("ul", {}, items);
  const content = items.length > 1 ? h("details", {}, summary, list) : list;
  return items.length > 0 && closable(warnings, "note", content);
}
