"""Pyodide's interpreter, without the exports that nothing here uses.

It exports some 9,700 names for any library that might be loaded, and registers each as it starts.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from sitebuild.tools import run

FILES = SCRIPT, MODULE = "pyodide.asm.js", "pyodide.asm.wasm"
STARTED_BY = {"__main_argc_argv", "PyRun_SimpleString", "sbrk"}  # static/site/python.js.
ALIAS = re.compile(r'var \w+=Module\["\w+"\]=wasmExports\["(\w+)"\];')
IMPORTS = """WebAssembly.Module.imports(new WebAssembly.Module(fs.readFileSync(process.argv[1])))
    .map(({ name }) => name).join(" ")""".replace("\n", "")
HEADER_BYTES = 8
EXPORT_SECTION = 7


def write_interpreter(pyodide: Path, kernels: Path, folder: Path) -> None:
    script = (pyodide / SCRIPT).read_text("utf-8")
    words = set(re.findall(r"\w+", ALIAS.sub("", script)))
    used = STARTED_BY | words | {word.removeprefix("_") for word in words}
    for module in (pyodide / MODULE, kernels):
        used.update(run("node", "--print", IMPORTS, module).split())
    script = ALIAS.sub(lambda alias: alias[0] if alias[1] in used else "", script)
    (folder / SCRIPT).write_text(script, "utf-8")
    (folder / MODULE).write_bytes(_exporting((pyodide / MODULE).read_bytes(), used))


def _exporting(module: bytes, names: set[str]) -> bytes:
    """Rewrite the export section. A section is a byte for its kind, its size and its content."""
    end = HEADER_BYTES
    while True:
        start = end
        size, content = _read_number(module, start + 1)
        end = content + size
        if module[start] == EXPORT_SECTION:
            break
    kept = [entry for name, entry in _exports(module[content:end]) if name in names]
    section = b"".join([_number(len(kept)), *kept])
    return module[: start + 1] + _number(len(section)) + section + module[end:]


def _exports(section: bytes) -> Iterator[tuple[str, bytes]]:
    """An entry is the length of a name, the name, a byte for its kind, and an index."""
    count, end = _read_number(section, 0)
    for _ in range(count):
        start = end
        length, name = _read_number(section, start)
        _, end = _read_number(section, name + length + 1)
        yield section[name : name + length].decode(), section[start:end]


def _read_number(data: bytes, at: int) -> tuple[int, int]:
    """Return a LEB128 number, seven bits a byte with the lowest first, and the place after it."""
    if data[at] < 128:
        return data[at], at + 1
    higher, end = _read_number(data, at + 1)
    return higher * 128 + data[at] - 128, end


def _number(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value % 128 + 128]) + _number(value // 128)
