/** Starting Pyodide from files that are already in memory. */

/**
 * @param {Map<string, Uint8Array<ArrayBuffer>>} files
 * @returns {Promise<any>}
 */
export async function startPython(files) {
  const file = (/** @type {string} */ name) => files.get(name) ?? new Uint8Array();
  const script = async (/** @type {string} */ name) => {
    const address = URL.createObjectURL(new Blob([file(name)], { type: "text/javascript" }));
    return import(address).finally(() => URL.revokeObjectURL(address));
  };
  const [module, { loadPyodide }] = await Promise.all([
    WebAssembly.compile(file("pyodide.asm.wasm")),
    script("pyodide.mjs"),
    script("pyodide.asm.js"),
  ]);

  // Pyodide fetches its own files, and waits for ever if its WebAssembly does not start.
  const { fetch } = globalThis;
  globalThis.fetch = async (address) => new Response(file(`${address}`.replace(/.*\//, "")));
  const failure = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      globalThis.fetch = fetch;
      const starting = WebAssembly.instantiate(module, imports);
      starting.catch(reject);
      return { module, instance: await starting };
    };
  });
  const loading = loadPyodide({
    indexURL: new URL(".", import.meta.url).href,
    lockFileContents: new TextDecoder().decode(file("pyodide-lock.json")),
  });
  return Promise.race([loading, failure]).finally(() => files.clear());
}
