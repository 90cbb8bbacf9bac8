"""The import contract covers Python's imports. Cython's and C's are covered here."""

import re
from pathlib import Path

TREES = Path(__file__).resolve().parents[2] / "src/tilewise/_trees"


def test_the_checker_is_compiled_from_its_own_folder_alone():
    sources = [path for suffix in ("py", "pxd", "h") for path in TREES.rglob(f"*.{suffix}")]
    text = "\n".join(path.read_text(encoding="utf-8") for path in sources)
    cimported = re.findall(r"cimports\.tilewise\.(\w+)", text)
    cimported += re.findall(r"from tilewise\.(\w+)\S* cimport", text)
    assert set(cimported) == {"_trees"}
    assert not re.search(r"^\s*cimport tilewise", text, re.MULTILINE)
    assert set(re.findall(r'(?:#include|extern from) "(.+?)"', text)) == {"tally.h"}
    assert [path.parent.name for path in TREES.parent.rglob("tally.h")] == ["certificate"]
