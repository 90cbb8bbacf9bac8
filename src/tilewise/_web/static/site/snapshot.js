/** Keeping a started Python on this device, so that a later visit need not start it again. */

/** @import { Build } from "../js/engine/request.js" */
/** @import { Python } from "./python.js" */

import { readInto } from "./buffers.js";
import { store } from "./packs.js";

/**
 * The service worker removes it together with the engine, whose address begins the same.
 * @param {Build} build
 */
const addressOf = ({ root, engine, python }) => `${root}${engine.path}/${python.path}/snapshot`;

/**
 * The browser's own digests would copy the memory first.
 * @param {Uint8Array[]} memory
 */
function checksum(memory) {
  let sum = 0;
  for (const { buffer, byteOffset, length } of memory) {
    const words = new Int32Array(buffer, byteOffset, length >> 2);
    for (let at = 0; at < words.length; at++) sum = (Math.imul(sum, 16777619) + words[at]) | 0;
  }
  return `${sum}`;
}

/**
 * If storage is full or forbidden, the next visit is only slower.
 * @param {Build} build
 * @param {Python} python Its memory is copied before this returns.
 */
export async function keepSnapshot(build, python) {
  try {
    const { size, functions } = python;
    const memory = python.memory(size);
    const headers = { size: `${size}`, functions: `${functions}`, checksum: checksum(memory) };
    const copy = new Response(new Blob(memory), { headers });
    await (await store(build))?.put(addressOf(build), copy);
  } catch {}
}

/**
 * Return the snapshot, if there is one. It is read straight into Python's memory, so only
 * `restore` finds out whether it is whole.
 * @param {Build} build
 */
export async function recallSnapshot(build) {
  const kept = await (await store(build))?.match(addressOf(build)).catch(() => undefined);
  const size = Number(kept?.headers.get("size"));
  if (!kept?.body || !size) return undefined;
  const { body, headers } = kept;
  const restore = async (/** @type {Python} */ python) => {
    if (headers.get("functions") !== `${python.functions}`)
      throw new Error("the browser has changed");
    const memory = python.memory(size);
    await readInto(body, memory);
    if (headers.get("checksum") !== checksum(memory)) throw new Error("the snapshot is damaged");
  };
  return { size, restore };
}
