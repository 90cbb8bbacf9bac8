/** The engine's thread. It starts Python, and then answers the page's requests one at a time. */

/** @import { Build } from "../js/engine/request.js" */
/** @import { Files } from "./python.js" */

import { release } from "./buffers.js";
import { DownloadError, download } from "./packs.js";
import { LIBRARY, Python } from "./python.js";
import { isRevoked } from "./revoked.js";
import { keepSnapshot, recallSnapshot } from "./snapshot.js";

const ABSENT_FILE = 424;
const OUT_OF_MEMORY = 507;
// What it loads stays for good, so looking for garbage there would be a waste.
const PREPARE = `import gc; gc.disable()
from tilewise._web.worker import prepare, serve
prepare(); gc.freeze(); gc.enable()`;

/** @type {Build} */
let build;
/** @type {Python} */
let python;
/** Whether Python was restored from a snapshot. */
let restored = false;
/** The running request's: see revoked.js. */
let token = "";

/** @param {Files} files Those of Python itself. They cannot be read afterwards. */
async function compile(files) {
  const wasm = files.get("pyodide.asm.wasm") ?? new Uint8Array();
  const script = new Blob([files.get("pyodide.asm.js")?.slice() ?? ""], {
    type: "text/javascript",
  });
  const address = URL.createObjectURL(script);
  const [interpreter] = await Promise.all([WebAssembly.compile(wasm), import(address)]);
  URL.revokeObjectURL(address);
  release(wasm);
  return interpreter;
}

/** @param {{build: Build, afresh: boolean}} order */
async function start(order) {
  build = order.build;
  const total = build.python.size + build.engine.size;
  let received = 0;
  const count = (/** @type {number} */ bytes) => {
    received += bytes;
    postMessage({ loaded: received / total });
  };
  const [interpreter, files, daily, saved] = await Promise.all([
    download(build.python, build, count).then(compile),
    download(build.engine, build, count),
    download(build.daily, build),
    order.afresh ? undefined : recallSnapshot(build),
  ]);
  restored = Boolean(saved);
  const create = /** @type {any} */ (globalThis)._createPyodideModule;
  python = await Python.start(create, interpreter, files, saved?.size);
  await saved?.restore(python);
  const carryOn = () => Number(!isRevoked(token));
  const report = (/** @type {number} */ percent) =>
    percent && postMessage({ share: percent / 100 });
  python.FS.createDevice("/dev", "page", carryOn, report);
  if (!restored) {
    python.run(PREPARE);
    keepSnapshot(build, python); // Nothing of the player's, nor of today's.
  }
  python.install(daily);
  return { ready: true };
}

/** @param {{route: string, question: string, content?: ArrayBuffer, token: string}} request */
async function reply(request) {
  const { FS } = python;
  token = request.token;
  FS.writeFile("question", request.question);
  if (request.content) FS.writeFile("content", new Uint8Array(request.content), { canOwn: true });
  python.run(`serve(${JSON.stringify(request.route)})`);
  const answer = new TextDecoder().decode(FS.readFile("reply"));
  const [status, text] = [Number(answer.slice(0, 3)), answer.slice(4)];
  if (status === OUT_OF_MEMORY) throw new RangeError("out of memory");
  if (status !== ABSENT_FILE) return { status, text };
  const pack = build.later[text.replace(LIBRARY, "")];
  if (!pack) throw new Error(`${text} is not part of the site`);
  try {
    python.install(await download(pack, build));
  } catch (error) {
    if (error instanceof DownloadError) return { trouble: error.outdated ? "outdated" : "absent" };
    throw error;
  }
  return reply(request);
}

/** @param {unknown} error */
function causeOf(error) {
  if (error instanceof DownloadError) return error.outdated ? "outdated" : "download";
  if (/out of memory|allocat/i.test(String(error))) return "memory";
  if (error instanceof WebAssembly.CompileError) return "browser";
  return restored ? "snapshot" : "fault";
}

addEventListener("message", async ({ data }) => {
  try {
    postMessage(await (data.build ? start(data) : reply(data)));
  } catch (error) {
    console.error(error);
    postMessage({ failed: causeOf(error) });
  }
});
