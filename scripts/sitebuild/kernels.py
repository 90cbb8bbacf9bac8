"""Compiling the kernels to WebAssembly."""

import contextlib
import hashlib
import os
import re
import runpy
import shutil
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from sitebuild import PACKAGE, ROOT, WORK
from sitebuild.tools import EMSCRIPTEN, PYODIDE, python_headers, run

EXCEPTIONS = ["-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm"]  # As in Pyodide itself.
# With the vectoriser of unrolled code, LLVM 21 miscounts the matches among 32 pairs of bytes.
COMPILE = [
    "-fPIC",
    "-msimd128",
    "-fno-slp-vectorize",
    "-DNDEBUG",
    "-fvisibility=hidden",
    *EXCEPTIONS,
]
# conda-forge's Binaryen is too old for the passes of a higher level.
LINK = ["-O1", "-g0", "-sSIDE_MODULE=1", "-sWASM_BIGINT", "-msimd128", *EXCEPTIONS]
SYSCONFIG = "_sysconfigdata__emscripten_wasm32-emscripten.py"


def compile_kernels(modules: list[Path], pyodide: Path) -> dict[Path, Path]:
    """Return the WebAssembly of each of these modules that setup.py counts as a kernel."""
    with contextlib.chdir(ROOT):
        setup = runpy.run_path("setup.py")
        paths = [path for path in setup["kernels"]() if ROOT / path in modules]
        extensions = setup["extensions"](paths)
    include = _headers(pyodide)
    headers = {path.name: path for path in PACKAGE.rglob("*.h")}
    (WORK / "kernels").mkdir(exist_ok=True)

    def build(extension) -> Path:
        source = ROOT / extension.sources[0]
        flags = [*(extension.extra_compile_args or ["-O3", "-ffp-contract=off"]), *COMPILE]
        flags += [f"-D{name}={value or 1}" for name, value in extension.define_macros]
        inputs = [path.read_bytes() for path in sorted(_included(source, headers))]
        digest = hashlib.sha256(repr([EMSCRIPTEN, PYODIDE, flags, LINK, inputs]).encode())
        built = WORK / f"kernels/{extension.name}-{digest.hexdigest()[:16]}.so"
        if not built.exists():
            print(f"Compiling {extension.name}", flush=True)
            folders = [f"-I{ROOT / folder}" for folder in [include, *extension.include_dirs]]
            compiled, linked = built.with_suffix(".o"), built.with_suffix(".wasm")
            run("emcc", "-c", source, *flags, *folders, "-o", compiled)
            run("emcc", compiled, *LINK, "-o", linked)
            compiled.unlink()
            linked.rename(built)
        return built

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        built = dict(
            zip((each.name for each in extensions), pool.map(build, extensions), strict=True)
        )
    return {PACKAGE.parent / f"{name.replace('.', '/')}.py": path for name, path in built.items()}


def _included(source: Path, headers: dict[str, Path]) -> set[Path]:
    """Return a C file and the project's headers that it includes, however indirectly."""
    found = [source]
    for path in found:
        names = set(re.findall(r'#\s*include "(?:.*/)?(.+?)"', path.read_text("utf-8")))
        found += {headers[name] for name in names & headers.keys()} - set(found)
    return set(found)


def _headers(pyodide: Path) -> Path:
    """Copy Python's headers, with a pyconfig.h that says what Pyodide's own build found."""
    folder = WORK / "include"
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(python_headers(), folder)
    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as stdlib:
        settings = re.findall(r"'(\w+)': (-?[1-9]\d*),", stdlib.read(SYSCONFIG).decode())
    macros = ("HAVE_", "SIZEOF_", "ALIGNOF_", "DOUBLE_IS_", "WITH_", "PY", "Py_", "STDC_HEADERS")
    lines = [f"#define {name} {value}" for name, value in settings if name.startswith(macros)]
    (folder / "pyconfig.h").write_text(
        "\n".join(["#pragma once", "#define _GNU_SOURCE 1", *lines, ""])
    )
    return folder
