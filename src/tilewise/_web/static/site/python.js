/**
 * Starting Python from files that are already in memory. scripts/sitebuild/run.mjs uses this too.
 *
 * It is Pyodide's build of CPython, without Pyodide's bridge to JavaScript. That bridge is slow
 * to start, and keeps state outside Python's memory. Here the two sides share only files,
 * so a copy of that memory is the whole of a started Python.
 */

/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files */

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
   * @param {number} [size] That of a snapshot. Python is then not run, and waits for its memory.
   */
  static async start(create, interpreter, files, size) {
    const kernels = await WebAssembly.compile(files.get("kernels.wasm") ?? new Uint8Array());
    files.delete("kernels.wasm");
    /** @type {any} */
    const module = {
      API: { config: {}, runtimeEnv: { IN_BROWSER_WEB_WORKER: true } }, // The idle bridge reads it.
      arguments: ["-S", "-X", "utf8"],
      INITIAL_MEMORY: Math.max(LEAST_MEMORY, roundUp(size ?? 0, PAGE_BYTES)),
      noInitialRun: Boolean(size),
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

  /** The bytes of memory in use. */
  get size() {
    return this.module._sbrk(0);
  }

  /** The memory holds places in the table of functions, so a snapshot needs the same table. */
  get functions() {
    return this.module.wasmTable.length;
  }

  /**
   * Views of the memory, good until Python next runs. They leave out the stack, which is idle
   * between requests: its 5 MB cost nothing until they are written to.
   * @param {number} size
   * @returns {Uint8Array<ArrayBuffer>[]}
   */
  memory(size) {
    const { HEAPU8, ___stack_low: low, ___stack_high: high } = this.module;
    return [HEAPU8.subarray(0, low), HEAPU8.subarray(high, size)];
  }
}

/** @type {(size: number, unit: number) => number} */
const roundUp = (size, unit) => unit * Math.ceil(size / unit);
