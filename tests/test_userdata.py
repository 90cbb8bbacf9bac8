import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tilewise import TilewiseError
from tilewise._util.files import write_atomically
from tilewise._util.userdata import data_path, locked


def test_tests_and_their_programs_have_a_data_folder_of_their_own(data_folder):
    code = "from tilewise._util.userdata import data_path; print(data_path('a'))"
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed.strip() == data_path("a") == str(data_folder / "a")
    assert not data_folder.exists()


def test_changes_at_once_are_all_kept():
    file = Path(data_path("count.txt"))

    def add_one(_):
        with locked(file):
            write_atomically(file, (file.read_text() if file.exists() else "") + "1")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add_one, range(8)))
    assert file.read_text() == "1" * 8


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(TilewiseError, match="cannot write"), locked(tmp_path / "file" / "a"):
        pass
