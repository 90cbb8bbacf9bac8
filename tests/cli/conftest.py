import io
import json
import os
import shlex
import sys
from typing import NamedTuple

import pytest

from tilewise._cli import run


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def last_turn(self):
        """What followed the last line typed."""
        return self.out.rsplit("> ", 2)[-2].partition("\n")[2]


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch, tmp_path):
    for name in ("NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES", "PYTHONUNBUFFERED"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("PYTHONUTF8", "1")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def cli(capsys, monkeypatch):
    """Run a command line in this process, with `typed` as its standard input."""

    def call(line, *more, typed=""):
        monkeypatch.setattr(
            sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode(errors="surrogateescape")))
        )
        status = run([*shlex.split(line), *more])
        return Result(status, *capsys.readouterr())

    return call


@pytest.fixture
def write(tmp_path):
    """Write a file in the working folder."""

    def call(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)

    return call


@pytest.fixture
def family(write):
    """Options for a list so small that its best strategy can be checked by eye."""
    write("answers.txt", "batch catch hatch latch match")
    write("guesses.txt", "climb batch catch hatch latch match")
    return "--answers answers.txt --guesses guesses.txt"


@pytest.fixture
def terminal():
    """Start the real program in an 80 by 24 terminal."""
    pexpect = pytest.importorskip("pexpect")
    if os.name != "posix":
        pytest.skip("needs a pseudo-terminal")
    children = []

    def spawn(line, **variables):
        child = pexpect.spawn(
            sys.executable,
            ["-m", "tilewise", *shlex.split(line)],
            env={**os.environ, **variables},
            dimensions=(24, 80),
            encoding="utf-8",
            timeout=60,
        )
        children.append(child)
        return child

    yield spawn
    for child in children:
        child.close(force=True)
