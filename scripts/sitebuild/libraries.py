"""The Python libraries that the site ships: its own standard library, and those that we import."""

import hashlib
import re
import shutil
import tempfile
import zipfile
from pathlib import Path

from sitebuild import WORK
from sitebuild.tools import PYODIDE, python, run, to_bytecode

PINS = Path(__file__).with_name("libraries.txt")
# The parts of the standard library that nothing here can have a use for.
UNUSED = re.compile(
    r"(_pydatetime|_pyio|_pyodide|_pyrepl|argparse|asyncio|bdb|cmd|code|compileall|configparser"
    r"|ctypes|dbm|doctest|email|ftplib|http|imaplib|importlib/metadata|ipaddress|mailbox"
    r"|lzma|mimetypes|modulefinder|multiprocessing|optparse|pdb|pickletools|plistlib|poplib"
    r"|profile|pstats|pydoc|pyodide|smtplib|socket|socketserver|subprocess|tarfile|tomllib"
    r"|trace|tracemalloc|unittest|urllib|wave|wsgiref|xml|xmlrpc)\b"
)
NOT_NEEDED = shutil.ignore_patterns("*.c", "*.h", "*.pyi", "*.typed", "*.yaml")


def fetch_libraries() -> Path:
    """Return a folder of the pinned libraries, unpacked, downloading them the first time."""
    folder = WORK / f"libraries-{_digest(PINS.read_text('utf-8'))}"
    if not folder.is_dir():
        with tempfile.TemporaryDirectory(dir=WORK) as name:
            scratch = Path(name)
            options = ["--no-deps", "--platform", "any", "--dest", scratch]
            run(python(), "-m", "pip", "download", *options, "--requirement", PINS)
            for archive in sorted(scratch.iterdir()):
                kind = "zip" if archive.suffix == ".whl" else None
                shutil.unpack_archive(archive, scratch / "all", kind)
            (source,) = scratch.glob("all/msgspec-*/src/msgspec")
            source.rename(scratch / "all/msgspec")
            (scratch / "all").rename(folder)
    return folder


def compile_libraries(pyodide: Path, libraries: Path) -> Path:
    """Return a folder with them and the standard library, as bytecode without docstrings."""
    folder = WORK / f"bytecode-{_digest(PYODIDE + libraries.name + UNUSED.pattern)}"
    if not folder.is_dir():
        with tempfile.TemporaryDirectory(dir=WORK) as name:
            scratch = Path(name) / "all"
            with zipfile.ZipFile(pyodide / "python_stdlib.zip") as archive:
                archive.extractall(scratch, [n for n in archive.namelist() if not UNUSED.match(n)])
            for package in (path.parent for path in libraries.glob("*/__init__.py")):
                shutil.copytree(package, scratch / package.name, ignore=NOT_NEEDED)
            to_bytecode(scratch, "-o", "2")
            scratch.rename(folder)
    return folder


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]
