import gzip
import hashlib
import os
import signal
import subprocess
import sys
from subprocess import PIPE

import pytest

from tilewise._cli import run as run_line
from tilewise._judge.command import main

COMMAND = [sys.executable, "-m", "tilewise", "judge"]


def lines(items):
    return "".join(f"{item}\n" for item in items.split())


EXAMPLE = lines("""
    3 aab aba bba Abb +nuova_partita aba 2 zzz bba +inserisci_inizio _ba cab +inserisci_fine
    +stampa_filtrate aab +nuova_partita cab 1 cab
""")
ANSWERS = lines("not_exists /++ 1 _ba aba +|| 1 ko ok")


@pytest.fixture
def judge(tmp_path, capfd):
    """Run the command on a file of these bytes, and return its status, output and message."""

    def run(data):
        path = tmp_path / "input"
        path.write_bytes(data)
        return main(str(path)), *capfd.readouterr()

    return run


def read(path):
    return gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()


def test_stored_cases(shared, judge):
    inputs = sorted((shared / "judge" / "cases").glob("*.in*"))
    assert inputs
    for path in inputs:
        (expected,) = path.parent.glob(f"{path.name.split('.')[0]}.out*")
        assert judge(read(path)) == (0, read(expected).decode(), ""), path.name


@pytest.mark.parametrize(
    ("shape", "digest"),
    [
        ("many-games", "69a04b7593811480"),
        ("insert-heavy", "7be2614da8e3aea9"),
        ("print-heavy", "bb4bc6aa5960b4a3"),
    ],
)
def test_generated_workloads(shared, judge, shape, digest):
    data = subprocess.check_output([sys.executable, shared / "judge" / "generate.py", shape])
    _, output, _ = judge(data)
    assert hashlib.sha256(output.encode()).hexdigest().startswith(digest)


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(EXAMPLE.encode(), id="clean"),
        pytest.param(EXAMPLE.rstrip().encode(), id="no last newline"),
        pytest.param(EXAMPLE.replace("\n", "\r\n").encode("utf-8-sig"), id="BOM and CRLF"),
        pytest.param(EXAMPLE.replace("\n", "\r").encode(), id="CR"),
        pytest.param(f"\n{EXAMPLE}".replace("\n", " \t\n\n ").encode(), id="blanks"),
        pytest.param(f"\ufeff{EXAMPLE}".encode("utf-16-le"), id="UTF-16 LE"),
        pytest.param(f"\ufeff{EXAMPLE}".encode("utf-16-be"), id="UTF-16 BE"),
    ],
)
def test_files_as_people_save_them(judge, data):
    assert judge(data) == (0, ANSWERS, "")


@pytest.mark.parametrize(
    ("items", "answers"),
    [
        ("2", ""),
        ("2 bb aa bb +stampa_filtrate", "aa bb"),
        ("2 aa bb +nuova_partita aa 5 bb", "// 1"),
        ("2 aa bb +nuova_partita aa 5 bb +nuova_partita bb 1 +stampa_filtrate", "// 1 aa bb"),
        ("2 aa bb cc +nuova_partita aa 5 bb aa +stampa_filtrate", "// 2 ok aa cc"),
        ("1 +inserisci_inizio 1 2 +inserisci_fine +nuova_partita 1 1 2", "/ 1 ko"),
    ],
)
def test_edges_of_the_protocol(judge, items, answers):
    assert judge(lines(items).encode()) == (0, lines(answers), "")


