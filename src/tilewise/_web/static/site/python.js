/**
 * Starting Python from files that are already in memory. scripts/sitebuild/run.mjs uses this too.
 *
 * It is Pyodide's build of CPython, without Pyodide's bridge to JavaScript. That bridge is slow
 * to start, and keeps state outside Python's memory. Here the two sides share only files,
 * so a copy of that memory is the whole of a started Python.
 */

/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files */

/**
 * A started Python. The memory holds places in the table of functions, so that must be the same.
 * @typedef {{memory: Uint8Array<ArrayBuffer>, functions: number}} Snapshot
 */

export const LIBRARY = "/lib/python3.13/";
const PAGE_BYTES = 2 ** 16;
const LEAST_MEMORY = 320 * PAGE_BYTES;

export class Python {
  /** @param {any} module Emscripten's. */
  constructor(module) {
    this.module = module;
    this.FS = module.FS;
  }

  /**
   * @param {(settings: object) => Promise<unknown>} create What pyodide.asm.js defines.
   * @param {WebAssembly.Module} interpreter
   * @param {Files} files The library, and kernels.wasm.
   * @param {Snapshot} [saved] Carry on from this snapshot.
   */
  static async start(create, interpreter, files, saved) {
    const kernels = await WebAssembly.compile(files.get("kernels.wasm") ?? new Uint8Array());
    files.delete("kernels.wasm");
    /** @type {any} */
    const module = {
      API: { config: {}, runtimeEnv: { IN_BROWSER_WEB_WORKER: true } }, // The idle bridge reads it.
      arguments: ["-S", "-X", "utf8"],
      INITIAL_MEMORY: Math.max(LEAST_MEMORY, roundUp(saved?.memory.length ?? 0, PAGE_BYTES)),
      noInitialRun: Boolean(saved),
    };
    await new Promise((resolve, reject) => {
      /** @type {(imports: WebAssembly.Imports, done: Function) => void} */
      module.instantiateWasm = (imports, done) => {
        const sentinel = { create_sentinel() {}, is_sentinel() {} }; // Only the bridge calls these.
        // Given a place in the table, these need no wrappers compiled. Nothing here draws.
        for (const { module, name } of WebAssembly.Module.imports(interpreter)) {
          if (module !== "GOT.func" || !name.startsWith("emscripten_gl")) continue;
          /** @type {WebAssembly.Global} */ (imports[module][name]).value = -1;
        }
        WebAssembly.instantiate(interpreter, { ...imports, sentinel })
          .then((instance) => done(instance, interpreter))
          .catch(reject);
      };
      // Loaded before Python starts, the kernels get the same addresses every time.
      const link = () => {
        new Python(module).install(files);
        module.addRunDependency("kernels");
        module
          .loadWebAssemblyModule(kernels, { loadAsync: true }, "kernels", {})
          .then(() => module.removeRunDependency("kernels"))
          .catch(reject);
      };
      module.preRun = [link];
      create(module).then(resolve, reject);
    });
    if (saved) {
      if (saved.functions !== module.wasmTable.length) throw new Error("the browser has changed");
      module.HEAPU8.set(saved.memory);
    }
    return new Python(module);
  }

  /** @param {Files} files */
  install(files) {
    for (const [name, bytes] of files) {
      const path = LIBRARY + name;
      this.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.FS.writeFile(path, bytes, { canOwn: true });
    }
  }

  /** @param {string} code If it fails, its traceback goes to the console. */
  run(code) {
    const text = this.module.stringToNewUTF8(code);
    const failed = this.module._PyRun_SimpleString(text);
    this.module._free(text);
    if (failed) throw new Error("Python raised an exception");
  }

  /** @returns {Snapshot} A view of the memory, which is good until Python next runs. */
  snapshot() {
    const { HEAPU8, wasmTable, _sbrk } = this.module;
    return { memory: HEAPU8.subarray(0, _sbrk(0)), functions: wasmTable.length };
  }
}

/** @type {(size: number, unit: number) => number} */
const roundUp = (size, unit) => unit * Math.ceil(size / unit);
