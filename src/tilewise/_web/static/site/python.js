/** Starting Pyodide from files that are already in memory. */

/**
 * The files are used up: they cannot be read afterwards.
 * @param {Map<string, Uint8Array<ArrayBuffer>>} files
 * @returns {Promise<any>}
 */
export async function startPython(files) {
  const file = (/** @type {string} */ name) => files.get(name)?.slice() ?? new Uint8Array();
  const script = async (/** @type {string} */ name) => {
    const address = URL.createObjectURL(new Blob([file(name)], { type: "text/javascript" }));
    return import(address).finally(() => URL.revokeObjectURL(address));
  };
  const wasm = files.get("pyodide.asm.wasm") ?? new Uint8Array();
  const lockFileContents = new TextDecoder().decode(file("pyodide-lock.json"));
  const library = file("python_stdlib.zip");
  const [module, { loadPyodide }] = await Promise.all([
    WebAssembly.compile(wasm),
    script("pyodide.mjs"),
    script("pyodide.asm.js"),
  ]);
  // The files share one large buffer. The browser's other parts got copies, so it can go at once.
  wasm.buffer.transfer?.(0);

  // Pyodide fetches its library and its WebAssembly, whose reply is ignored below. It waits for
  // ever if that does not start.
  const { fetch } = globalThis;
  const arrayBuffer = async () => library.buffer;
  globalThis.fetch = async () => Object.assign(new Response(), { arrayBuffer });
  const failure = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      globalThis.fetch = fetch;
      const starting = WebAssembly.instantiate(module, imports);
      starting.catch(reject);
      return { module, instance: await starting };
    };
  });
  const loading = loadPyodide({ indexURL: new URL(".", import.meta.url).href, lockFileContents });
  return Promise.race([loading, failure]);
}
