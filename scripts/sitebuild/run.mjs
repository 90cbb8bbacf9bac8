// node run.mjs ENGINE SCRIPT [ARGUMENT...] runs a Python script on the site's engine.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Python } from "../../src/tilewise/_web/static/site/python.js";

const [engine, ...argv] = process.argv.slice(2);
const names = readdirSync(engine, { recursive: true });
const files = new Map(
  names
    .filter((name) => statSync(join(engine, name)).isFile())
    .map((name) => [name.replaceAll("\\", "/"), new Uint8Array(readFileSync(join(engine, name)))]),
);
const script = readFileSync(join(engine, "pyodide.asm.js"), "utf8");
new Function("require", "__dirname", script)(createRequire(import.meta.url), engine);
const interpreter = await WebAssembly.compile(files.get("pyodide.asm.wasm"));
const python = await Python.start(globalThis._createPyodideModule, interpreter, files);
python.FS.writeFile("/script.py", readFileSync(argv[0]));
try {
  python.run(`import sys; sys.argv = ${JSON.stringify(argv)}`);
  python.run(`exec(compile(open("/script.py").read(), sys.argv[0], "exec")); sys.stdout.flush()`);
} catch {
  process.exitCode = 1;
}
process.stdout.write("", () => process.exit()); // Pyodide leaves a port open.
