/** Word files and files of past answers. Each is checked before it changes anything. */

/** @import { Changes } from "../desk.js" */

import { stateOf } from "../address.js";
import { Failure, UNKNOWN_FILE, upload } from "../api.js";
import { hasRows } from "../desk.js";
import { h } from "../dom.js";
import { counted, sentence } from "../format.js";
import { fetchAhead, retry } from "../queries.js";
import { setup, standIn } from "../setup.js";
import { act, configure, desk, params } from "../state.js";
import { storeFile } from "../storage.js";
import { button } from "./controls.js";
import { readingControls } from "./reading.js";
import { banner, notice } from "./status.js";

/** The keys of the state that belong to a word file. */
export const FILE_KEYS = ["file", "name", "language", "encoding", "tiles", "key"];
const NO_FILE = Object.fromEntries(FILE_KEYS.map((key) => [key, null]));

/** The library's messages name the command line's options, and these have a control here. */
const OPTION = /--(encoding|length|language|tiles|key)\b/g;
/** @type {Record<string, string>} */
const CONTROLS = {
  encoding: "the Encoding menu with",
  language: "the Language menu",
  length: "the Letters menu",
  tiles: "the Tiles field",
  key: "the Key field",
};

/** @param {string} message */
const inPageTerms = (message) =>
  message
    .replace(/add (--tiles) (\S+)/, "type $2 into $1")
    .replace(OPTION, (_, name) => CONTROLS[name]);

/**
 * The last file that was refused. It is on show until its view's state changes.
 * @type {{file: File, options: Changes, message: string, state: object} | null}
 */
let refused = null;
/** The notes on a file that the player has closed. */
let closedNotes = "";

/**
 * Use a file under the first of several sets of settings that the engine accepts.
 * @param {File} file
 * @param {Changes} options What the player has said about how to read it.
 * @param {(id: string) => Changes[]} trials
 */
function adopt(file, options, trials) {
  refused = null;
  act(async (game, signal) => {
    try {
      const content = await file.arrayBuffer().catch(() => {
        throw new Failure(422, "it is a folder, or cannot be opened");
      });
      const id = await upload(content);
      // The file that a link was waiting for leaves the link's game as it is.
      const awaited = Object.values(setup(game)).includes(id);
      const changes = awaited ? {} : await firstAccepted(game, trials(id), signal);
      await storeFile(id, content);
      game.configure(changes);
      retry();
    } catch (error) {
      refused = { file, options, message: Failure.from(error).message, state: game.state };
    }
  });
}

/**
 * @param {import("../setup.js").Holder} game
 * @param {Changes[]} trials
 * @param {AbortSignal} signal
 * @returns {Promise<Changes>}
 */
async function firstAccepted({ view, state }, [changes, ...others], signal) {
  try {
    const game = setup({ view, state: stateOf({ ...state, ...changes }) });
    await fetchAhead("position", { game, top: 0 }, signal);
    return changes;
  } catch (error) {
    if (!others.length || Failure.from(error).status !== 422) throw error;
    return firstAccepted({ view, state }, others, signal);
  }
}

/**
 * @param {File} file
 * @param {Changes} [options]
 */
export function useWordFile(file, options = {}) {
  const state = params();
  const inPlay = state.length ?? (hasRows(state) ? standIn()?.length.toString() : null);
  adopt(file, options, (id) =>
    [...new Set([inPlay || null, null])].map((length) => {
      const own = { game: null, list: "file", file: id, name: file.name };
      return { ...NO_FILE, ...own, length, ...options };
    }),
  );
}

/** @param {File} file */
export const usePastFile = (file) => adopt(file, {}, (id) => [{ past: id, pastname: file.name }]);

/** Why a file was not used, with the controls that might make it readable. */
export function refusedFile() {
  if (refused?.state !== desk().state) return null;
  const { file, options, message } = refused;
  const again = (/** @type {Changes} */ changes) => useWordFile(file, { ...options, ...changes });
  const controls = Object.entries(readingControls(stateOf(options), again))
    .filter(([name]) => options[name] || message.includes(`--${name}`))
    .map(([, control]) => control);
  const close = () => {
    refused = null;
  };
  const text = `${file.name} was not used: ${inPageTerms(message)}`;
  return banner("trouble", close, h("p", {}, text), controls);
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
    : sentence(inPageTerms(failure.message));
  const forget = () =>
    configure(past ? { past: null, pastname: null } : { ...NO_FILE, list: null, length: null });
  return notice("trouble", h("p", {}, message), button("Use the bundled words", forget));
}

/** @param {string[]} warnings What the engine skipped or assumed while it read the file. */
export function fileNotes(warnings) {
  if (!warnings.length || closedNotes === String(warnings)) return null;
  const items = warnings.map((warning) => h("li", {}, sentence(inPageTerms(warning))));
  const close = () => {
    closedNotes = String(warnings);
  };
  const summary = h("summary", {}, `${counted(items.length, "note")} on the word list`);
  const list = h("ul", {}, items);
  return banner("note", close, items.length > 1 ? h("details", {}, summary, list) : list);
}
