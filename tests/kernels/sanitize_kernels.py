"""Run the tests of the search and the kernels on a checking build. Arguments go to pytest."""

import os
import sys
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(TESTS))

from sanitizers import is_sanitized, run_sanitized  # noqa: E402

PARTS = ["_kernels", "_pictures", "_search", "absurdle", "boards", "pairs", "gym"]
FILES = [
    "bots/test_environment.py",
    "kernels/test_kernels.py",
    "pictures/test_picture_kernels.py",
    "pictures/test_reading_pictures.py",
    "search/test_against_brute_force.py",
    "search/test_node_counts.py",
    "variants/test_absurdle.py",
    "variants/test_blind_pairs.py",
    "variants/test_several_boards.py",
]


def main():
    if "TILEWISE_SANITIZED" not in os.environ:
        return run_sanitized(PARTS, sys.argv)
    import pytest

    from tilewise._search import searcher

    assert is_sanitized(searcher)
    files = [str(TESTS / file) for file in FILES]
    # A sanitizer ends the process, and a captured report would be lost with it.
    return pytest.main(["-q", "--capture=sys", *files, *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
