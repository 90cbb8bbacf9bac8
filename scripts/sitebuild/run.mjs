// node run.mjs PYODIDE ENGINE SCRIPT [ARGUMENT...] runs a Python script on the site's engine.

import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, engine, ...argv] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const pyodide = await loadPyodide({ indexURL: resolve(folder) });
pyodide.mountNodeFS("/engine", engine);
const sys = pyodide.pyimport("sys");
sys.path.append("/engine");
sys.argv = pyodide.toPy(argv);
try {
  pyodide.runPython(readFileSync(argv[0], "utf8"), { filename: argv[0] });
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
