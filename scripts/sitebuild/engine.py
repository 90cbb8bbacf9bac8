"""The part of the package that runs in the browser, and running it under Node."""

import shutil
from pathlib import Path

from sitebuild import PACKAGE, WORK
from sitebuild.interpreter import write_interpreter
from sitebuild.kernels import link_kernels, package_kernels
from sitebuild.libraries import compile_libraries, fetch_libraries
from sitebuild.tools import fetch_pyodide, run, to_bytecode

HERE = Path(__file__).parent
# What no route of the page reaches.
LEFT_OUT = (
    "__main__.py",
    "_advice/pairs/",
    "_bots/",
    "_cli/",
    "_judge/",
    "_search/certify/",
    "_search/proof/",
    "_trees/certificate/",
    *(f"_web/{name}.py" for name in ("app", "guard", "heap", "lanes", "openapi", "server")),
    "_web/static/",
    "_words/daily/fetching.py",
    "course.py",
    "env.py",
)
NOT_SHIPPED = (".c", ".h", ".md", ".pxd", ".pyc", ".pyd", ".pyi", ".so", ".typed")


def stage_engine() -> Path:
    """Return a folder with Python and all that it will find: see static/site/python.js."""
    shipped = [
        path
        for path in sorted(PACKAGE.rglob("*"))
        if path.is_file() and not path.relative_to(PACKAGE).as_posix().startswith(LEFT_OUT)
        if path.suffix not in NOT_SHIPPED and "LICENSE" not in path.name
    ]
    pyodide, libraries, kernels = fetch_pyodide(), fetch_libraries(), package_kernels(shipped)
    stage = WORK / "engine"
    shutil.rmtree(stage, ignore_errors=True)
    for path in shipped:
        if path not in kernels:
            target = stage / path.relative_to(PACKAGE.parent)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, target)
    to_bytecode(stage)
    shutil.copytree(compile_libraries(pyodide, libraries), stage, dirs_exist_ok=True)
    link_kernels(list(kernels.values()), libraries, pyodide, stage / "kernels.wasm")
    write_interpreter(pyodide, stage / "kernels.wasm", stage)
    return stage


def in_pyodide(stage: Path, script: Path, *arguments: str) -> str:
    """Run a Python script on the staged package, and return what it prints."""
    return run("node", HERE / "run.mjs", stage, script, *arguments)
