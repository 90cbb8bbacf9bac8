/** Choosing or dropping a word file. */

import { configure, onTravel, params } from "../address.js";
import { Failure, UNKNOWN_FILE, upload } from "../api.js";
import { h } from "../dom.js";
import { sentence } from "../format.js";
import { retry } from "../queries.js";
import { redraw } from "../redraw.js";
import { button, icon } from "./controls.js";
import { notice } from "./status.js";

export const NO_FILE = { file: null, name: null, language: null, encoding: null };

/** The library's messages name the command line's options, and these have a menu here. */
const OPTION = /--(encoding|length)/g;
/** @type {Record<string, string>} */
const MENUS = { encoding: "the Encoding menu with", length: "the Letters menu" };

let dragging = false;
let refused = "";

onTravel(() => {
  refused = "";
});

/**
 * Sending what cannot be read would look like a lost server.
 * @param {File} file
 */
async function requireReadable(file) {
  try {
    await file.slice(0, 1).arrayBuffer();
  } catch {
    throw new Failure(422, "it is a folder, or cannot be opened");
  }
}

/** @param {File | undefined} file */
async function use(file) {
  if (!file) return;
  refused = "";
  try {
    await requireReadable(file);
    const id = await upload(file);
    // The file that a link was waiting for leaves the link's game as it is.
    if (id !== params().file) {
      configure({ ...NO_FILE, list: "file", file: id, name: file.name, length: null });
    }
  } catch (error) {
    refused = `${file.name} was not read: ${Failure.from(error).message}`;
  }
  retry();
}

export function filePicker() {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    use(target.files?.[0]);
    target.value = "";
  };
  const input = h("input.unseen", { type: "file", onchange });
  return h("label.button.quiet", {}, icon("file"), "Word file", input);
}

export function acceptDrops() {
  const watch = (/** @type {DragEvent} */ event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") use(event.dataTransfer.files[0]);
    const over = event.type === "dragover" || event.relatedTarget !== null;
    if (over !== dragging) redraw();
    dragging = over;
  };
  addEventListener("dragover", watch);
  addEventListener("dragleave", watch);
  addEventListener("drop", watch);
}

export const dropZone = () =>
  dragging && h("div.drop-zone", {}, "Drop a word file, one word a line");

/** @param {Failure | undefined} failure Why the lists could not be read, if they could not. */
export function fileTrouble(failure) {
  if (refused) {
    const dismiss = () => {
      refused = "";
      redraw();
    };
    return notice("trouble", h("p", {}, refused), button("Dismiss", dismiss));
  }
  const { file, name = "a word file" } = params();
  if (!file || !failure || failure.status < UNKNOWN_FILE) return null;
  const message =
    failure.status === UNKNOWN_FILE
      ? `This link uses ${name}, which is not in this browser. Drop the file here to carry on.`
      : sentence(failure.message).replace(OPTION, (_, name) => MENUS[name]);
  const forget = () => configure({ ...NO_FILE, list: null, length: null });
  return notice("trouble", h("p", {}, message), button("Use the bundled words", forget));
}
