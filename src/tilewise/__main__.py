"""The `tilewise` command."""

import gc
import sys


def main() -> int:
    arguments = sys.argv[1:]
    if arguments == ["judge"]:  # Nothing to parse, and many games take less time than a parser.
        from tilewise._judge.command import main as judge

        return judge()

    # Modules and word lists live until exit, so collecting among them only costs time.
    gc.set_threshold(100_000)
    try:
        from tilewise._cli import run

        return run(arguments)
    except KeyboardInterrupt:  # While `run`, which handles the rest, was still loading.
        return 130
    finally:
        gc.freeze()


if __name__ == "__main__":
    sys.exit(main())
