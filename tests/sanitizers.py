"""Running a script on a checking build: with preconditions, ASan and UBSan. Needs Linux and GCC."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FLAGS = "-fsanitize=address,undefined -fno-sanitize-recover=all"
BUILD = """
import setup, setuptools, sys
wanted = [path for path in setup.kernels() if {path.parent.name, path.stem} & set(sys.argv[1:])]
modules = setup.extensions(wanted)
for module in modules:
    # Python's own flags define signed overflow, which would hide it.
    module.extra_compile_args += ["-O1", "-g", "-fno-wrapv", "-DTILEWISE_CHECKING"]
setuptools.setup(ext_modules=modules, script_args=["-q", "build_ext", "--inplace"])
"""


def run_sanitized(parts, arguments):
    """Build these folders or modules in a copy, run Python on that, and return its status."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copytree(ROOT / "src", folder / "src", ignore=shutil.ignore_patterns("*.so"))
        for file in ("setup.py", "pyproject.toml", "README.md", "LICENSE"):
            shutil.copy(ROOT / file, folder)
        compiler = {"CC": "gcc", "CFLAGS": FLAGS, "LDFLAGS": FLAGS}
        build = [sys.executable, "-c", BUILD, *parts]
        subprocess.run(build, cwd=folder, env=os.environ | compiler, check=True)
        runtime = subprocess.check_output(["gcc", "-print-file-name=libasan.so"], text=True)
        checking = {
            "ASAN_OPTIONS": "detect_leaks=0",  # Python does not free everything at exit.
            "LD_PRELOAD": runtime.strip(),
            "PYTHONMALLOC": "malloc",  # So that reads past one of Python's blocks are seen too.
            "PYTHONPATH": str(folder / "src"),
            "TILEWISE_SANITIZED": name,
        }
        return subprocess.call([sys.executable, *arguments], env=os.environ | checking)


def is_sanitized(module):
    folder = os.environ.get("TILEWISE_SANITIZED")
    return bool(folder) and Path(module.__file__).is_relative_to(folder)
