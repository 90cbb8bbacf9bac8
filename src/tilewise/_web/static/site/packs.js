/**
 * Downloading packs, which scripts/sitebuild/packs.py writes. A pack is gzipped, so it is small
 * whatever the server does. Inside are a line of JSON with each file's size, and then the files.
 */

/** @import { Build, Pack } from "../js/engine/request.js" */

import { discard, readInto } from "./buffers.js";

const PATIENCE = 30_000; // Milliseconds without a byte.

export class DownloadError extends Error {
  /** @param {boolean} outdated Whether the host has replaced this version of the site. */
  constructor(outdated) {
    super("the download failed");
    this.outdated = outdated;
  }
}

/**
 * Storage may be missing, forbidden or full. The site then works, but only online.
 * @param {Build} build
 */
export const store = (build) =>
  globalThis.caches?.open(`tilewise ${build.root}`).catch(() => undefined);

/**
 * Return a pack's files by name. The pack is kept where the service worker will find it.
 * @param {Pack} pack
 * @param {Build} build
 * @param {(bytes: number) => void} [count] Told of each part that arrives.
 */
export async function download(pack, build, count) {
  const address = new URL(pack.path, build.root).href;
  const cache = await store(build);
  const kept = await cache?.match(address).catch(() => undefined);
  try {
    const packed = kept
      ? [new Uint8Array(await kept.arrayBuffer())]
      : await receive(address, count);
    if (kept) count?.(pack.size);
    const files = await unpack(packed, pack.unpacked);
    if (!kept) cache?.put(address, new Response(new Blob(packed))).catch(() => undefined);
    discard(packed);
    return files;
  } catch (error) {
    if (error instanceof DownloadError || error instanceof RangeError) throw error;
    await cache?.delete(address);
    throw new DownloadError(false);
  }
}

/**
 * @param {string} address
 * @param {(bytes: number) => void} [count]
 */
async function receive(address, count) {
  const stall = new AbortController();
  const wait = () => setTimeout(() => stall.abort(), PATIENCE);
  let timer = wait();
  try {
    const response = await fetch(address, { signal: stall.signal });
    if (!response.ok || !response.body) throw new DownloadError(response.status === 404);
    const reader = response.body.getReader();
    const parts = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      count?.(part.value.length);
      clearTimeout(timer);
      timer = wait();
    }
    return parts;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {Uint8Array<ArrayBuffer>[]} packed
 * @param {number} length Knowing it spares the copies of a growing buffer.
 */
async function unpack(packed, length) {
  const parts = new ReadableStream({
    start(queue) {
      for (const part of packed) queue.enqueue(part);
      queue.close();
    },
  });
  const bytes = new Uint8Array(length);
  await readInto(parts.pipeThrough(new DecompressionStream("gzip")), [bytes]);
  let start = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.slice(0, start)));
  /** @type {Map<string, Uint8Array<ArrayBuffer>>} */
  const files = new Map();
  for (const [name, size] of Object.entries(sizes)) {
    files.set(name, bytes.subarray(start, start + size));
    start += size;
  }
  return files;
}
