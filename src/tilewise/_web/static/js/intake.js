/** What is pasted, dropped, picked or shared goes to the view on show. */

import { takeShared } from "./api.js";
import { h } from "./dom.js";
import { focusEntry } from "./focus.js";
import { offerWordFile } from "./parts/wordfile.js";
import { redraw } from "./redraw.js";
import { currentView, desk } from "./state.js";

/**
 * @typedef {object} Receiver
 * @property {(files: File[]) => void} [pictures]
 * @property {(text: string) => void} [text]
 * @property {(file: File) => void} [file] Without it, any other file is taken for a word file.
 */

/** @type {Map<string, Receiver>} */
const receivers = new Map();
let dragging = false;

/**
 * @param {string} view
 * @param {Receiver} receiver
 */
export function receive(view, receiver) {
  receivers.set(view, receiver);
}

const receiver = () => receivers.get(currentView()) ?? {};

/** @param {File} file */
const isPicture = ({ type, name }) => type.startsWith("image/") || /\.hei[cf]$/i.test(name);

/** @param {File[]} files */
export function takePictures(files) {
  const { pictures } = receiver();
  if (pictures) pictures(files);
  else desk().announce("Screenshots are read in Assist, Review and History.");
}

/** @param {File[]} files */
function takeFiles(files) {
  if (files.some(isPicture)) takePictures(files.filter(isPicture));
  else if (files.length) (receiver().file ?? offerWordFile)(files[0]);
}

/**
 * For a Paste button.
 * @returns {Promise<boolean>} Whether the browser let the page read the clipboard.
 */
export async function takeClipboard() {
  try {
    const [item] = await navigator.clipboard.read();
    const picture = item.types.find((type) => type.startsWith("image/"));
    const content = await item.getType(picture ?? "text/plain");
    if (picture) takePictures([new File([content], "The picture", { type: picture })]);
    else receiver().text?.(await content.text());
    return true;
  } catch {
    return false;
  }
}

/** @param {ClipboardEvent} event */
function onPaste(event) {
  const pictures = [...(event.clipboardData?.files ?? [])].filter(isPicture);
  const { text } = receiver();
  const field = "input:not([data-intake], [type=file]), textarea";
  if (!pictures.length && event.target instanceof Element && event.target.closest(field)) return;
  if (!pictures.length && !text) return focusEntry();
  event.preventDefault();
  if (pictures.length) takePictures(pictures);
  else text?.(event.clipboardData?.getData("text") ?? "");
}

/** @param {DragEvent} event */
function onDrag(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if (event.type === "drop") takeFiles([...event.dataTransfer.files]);
  const over = event.type === "dragover" || event.relatedTarget !== null;
  if (over !== dragging) redraw();
  dragging = over;
}

export async function startIntake() {
  addEventListener("paste", onPaste);
  addEventListener("dragover", onDrag);
  addEventListener("dragleave", onDrag);
  addEventListener("drop", onDrag);
  const shared = await takeShared();
  if (shared) receiveShare(shared);
}

/** @param {import("./engine/request.js").Shared} shared */
export function receiveShare({ files, text }) {
  if (files.length) takeFiles(files);
  else if (text.trim()) receiver().text?.(text);
  // Some versions of Chrome strip the pictures from a share.
  else desk().announce("The share arrived empty. Choose Screenshot to pick the picture.");
}

export const dropZone = () =>
  dragging &&
  h("div.drop-zone", {}, receiver().pictures ? "Drop a screenshot or a file" : "Drop a word file");
