"""Compile the kernels: the modules whose first line is a Cython directive."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

SOURCE = Path("src")
HEADERS = sorted(SOURCE.rglob("*.h"))
DIRECTIVES = {
    "auto_pickle": False,
    "binding": False,
    "boundscheck": False,
    "cdivision": True,
    "freethreading_compatible": True,
    "infer_types": True,
    "initializedcheck": False,
    "wraparound": False,
}


def kernels() -> list[Path]:
    return [
        path for path in sorted(SOURCE.rglob("*.py")) if path.read_bytes().startswith(b"# cython:")
    ]


def extensions(paths: list[Path]) -> list[Extension]:
    modules = [
        Extension(
            ".".join(path.relative_to(SOURCE).with_suffix("").parts),
            [path.as_posix()],
            include_dirs=sorted({str(header.parent) for header in HEADERS}),
            depends=[header.as_posix() for header in HEADERS],
            # Fused multiply-add would round estimates differently from one CPU to the next.
            extra_compile_args=[] if os.name == "nt" else ["-O3", "-g0", "-ffp-contract=off"],
        )
        for path in paths
    ]
    return cythonize(
        modules, build_dir="build", include_path=[str(SOURCE)], compiler_directives=DIRECTIVES
    )


if __name__ == "__main__":
    setup(ext_modules=extensions(kernels()), options={"build_ext": {"parallel": os.cpu_count()}})
