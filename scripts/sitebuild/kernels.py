"""Compiling the kernels into one library of WebAssembly."""

import contextlib
import hashlib
import os
import re
import runpy
import shutil
import zipfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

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
REGISTER = """\
#include <Python.h>

__attribute__((constructor)) static void register_modules(void) {{
{entries}}}
"""
ENTRY = '    PyObject *{init}(void);\n    PyImport_AppendInittab("{name}", {init});\n'


class Kernel(NamedTuple):
    name: str
    source: Path
    flags: list[str]

    @property
    def init(self) -> str:
        """The name of its entry point. The usual one is not unique across packages."""
        return f"PyInit_{self.name.replace('.', '_')}"


def package_kernels(shipped: list[Path]) -> dict[Path, Kernel]:
    """Turn into C those of these files that setup.py counts as kernels."""
    with contextlib.chdir(ROOT):
        setup = runpy.run_path("setup.py")
        extensions = setup["extensions"]([p for p in setup["kernels"]() if ROOT / p in shipped])
    kernels = {}
    for each in extensions:
        flags = [*(each.extra_compile_args or ["-O3", "-ffp-contract=off"])]
        flags += [f"-D{name}={value or 1}" for name, value in each.define_macros]
        path = PACKAGE.parent / f"{each.name.replace('.', '/')}.py"
        kernels[path] = Kernel(each.name, ROOT / each.sources[0], flags)
    return kernels


def link_kernels(kernels: list[Kernel], libraries: Path, pyodide: Path, target: Path) -> None:
    """Write one library of these and msgspec's core. Loading it makes them built-in modules."""
    kernels = [*kernels, Kernel("msgspec._core", libraries / "msgspec/_core.c", ["-Os"])]
    include = _headers(pyodide)
    (WORK / "kernels").mkdir(exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = list(pool.map(partial(_compile, include=include), kernels))
    register = WORK / "register.c"
    entries = "".join(ENTRY.format(name=each.name, init=each.init) for each in kernels)
    register.write_text(REGISTER.format(entries=entries))
    run("emcc", register, *objects, "-fPIC", f"-I{include}", *LINK, "-o", target)


def _compile(kernel: Kernel, include: Path) -> Path:
    headers = {path.name: path for path in PACKAGE.rglob("*.h")}
    flags = [*kernel.flags, *COMPILE, f"-DPyInit_{kernel.name.rpartition('.')[2]}={kernel.init}"]
    inputs = [path.read_bytes() for path in sorted(_included(kernel.source, headers))]
    digest = hashlib.sha256(repr([EMSCRIPTEN, PYODIDE, flags, inputs]).encode())
    built = WORK / f"kernels/{kernel.name}-{digest.hexdigest()[:16]}.o"
    if not built.exists():
        print(f"Compiling {kernel.name}", flush=True)
        folders = [include, *sorted({path.parent for path in headers.values()})]
        draft = built.with_suffix(".part")
        run("emcc", "-c", kernel.source, *flags, *(f"-I{each}" for each in folders), "-o", draft)
        draft.rename(built)
    return built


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
