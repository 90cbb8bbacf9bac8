/** Asking the engine, which runs in the server or, on the static site, in this browser. */

/** @import { Picture, Question, Replies, Setup } from "./types.js" */
/** @import { Request } from "./engine/request.js" */

import { Failure, UNKNOWN_FILE } from "./engine/failure.js";
import { pixelsOf } from "./engine/pixels.js";
import { send } from "./engine/transport.js";
import { storedFile, storeFile } from "./storage.js";

export { Failure, UNKNOWN_FILE, UNREACHABLE } from "./engine/failure.js";
export { engine, onEngine } from "./engine/state.js";
export { takeShared } from "./engine/transport.js";

export const FILE_ID = /^[0-9a-f]{32}$/;

/**
 * @param {Blob | ArrayBuffer} file A Blob is also kept in this browser.
 * @returns {Promise<string>} The id that stands for the file.
 */
export async function upload(file) {
  const { id } = await dispatch({ route: "lists", content: file });
  if (file instanceof Blob) await storeFile(id, await file.arrayBuffer());
  return id;
}

/**
 * @template {keyof Replies} Route
 * @param {Route} route
 * @param {Question} question
 * @param {AbortSignal} [signal] Aborting it stops the search.
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<Replies[Route]>}
 */
export const post = (route, question, signal, onProgress) =>
  withFiles({ route, question, signal, onProgress });

/**
 * Read the board in a screenshot.
 * @param {Blob} file
 * @param {Setup} game
 * @param {AbortSignal} [signal]
 * @returns {Promise<Picture>}
 */
export async function readPicture(file, game, signal) {
  const { width, height, data } = await pixelsOf(file);
  const question = { game, width, height };
  return withFiles({ route: "picture", question, content: data.buffer, signal });
}

/**
 * Rank the players in a group chat's export. The reply has no chat if the file is none.
 * @param {ArrayBuffer} content
 * @param {Setup} game
 * @returns {Promise<Replies["chat"]>}
 */
export const readChat = (content, game) =>
  withFiles({ route: "chat", question: { game }, content: content.slice(0) });

/**
 * An engine that has restarted has forgotten the word files, so send it this browser's copies.
 * @param {Request & {question: Question}} request
 */
async function withFiles(request) {
  try {
    return await dispatch(request);
  } catch (error) {
    if (!(error instanceof Failure) || error.status !== UNKNOWN_FILE) throw error;
    const ids = Object.values(request.question.game).filter((value) => FILE_ID.test(value));
    const kept = (await Promise.all(ids.map(storedFile))).filter((file) => file !== undefined);
    if (kept.length === 0) throw error;
    await Promise.all(kept.map(upload));
    return dispatch(request);
  }
}

/** @param {Request} request */
async function dispatch(request) {
  // Tests delay and fail requests here, since the browser's tools cannot see a worker's.
  await /** @type {any} */ (globalThis).tilewiseWire?.(request.route, request.question);
  request.signal?.throwIfAborted();
  return send(request);
}
