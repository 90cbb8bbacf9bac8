/** The transport of `tilewise web`: HTTP. */

/** @import { Request, Shared } from "./request.js" */

import { Failure, REFUSED, UNREACHABLE } from "./failure.js";

const STREAM = "application/x-ndjson";
const LOST = "the server does not answer: is tilewise web still running?";

/**
 * @param {Request} request
 * @returns {Promise<any>}
 */
export async function send(request) {
  try {
    return await exchange(request);
  } catch (error) {
    request.signal?.throwIfAborted();
    throw error instanceof Failure ? error : new Failure(UNREACHABLE, LOST);
  }
}

/**
 * Only the static site can be installed, and so be shared to.
 * @returns {Promise<Shared | null>}
 */
export const takeShared = async () => null;

/** @param {Request} request */
async function exchange({ route, question, content, signal, onProgress }) {
  const json = JSON.stringify(question);
  const query = content && json ? `?${new URLSearchParams({ question: json })}` : "";
  const headers = {
    "content-type": content ? "application/octet-stream" : "application/json",
    accept: `application/json, ${STREAM}`,
  };
  const body = content ?? json;
  const response = await fetch(`api/${route}${query}`, { method: "POST", headers, body, signal });
  if (!response.ok) {
    const problem = await response.json().catch(() => ({ detail: response.statusText }));
    throw new Failure(response.status, problem.detail);
  }
  if (response.headers.get("content-type") !== STREAM) return response.json();
  for await (const line of lines(response)) {
    const { reply, detail, done, total } = JSON.parse(line);
    if (reply) return reply;
    if (detail) throw new Failure(REFUSED, detail);
    if (total) onProgress?.(done / total);
  }
  throw new Failure(UNREACHABLE, LOST);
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
