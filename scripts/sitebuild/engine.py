"""The part of the package that runs in the browser, and running it under Node."""

import shutil
from pathlib import Path

from sitebuild import PACKAGE, WORK
from sitebuild.kernels import compile_kernels
from sitebuild.tools import python, run

HERE = Path(__file__).parent
# What no route of the page reaches.
LEFT_OUT = (
    "__main__.py",
    "_advice/pairs/",
    "_cli/",
    "_judge/",
    "_search/certify/",
    "_search/proof/",
    "_trees/certificate/",
    *(f"_web/{name}.py" for name in ("app", "guard", "heap", "lanes", "openapi", "server")),
    "_web/static/",
    "course.py",
)
NOT_DATA = (".c", ".h", ".md", ".pxd", ".py", ".pyc", ".pyd", ".pyi", ".so", ".typed")


def stage_engine(pyodide: Path) -> Path:
    """Return a folder that holds the package as bytecode, WebAssembly and data."""
    shipped = [
        path
        for path in sorted(PACKAGE.rglob("*"))
        if path.is_file() and not path.relative_to(PACKAGE).as_posix().startswith(LEFT_OUT)
    ]
    modules = [path for path in shipped if path.suffix == ".py"]
    data = [path for path in shipped if path.suffix not in NOT_DATA and "LICENSE" not in path.name]
    kernels = compile_kernels(modules, pyodide)
    stage = WORK / "engine"
    shutil.rmtree(stage, ignore_errors=True)
    for path in modules + data:
        target = stage / path.relative_to(PACKAGE.parent)
        target.parent.mkdir(parents=True, exist_ok=True)
        if path in kernels:
            shutil.copyfile(kernels[path], target.with_suffix(".so"))
        else:
            shutil.copyfile(path, target)
    to_bytecode(stage, sorted(stage.rglob("*.py")))
    return stage


def to_bytecode(folder: Path, sources: list[Path], *options: str) -> None:
    """Replace sources with bytecode, since compiling them in a phone would take seconds."""
    names = [source.relative_to(folder) for source in sources]
    fixed = ["--invalidation-mode", "unchecked-hash"]
    run(python(), "-m", "compileall", "-q", "-b", *fixed, *options, *names, cwd=folder)
    for source in sources:
        source.unlink()


def in_pyodide(pyodide: Path, stage: Path, script: Path, *arguments: str) -> str:
    """Run a Python script on the staged package, and return what it prints."""
    return run("node", HERE / "run.mjs", pyodide, stage, script, *arguments)
