/** The engine's thread. It starts Python, and then answers the page's requests one at a time. */

import { DownloadError, download } from "./packs.js";
import { startPython } from "./python.js";
import { isRevoked } from "./revoked.js";

const ABSENT_FILE = 424;
const OUT_OF_MEMORY = 507;
const ROOT = "/engine/";

/** @type {import("../js/engine/request.js").Build} */
let build;
/** @type {any} */
let pyodide;
/** @type {any} */
let answer;

/** @param {Map<string, Uint8Array>} files */
function install(files) {
  for (const [name, bytes] of files) {
    pyodide.FS.mkdirTree(ROOT + name.slice(0, name.lastIndexOf("/")));
    pyodide.FS.writeFile(ROOT + name, bytes, { canOwn: true });
  }
}

async function start() {
  const total = build.runtime.size + build.engine.size;
  let received = 0;
  const count = (/** @type {number} */ bytes) => {
    received += bytes;
    postMessage({ loaded: received / total });
  };
  const starting = download(build.runtime, build, count).then(startPython);
  const [python, files] = await Promise.all([starting, download(build.engine, build, count)]);
  pyodide = python;
  install(files);
  pyodide.pyimport("sys").path.append(ROOT);
  answer = pyodide.pyimport("tilewise._web.worker").answer;
  return { ready: true };
}

/** @param {{route: string, question: string, content?: ArrayBuffer, token: string}} request */
async function reply(request) {
  const { route, question, content, token } = request;
  const carryOn = (/** @type {number} */ share) => {
    if (share) postMessage({ share });
    return !isRevoked(token);
  };
  const answered = answer(route, question, content, carryOn);
  const [status, text] = answered;
  answered.destroy();
  if (status === OUT_OF_MEMORY) throw new RangeError("out of memory");
  if (status !== ABSENT_FILE) return { status, text };
  const pack = build.later[text.replace(ROOT, "")];
  if (!pack) throw new Error(`${text} is not part of the site`);
  try {
    install(await download(pack, build));
  } catch (error) {
    if (error instanceof DownloadError) return { trouble: error.outdated ? "outdated" : "absent" };
    throw error;
  }
  return reply(request);
}

/** @param {unknown} error */
function causeOf(error) {
  if (error instanceof DownloadError) return error.outdated ? "outdated" : "download";
  if (/memory|allocat/i.test(String(error))) return "memory";
  return error instanceof WebAssembly.CompileError ? "browser" : "fault";
}

addEventListener("message", async ({ data }) => {
  build ??= data;
  try {
    postMessage(await (data === build ? start() : reply(data)));
  } catch (error) {
    console.error(error);
    postMessage({ failed: causeOf(error) });
  }
});
