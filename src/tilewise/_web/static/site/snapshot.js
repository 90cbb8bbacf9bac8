/** Keeping a started Python on this device, so that a later visit need not start it again. */

/** @import { Build } from "../js/engine/request.js" */
/** @import { Snapshot } from "./python.js" */

import { store } from "./packs.js";

/**
 * The service worker removes it together with the engine, whose address begins the same.
 * @param {Build} build
 */
const addressOf = ({ root, engine, python }) => `${root}${engine.path}/${python.path}/snapshot`;

/** @param {BufferSource} bytes */
const digest = async (bytes) =>
  new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join();

/**
 * If storage is full or forbidden, the next visit is only slower.
 * @param {Build} build
 * @param {Snapshot} snapshot
 */
export async function keepSnapshot(build, { memory, functions }) {
  try {
    const cache = await store(build);
    const headers = { functions: `${functions}`, digest: await digest(memory) };
    await cache?.put(addressOf(build), new Response(memory, { headers }));
  } catch {}
}

/**
 * Return the snapshot, if there is one and it is whole.
 * @param {Build} build
 */
export async function recallSnapshot(build) {
  try {
    const kept = await (await store(build))?.match(addressOf(build));
    const memory = await kept?.arrayBuffer();
    if (kept && memory && kept.headers.get("digest") === (await digest(memory))) {
      return { memory: new Uint8Array(memory), functions: Number(kept.headers.get("functions")) };
    }
  } catch {}
  return undefined;
}
