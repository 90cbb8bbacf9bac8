/** Talking to the server. */

/** @import { Question, Replies } from "./types.js" */

import { storedFile, storeFile } from "./storage.js";

const STREAM = "application/x-ndjson";
export const UNREACHABLE = 0;
export const UNKNOWN_FILE = 404;

export class Failure extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }

  /** @param {unknown} error */
  static from(error) {
    return error instanceof Failure
      ? error
      : new Failure(UNREACHABLE, "the server does not answer: is tilewise web still running?");
  }
}

/**
 * @param {string} route
 * @param {RequestInit} init
 */
async function send(route, init) {
  const response = await fetch(`/api/${route}`, { method: "POST", ...init });
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({ detail: response.statusText }));
  throw new Failure(response.status, problem.detail);
}

/**
 * @param {Blob | ArrayBuffer} file
 * @returns {Promise<string>} The id that stands for the file.
 */
export async function upload(file) {
  const { id } = await (await send("lists", { body: file })).json();
  if (file instanceof Blob) await storeFile(id, await file.arrayBuffer());
  return id;
}

/**
 * @template {keyof Replies} Route
 * @param {Route} route
 * @param {Question} question
 * @param {AbortSignal} [signal]
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<Replies[Route]>}
 */
export async function post(route, question, signal, onProgress) {
  const headers = { "content-type": "application/json", accept: `application/json, ${STREAM}` };
  const attempt = () => send(route, { headers, body: JSON.stringify(question), signal });
  const response = await attempt().catch(async (error) => {
    const { words, answers, exclude } = question.game;
    const id = error.status === UNKNOWN_FILE && (words ?? answers ?? exclude);
    const content = id && (await storedFile(id));
    if (!content) throw error;
    await upload(content);
    return attempt();
  });
  if (response.headers.get("content-type") !== STREAM) return response.json();
  for await (const line of lines(response)) {
    const { reply, detail, done, total } = JSON.parse(line);
    if (reply) return reply;
    if (detail) throw new Failure(422, detail);
    if (total) onProgress?.(done / total);
  }
  throw Failure.from(null);
}

/** @param {Response} response */
async function* lines(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    const finished = (unfinished + chunk.value).split("\n");
    unfinished = finished.pop() ?? "";
    yield* finished;
  }
}
