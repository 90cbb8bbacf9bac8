"""The pinned versions, and the programs that the build runs."""

import base64
import hashlib
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from importlib.util import find_spec
from pathlib import Path

from sitebuild import WORK

# A kernel loads only into the Pyodide that was built with the same Emscripten and Python.
PYODIDE = "0.29.5"
PYODIDE_SHA512 = (
    "TkYrUv9m8QmfImADKRmpwZulL48E0uUaBSO+dvRQKyAJc0qh9gu7jn8btyHPh3NZm1r2IH2YrJhIr7Q2B9urAw=="
)
EMSCRIPTEN = "4.0.9"
PYTHON = "3.13"
ESBUILD = "0.28.2"

ALL_AT_ONCE = """\
Or get every tool from conda-forge:
    micromamba create -y -n tilewise-site -c conda-forge --file scripts/sitebuild/packages.txt
    micromamba run -n tilewise-site python scripts/build_site.py DIR"""


class BuildError(Exception):
    """The message is ready to show."""


def run(*command: str | Path, cwd: Path | None = None) -> str:
    """Return a program's output, or raise BuildError with what it complained of."""
    program = shutil.which(command[0]) or command[0]  # On Windows it may be a .cmd or a .bat.
    done = subprocess.run([program, *command[1:]], cwd=cwd, capture_output=True, encoding="utf-8")
    if done.returncode:
        complaint = (done.stderr or done.stdout)[-4000:]
        raise BuildError(f"{Path(command[0]).name} failed:\n{complaint}")
    return done.stdout


def python() -> str:
    """The Python whose headers and bytecode are Pyodide's. It need not be the one running."""
    return sys.executable if sys.version.startswith(f"{PYTHON}.") else f"python{PYTHON}"


def python_headers() -> Path:
    return Path(
        run(python(), "-c", "import sysconfig; print(sysconfig.get_path('include'))").strip()
    )


def to_bytecode(folder: Path, *options: str) -> None:
    """Replace sources with bytecode, since compiling them in a phone would take seconds."""
    fixed = ["--invalidation-mode", "unchecked-hash"]
    run(python(), "-m", "compileall", "-q", "-b", *fixed, *options, ".", cwd=folder)
    for source in folder.rglob("*.py"):
        source.unlink()


def require_tools() -> None:
    """Name every missing tool at once, each with a way to get it."""
    missing = []
    found = re.search(r"\) (\d+\.\d+\.\d+)", _output("emcc", "--version"))
    if not found or found[1] != EMSCRIPTEN:
        instead = f", not {found[1]}" if found else ""
        missing.append(f"emcc of Emscripten {EMSCRIPTEN}{instead}: emsdk install {EMSCRIPTEN}")
    if not _output(python(), "--version") or not (python_headers() / "Python.h").is_file():
        missing.append(f"python{PYTHON} with its C headers: uv python install {PYTHON}")
    if not _output("node", "--version") or not _output("npm", "--version"):
        missing.append("node and npm: install Node.js 20 or later from nodejs.org")
    if not find_spec("Cython") or not find_spec("setuptools"):
        missing.append(f"Cython and setuptools: {sys.executable} -m pip install cython setuptools")
    if missing:
        listed = "".join(f"  - {each}\n" for each in missing)
        raise BuildError(f"the site needs these tools on the PATH:\n{listed}{ALL_AT_ONCE}")


def _output(*command: str) -> str:
    try:
        return run(*command)
    except (BuildError, OSError):
        return ""


def fetch_pyodide() -> Path:
    """Return the folder of Pyodide's npm package, downloading it the first time."""
    folder = WORK / f"pyodide-{PYODIDE}"
    if folder.is_dir():
        return folder
    WORK.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=WORK) as name:
        scratch = Path(name)
        run("npm", "pack", f"pyodide@{PYODIDE}", cwd=scratch)
        (archive,) = scratch.glob("*.tgz")
        digest = base64.b64encode(hashlib.sha512(archive.read_bytes()).digest()).decode()
        if digest != PYODIDE_SHA512:
            raise BuildError(f"the download of Pyodide {PYODIDE} has the wrong checksum: try again")
        with tarfile.open(archive) as files:
            files.extractall(scratch, filter="data")
        (scratch / "package").rename(folder)
    return folder
