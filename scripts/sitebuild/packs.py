"""Packing Python and the engine for download. static/site/packs.js reads the format."""

import gzip
import io
import json
import re
import shutil
import zipfile
from collections import defaultdict
from pathlib import Path

from sitebuild import WORK
from sitebuild.engine import to_bytecode
from sitebuild.site import Site

RUNTIME_FILES = ("pyodide.asm.js", "pyodide.asm.wasm", "pyodide.mjs")
# The large parts of the standard library that nothing here can have a use for.
UNUSED = re.compile(
    r"(_pydatetime|_pyio|_pyrepl|bdb|configparser|ctypes|dbm|doctest|email|ftplib|http|imaplib"
    r"|mailbox|multiprocessing|optparse|pdb|pickletools|plistlib|poplib|profile|pstats|pydoc"
    r"|smtplib|socketserver|tarfile|tomllib|trace|unittest|urllib|wsgiref|xml|xmlrpc|zoneinfo)\b"
)
OTHER_LENGTH = re.compile(r"-(?!5\b)(\d|1[0-5])\b")
LARGE_BYTES = 50_000

Pack = dict[str, object]


def add_pack(site: Site, name: str, files: dict[str, bytes], *, offline: bool = True) -> Pack:
    sizes = json.dumps({path: len(content) for path, content in files.items()})
    joined = b"".join([sizes.encode(), b"\n", *files.values()])
    packed = gzip.compress(joined, mtime=0)
    # Not .gz, which some servers would tell the browser to unzip.
    path = site.add_file(f"packs/{name}.bin", packed, offline=offline)
    return {"path": path, "size": len(packed), "unpacked": len(joined)}


def add_runtime(site: Site, pyodide: Path, used_modules: list[str]) -> Pack:
    files = {name: (pyodide / name).read_bytes() for name in RUNTIME_FILES}
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    files["pyodide-lock.json"] = json.dumps(lock | {"packages": {}}).encode()
    files["python_stdlib.zip"] = _standard_library(pyodide, used_modules)
    return add_pack(site, "python", files)


def _standard_library(pyodide: Path, used: list[str]) -> bytes:
    """The modules that the engine loads become bytecode. Others stay as source, just in case."""
    folder = WORK / "stdlib"
    shutil.rmtree(folder, ignore_errors=True)
    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as archive:
        names = [name for name in archive.namelist() if name in used or not UNUSED.match(name)]
        archive.extractall(folder, names)
    own = [name for name in used if name.startswith(("pyodide/", "_pyodide/"))]
    to_bytecode(folder, [folder / name for name in own])  # It reads its own docstrings.
    to_bytecode(folder, [folder / name for name in used if name not in own], "-o", "2")
    stored = io.BytesIO()
    with zipfile.ZipFile(stored, "w") as archive:
        for name, content in files_in(folder).items():
            # The zip stays in the browser's memory, so what is never read is kept small.
            method = zipfile.ZIP_DEFLATED if name.endswith(".py") else zipfile.ZIP_STORED
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return stored.getvalue()


def add_engine(site: Site, stage: Path) -> dict[str, object]:
    """Other lengths and large books wait until the engine opens them.

    The five-letter books are still stored on the first visit, so that the game is whole offline.
    """
    files = files_in(stage)
    groups: dict[str, dict[str, bytes]] = defaultdict(dict)
    for path in [path for path in files if not path.endswith((".pyc", ".so"))]:
        if length := OTHER_LENGTH.search(Path(path).stem):
            groups[f"length{length[0]}"][path] = files.pop(path)
        elif "/books/" in path and len(files[path]) > LARGE_BYTES:
            groups[f"book-{Path(path).stem}"][path] = files.pop(path)
    later = {}
    for name, group in groups.items():
        later |= dict.fromkeys(group, add_pack(site, name, group, offline=name.startswith("book")))
    return {"engine": add_pack(site, "engine", files), "later": later}


def files_in(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
