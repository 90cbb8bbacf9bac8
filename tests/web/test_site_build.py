"""The parts of scripts/build_site.py that need none of its tools."""

import importlib
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).resolve().parents[2] / "scripts"


def complaint(*arguments):
    command = [sys.executable, SCRIPTS / "build_site.py", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, env={"PATH": ""})
    assert done.returncode
    assert "Traceback" not in done.stderr
    return done.stderr


def test_each_missing_tool_is_named_with_a_way_to_get_it(tmp_path):
    message = complaint(tmp_path / "site")
    for advice in ("emsdk install 4.0.9", "install Node.js", "micromamba create"):
        assert advice in message
    assert not (tmp_path / "site").exists()


def test_a_folder_of_other_files_is_refused(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "not a tilewise site" in complaint(tmp_path)
    assert "not a folder" in complaint(tmp_path / "index.html")
    assert (tmp_path / "index.html").read_text() == "mine"


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(SCRIPTS)
    builder = importlib.import_module("sitebuild.site")

    def write(content):
        builder.require_replaceable(tmp_path)
        site = builder.Site()
        site.add_file("packs/engine.bin", content, offline=True)
        site.files["index.html"] = site.add_folder("app", {"a.js": content}, offline=True).encode()
        site.write(tmp_path)
        return set(site.files)

    return write


def test_a_new_build_replaces_the_old_one_and_nothing_else(write, tmp_path):
    old = write(b"old")
    (tmp_path / "CNAME").write_text("mine")
    new = write(b"new")
    assert old & new == {"index.html"}
    found = {
        path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*") if path.is_file()
    }
    assert found == new | {"CNAME", "contents.json"}
