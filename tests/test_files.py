import os
import subprocess
import sys

import pytest

from tilewise import TilewiseError
from tilewise._util.files import write_atomically


def test_a_failed_write_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    file = tmp_path / "tree.txt"
    file.write_text("old")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(TilewiseError, match="No space left"):
        write_atomically(file, "new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.skipif(os.name == "nt", reason="needs /dev/stdout")
def test_redirected_standard_output_is_added_to_and_not_replaced(tmp_path):
    log = tmp_path / "log"
    log.write_text("old ")
    code = "from tilewise._util.files import write_atomically as write; write('/dev/stdout', 'new')"
    with log.open("a") as output:
        subprocess.run([sys.executable, "-c", code], stdout=output, check=True)
    assert log.read_text() == "old new"
