/**
 * The transport of the static site: a Web Worker. It answers one request at a time, so the rest
 * wait here, lightest first. A heavy search gives way to a lighter request and then starts again.
 */

/** @import { Request } from "./request.js" */

import { build } from "./build.js";
import { Failure, UNREACHABLE } from "./failure.js";
import { keepOffline } from "./installed.js";
import { openingReply } from "./openings.js";
import { engine, setEngine } from "./state.js";

export { takeShared } from "./installed.js";

const STOPPED = 499;
const PAST_ANY_LIMIT = 2 ** 25; // Bytes. So much of a huge file is enough to have it refused.
const QUIET = 1000; // Milliseconds without a job.
const DOWNLOAD_SHARE = 0.9; // Of the progress bar. Starting Python is the rest.
/** @type {Record<string, string>} */
const TROUBLES = {
  absent: "these words are not on this device yet: go online and try again",
  browser: "this browser is too old to run the engine: it needs one from 2024 or later",
  download: "the engine could not be downloaded: check the connection and try again",
  fault: "the engine stopped unexpectedly: try again",
  memory: "this device ran out of memory: close other tabs or apps and try again",
  outdated: "the site has changed since this page opened: reload it",
};

/**
 * @typedef {object} Job
 * @property {Request & {content?: ArrayBuffer}} request
 * @property {number} lane
 * @property {(reply: unknown) => void} resolve
 * @property {(reason: unknown) => void} reject
 */

/** @type {Worker | undefined} */
let worker;
/** @type {Job[]} The unanswered jobs, in the order that they will run. */
let jobs = [];
/** @type {{job: Job, token: string} | undefined} Revoking the token stops the job. */
let running;
let quiet = 0;
let isKept = false;

/**
 * @param {Request} request
 * @returns {Promise<any>}
 */
export async function send(request) {
  const { route, signal } = request;
  const head = request.content?.slice(0, PAST_ANY_LIMIT);
  const content = head instanceof Blob ? await head.arrayBuffer() : head;
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    const job = { request: { ...request, content }, lane: build.lanes[route], resolve, reject };
    jobs = [...jobs, job].sort((one, other) => one.lane - other.lane);
    signal?.addEventListener("abort", () => finish(job).reject(signal.reason));
    // The engine still does such a job, which readies it for the next.
    openingReply(request).then((reply) => reply && resolve(reply));
    if (worker) advance();
    else start();
  });
}

/** Start the first job, once the worker is free. */
function advance() {
  const [job] = jobs;
  keepWhenQuiet();
  if (running) {
    if (running.job !== job) URL.revokeObjectURL(running.token);
  } else if (job && engine().state === "ready") {
    const { route, question, content } = job.request;
    const token = URL.createObjectURL(new Blob(["."]));
    running = { job, token };
    worker?.postMessage({ route, question: JSON.stringify(question ?? {}), content, token });
  }
}

/** Storing the site takes the network and the CPU, so it waits until no player does. */
function keepWhenQuiet() {
  clearTimeout(quiet);
  if (isKept || jobs.length > 0 || engine().state !== "ready") return;
  quiet = setTimeout(() => {
    isKept = true;
    keepOffline();
  }, QUIET);
}

/** @param {Job} job */
function finish(job) {
  jobs = jobs.filter((other) => other !== job);
  // Others may be aborted in the same breath, and should not start.
  queueMicrotask(advance);
  return job;
}

/** @param {{status?: number, text: string, trouble?: string}} answer */
function conclude({ status = UNREACHABLE, text, trouble }) {
  if (!running) return;
  const { job, token } = running;
  running = undefined;
  URL.revokeObjectURL(token);
  if (status === STOPPED) advance();
  else if (status === 200) finish(job).resolve(JSON.parse(text));
  else finish(job).reject(new Failure(status, trouble ? TROUBLES[trouble] : text));
}

/** @param {number} downloaded From 0 to 1. */
function showLoading(downloaded) {
  const message = downloaded < 1 ? "Loading the engine" : "Starting the engine";
  // Each change redraws the page, so there are few.
  const progress = Math.floor(10 * DOWNLOAD_SHARE * downloaded) / 10;
  const shown = engine();
  if (progress !== shown.progress || message !== shown.message) {
    setEngine({ state: "loading", progress, message });
  }
}

/** @param {MessageEvent} event */
function hear({ data }) {
  if (data.failed === "snapshot") startAfresh();
  else if (data.failed) fail(data.failed);
  else if (data.loaded) showLoading(data.loaded);
  else if (data.share) running?.job.request.onProgress?.(data.share);
  else if (!data.ready) conclude(data);
  else {
    setEngine({ state: "ready", progress: 1, message: "" });
    advance();
  }
}

/** Drop the worker, and with it its memory. The next request starts another. */
function fail(/** @type {string} */ cause) {
  worker?.terminate();
  worker = running = undefined;
  setEngine({ state: "failed", progress: 0, message: TROUBLES[cause] });
  for (const job of jobs.splice(0)) job.reject(new Failure(UNREACHABLE, TROUBLES[cause]));
}

/** A fault after a snapshot was restored may be the snapshot's, so the jobs get another try. */
function startAfresh() {
  worker?.terminate();
  running = undefined;
  start(true);
}

function start(afresh = false) {
  if (!isRecentBrowser()) return fail("browser");
  showLoading(0);
  worker = new Worker(new URL("../../site/worker.js", import.meta.url), { type: "module" });
  worker.onmessage = hear;
  worker.onerror = () => fail(engine().state === "loading" ? "download" : "fault");
  worker.postMessage({ build, afresh });
}

function isRecentBrowser() {
  // The smallest module with a vector instruction.
  const vectors = atob("AGFzbQEAAAABBQFgAAF7AwIBAAoKAQgAQQD9D/1iCw==");
  return (
    CSS.supports("selector(&)") &&
    ["Worker", "DecompressionStream"].every((name) => name in globalThis) &&
    globalThis.WebAssembly?.validate(Uint8Array.from(vectors, (byte) => byte.charCodeAt(0)))
  );
}

start();
