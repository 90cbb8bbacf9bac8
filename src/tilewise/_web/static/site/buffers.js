/**
 * Reading streams without leaving garbage. A thread that runs mostly WebAssembly seldom collects
 * it, so every buffer that was ever read would count towards the tab's peak memory.
 */

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/**
 * Free a buffer that only JavaScript and WebAssembly have seen.
 * @param {Bytes} bytes
 */
export const release = (bytes) => void bytes.buffer.transfer?.(0);

/**
 * Free buffers that the browser made or was handed. It lets go of those only if they are sent away.
 * @param {Bytes[]} parts
 */
export function discard(parts) {
  const { port1: nowhere, port2 } = new MessageChannel();
  port2.close();
  for (const { buffer, length } of parts) {
    if (length === buffer.byteLength) nowhere.postMessage(null, [buffer]);
  }
  nowhere.close();
}

/**
 * Fill the targets, one after another, from a stream that is exactly as long as they are.
 * @param {ReadableStream<Bytes>} stream
 * @param {Bytes[]} targets
 */
export async function readInto(stream, [target, ...later]) {
  const reader = stream.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    for (let rest = part.value; rest.length; ) {
      if (!target.length) target = later.shift() ?? fail();
      const piece = rest.subarray(0, target.length);
      target.set(piece);
      [target, rest] = [target.subarray(piece.length), rest.subarray(piece.length)];
    }
    discard([part.value]);
  }
  if (target.length || later.length) fail();
}

/** @returns {never} */
function fail() {
  throw new Error("the stream has another length");
}
