"""Run a Python script on the site's engine, under Node: a quick way to time WebAssembly."""

import argparse
import sys
from pathlib import Path

from sitebuild.engine import in_pyodide, stage_engine
from sitebuild.tools import BuildError, require_tools


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("script", type=Path)
    parser.add_argument("arguments", nargs=argparse.REMAINDER)
    options = parser.parse_args()
    try:
        require_tools()
        print(in_pyodide(stage_engine(), options.script, *options.arguments), end="")
    except BuildError as error:
        sys.exit(f"in_wasm: {error}")


if __name__ == "__main__":
    main()