@pytest.mark.parametrize(
    ("items", "answers", "line", "message"),
    [
        ("", "", 1, "ends before the word length"),
        ("five", "", 1, "word length must be a whole number from 1 to 100,000; got 'five'"),
        ("0", "", 1, "word length must be"),
        ("100001", "", 1, "word length must be"),
        ("18446744073709551621", "", 1, "word length must be"),
        ("2 aa abc", "", 3, "'abc' has length 3; the word length is 2"),
        ("2 aa aé", "", 3, "'é' at position 2"),
        ("2 aa \x1bc", "", 3, r"'\x1b' at position 1"),
        ("2 aa +stampa", "", 3, "unknown command '+stampa'"),
        ("2 aa +inserisci_fine", "", 3, "no +inserisci_inizio"),
        ("2 aa +inserisci_inizio bb", "", 4, "ends inside the insertion begun on line 3"),
        ("2 aa +inserisci_inizio +nuova_partita", "", 4, "expected a word or +inserisci_fine"),
        ("2 aa +nuova_partita", "", 3, "ends before the new game's secret"),
        ("2 aa +nuova_partita +stampa_filtrate", "", 4, "expected the new game's secret"),
        ("2 aa +nuova_partita bb 1", "", 4, "the secret 'bb' is not in the dictionary"),
        ("2 aa +nuova_partita aa", "", 4, "ends before the new game's attempt limit"),
        ("2 aa +nuova_partita aa -1", "", 5, "attempt limit must be"),
        ("2 aa +nuova_partita aa 0", "", 5, "attempt limit must be"),
        ("2 aa +nuova_partita aa 1 zz z", "not_exists", 7, "'z' has length 1"),
        ("2 aa +nuova_partita aa 1 aa aa", "ok", 7, "outside a game"),
        ("2 aa bb +nuova_partita aa 1 bb aa", "// 1 ko", 8, "outside a game"),
    ],
)
def test_bad_input_gets_one_message_after_the_earlier_output(judge, items, answers, line, message):
    status, output, error = judge(lines(items).encode())
    assert (status, output) == (2, lines(answers))
    assert error.startswith(f"error: line {line}: ")
    assert message in error
    assert error.count("\n") == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--fast"], "no such option '--fast'"),
        (["a", "b"], "unexpected argument 'b'"),
        (["--", "-missing"], "cannot read '-missing'"),
        (["."], "cannot read '.'"),
    ],
)
def test_bad_arguments(capfd, arguments, message):
    assert run_line(["judge", *arguments]) == 2
    assert message in capfd.readouterr().err


def test_help(capfd):
    assert run_line(["judge", "--help"]) == 0
    assert capfd.readouterr().out.count("+nuova_partita") == 1


@pytest.fixture
def process():
    with subprocess.Popen(COMMAND, stdin=PIPE, stdout=PIPE, stderr=PIPE, bufsize=0) as process:
        yield process
        process.kill()


def test_a_live_pipe_gets_each_answer_before_the_next_guess(process):
    process.stdin.write(lines("2 aa ab +nuova_partita aa 3 ab").encode())
    assert process.stdout.readline() + process.stdout.readline() == b"+/\n1\n"
    process.stdin.write(b"aa\n")
    assert process.stdout.readline() == b"ok\n"
    assert process.communicate() == (b"", b"")
    assert process.returncode == 0


def test_an_endless_line_is_refused_before_it_ends(process):
    process.stdin.write(b"5\n" + b"a" * 1_000_001)
    assert process.wait(timeout=60) == 2
    assert process.stderr.read() == b"error: line 2: the line passes the limit of 1,000,000 bytes\n"


def test_a_closed_pipe_ends_quietly(process):
    process.stdout.close()
    process.stdin.write(EXAMPLE.encode())
    assert (process.wait(timeout=60), process.stderr.read()) == (0, b"")


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
def test_an_interrupt_ends_quietly(process):
    process.stdin.write(lines("1 a +stampa_filtrate").encode())
    assert process.stdout.readline() == b"a\n"
    process.send_signal(signal.SIGINT)
    assert (process.wait(timeout=60), process.stderr.read()) == (130, b"")


def test_the_command_imports_almost_nothing():
    script = """
import codecs, gc, os, sys
sys.path[:] = sys.argv[1:]
before = set(sys.modules)
sys.argv[1:] = ["judge"]
from tilewise.__main__ import main
main()
ours = ("tilewise", "_cython", "cython")
print([name for name in set(sys.modules) - before if not name.startswith(ours)])
"""
    command = [sys.executable, "-S", "-c", script, *sys.path]
    assert subprocess.check_output(command, input=EXAMPLE, text=True) == ANSWERS + "[]\n"
