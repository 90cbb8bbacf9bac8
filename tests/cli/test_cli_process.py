"""What only a real process shows: imports, pipes, encodings, signals and terminals."""

import json
import os
import re
import subprocess
import sys

import pytest

PROGRAM = [sys.executable, "-m", "tilewise"]
COLOUR = re.compile(r"\x1b\[[0-9;]*m")


def start(line, typed=b"", **variables):
    command, environment = [*PROGRAM, *line.split()], {**os.environ, **variables}
    return subprocess.run(command, input=typed, capture_output=True, env=environment, timeout=60)


def finish(child):
    rest = child.read()
    child.close()
    return child.exitstatus, rest


@pytest.mark.parametrize(
    ("line", "unwanted"),
    [
        ("judge", {"tilewise._cli"}),
        ("score eerie crane", {"tilewise._game"}),
        ("suggest -s --by blend --json", {"tilewise._cli.view"}),
        ("suggest -s --by blend", {"json"}),
        ("simulate -s --strategy entropy --opener raise", set()),
        ("optimal -s raise=.y.y.", {"dask"}),
    ],
)
def test_piped_commands_load_only_what_they_need(line, unwanted):
    result = start(line, b"5\n", PYTHONPROFILEIMPORTTIME="1")
    loaded = set(re.findall(r"\| +(\S+)$", result.stderr.decode(), re.MULTILINE))
    assert result.returncode == 0
    assert "tilewise" in loaded
    assert not loaded & {"chardet", "dateutil", "filelock", "rich", "numpy", *unwanted}


@pytest.mark.parametrize(
    ("line", "unwanted"), [("history -", "msgspec"), ("candidates --today", "_reading.dates")]
)
def test_a_reader_is_loaded_only_for_its_own_kind_of_text(line, unwanted):
    result = start(line, b"crane mount\n", PYTHONPROFILEIMPORTTIME="1")
    assert result.returncode == 0
    assert unwanted not in result.stderr.decode()


@pytest.mark.parametrize("line", ["candidates", "score eerie crane", "play", "--help"])
def test_a_closed_pipe_ends_quietly(line):
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run(
        [*PROGRAM, *line.split()], input=b"crane\n", stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert result.returncode == 0
    assert re.sub(rb"Lists: .*\n", b"", result.stderr) == b""


@pytest.mark.parametrize(
    ("line", "typed", "expected"),
    [
        ("-s --by entropy", b"raise .y.y.\n\x81\n", b"r (A) i (S) e"),
        ("play --words words.txt --secret match", b"climb\nmatch\ny\n", b"y..y.\nGGGGG"),
        ("simulate --words words.txt --strategy entropy", b"", b"####"),
    ],
)
def test_a_windows_code_page_gets_plain_symbols(write, line, typed, expected):
    write("words.txt", "climb match batch")
    result = start(line, typed, PYTHONIOENCODING="cp1252")
    assert (result.returncode, result.stderr) == (0, b"")
    assert expected in result.stdout.replace(b"\r", b"")
    assert result.stdout.isascii()
    assert b"\\u" not in result.stdout.lower()


def test_json_survives_a_windows_code_page(write):
    write("words.txt", "слово кошка")
    result = start("candidates --words words.txt --json", PYTHONIOENCODING="cp1252")
    assert json.loads(result.stdout)["words"] == ["кошка", "слово"]


def test_the_assistant_has_colour_line_editing_and_ends_at_ctrl_d(terminal):
    pytest.importorskip("readline")
    child = terminal("-s --by entropy")
    child.expect_exact("guess 1> ")
    child.send("aise .y.y.\x01r\r")  # Ctrl-A goes back for the missing letter.
    child.expect_exact("guess 2> ")
    plain = COLOUR.sub("", child.before)
    assert "48;5;178" in child.before
    assert " R (A) I (S) E " in plain
    assert max(map(len, plain.splitlines())) <= 80
    child.sendeof()
    assert finish(child)[0] == 0


def test_no_color_keeps_the_marks_apart(terminal):
    status, out = finish(terminal("solve -s crane --opener eerie --strategy blend", NO_COLOR="1"))
    assert (status, COLOUR.search(out)) == (0, None)
    assert " e  e (R) i [E]" in out


def test_play_redraws_in_place_and_ctrl_c_is_130(terminal):
    child = terminal("play -s --secret crane --high-contrast")
    child.expect_exact("guess 1 of 6> ")
    child.sendline("eerie")
    child.expect_exact("guess 2 of 6> ")
    assert re.search(r"\x1b\[\d+F\x1b\[J", child.before)
    assert "48;5;208" in child.before
    child.sendintr()
    status, rest = finish(child)
    assert (status, "Traceback" in rest) == (130, False)


def test_a_long_search_shows_progress_and_reports_at_ctrl_c(terminal):
    child = terminal("optimal -s --threads 1 --json")
    child.expect_exact("Searching")
    child.sendintr()
    status, rest = finish(child)
    assert status == 130
    assert json.loads(rest[rest.index("{") :])["proved"] is False
