/** Keeping a started Python on this device, so that a later visit need not start it again. */

/** @import { Build } from "../js/engine/request.js" */
/** @import { Snapshot } from "./python.js" */

import { store } from "./packs.js";

/**
 * The service worker removes it together with the engine, whose address begins the same.
 * @param {Build} build
 */
const addressOf = ({ root, engine, python }) => `${root}${engine.path}/${python.path}/snapshot`;

/**
 * The browser's own digests would copy the memory first.
 * @param {Uint8Array} memory
 */
function checksum({ buffer, length }) {
  const words = new Int32Array(buffer, 0, length >> 2);
  let sum = 0;
  for (let at = 0; at < words.length; at++) sum = (Math.imul(sum, 16777619) + words[at]) | 0;
  return `${length} ${sum}`;
}

/**
 * If storage is full or forbidden, the next visit is only slower.
 * @param {Build} build
 * @param {Snapshot} snapshot It is copied before this returns.
 */
export async function keepSnapshot(build, { memory, functions }) {
  try {
    const headers = { functions: `${functions}`, checksum: checksum(memory) };
    const copy = new Response(new Blob([memory]), { headers });
    await (await store(build))?.put(addressOf(build), copy);
  } catch {}
}

/**
 * Return the snapshot, if there is one and it is whole.
 * @param {Build} build
 * @returns {Promise<Snapshot | undefined>}
 */
export async function recallSnapshot(build) {
  try {
    const kept = await (await store(build))?.match(addressOf(build));
    if (!kept) return undefined;
    const memory = new Uint8Array(await kept.arrayBuffer());
    const isWhole = kept.headers.get("checksum") === checksum(memory);
    return isWhole ? { memory, functions: Number(kept.headers.get("functions")) } : undefined;
  } catch {
    return undefined;
  }
}
