import json
import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the bots start through a POSIX shell")


@pytest.fixture
def trial(cli, write, family):
    """Try a bot that runs this Python for each question, `turn`, which is the `n`th."""

    def call(body, more="--json"):
        loop = "for n, turn in enumerate(map(json.loads, sys.stdin), 1):"
        write("bot.py", f"import json, os, sys, time\n{loop}\n    {body}\n")
        return cli(f"simulate {family} {more} --bot", f"{shlex.quote(sys.executable)} -uS bot.py")

    return call


def wait_until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def has_ended(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return state.strip()[:1] in ("", "Z")


def test_illegal_replies_cost_their_turns_and_a_loss_counts_one_more(trial):
    replies = "['[Batch]', 'catch', '', 'zzzzz']"
    result = trial(f"print({replies}[4 - turn['turns_left']])", "--limit 4 --json --log log")
    figures = result.json
    assert (result.status, figures["histogram"]) == (0, {"1": 1, "2": 1, "5": 3})
    assert (figures["mean"], figures["win_rate"], figures["illegal"]) == (3.6, 0.4, 6)
    assert figures["mean_error"] == pytest.approx(0.8718, abs=1e-4)
    assert figures["regret_by_turn"] == pytest.approx({"1": 0.6, "2": 0.5})
    assert figures["regret"] == pytest.approx(5 / 9)
    turns = list(map(json.loads, Path("log").read_text().splitlines()))
    assert len(turns) == 15
    assert turns[0] | {"marks": None} == {
        "game": 1,
        "turn": 1,
        "guess": "batch",
        "marks": None,
        "legal": True,
        "expected_guesses": 2.6,
        "best": "climb",
        "regret": 0.6,
        "exact": True,
        "ignored": None,
    }


def test_the_question_and_the_report(trial):
    body = "print(json.dumps(turn), file=open('asked', 'a')); print('climb')"
    result = trial(body, "--limit 2 --games 2 --seed 1")
    first, second = Path("asked").read_text().splitlines()[:2]
    assert first == '{"clues": [], "turns_left": 2}'
    assert second.startswith('{"clues": ["climb=')
    assert "Won 0.0%" in result.out
    assert "Against its own clues: 50%" in result.out


def test_several_boards_are_played_but_not_graded(trial):
    figures = trial("print('batch')", "--boards 2 --games 3 --json").json
    assert (figures["mean"], figures["regret"]) == (8, None)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("time.sleep(600)", "no line in 2 seconds"),
        ("os._exit(3)", "exit status 3"),
        ("os.write(1, b'one\\ntwo\\n')", "more than one line"),
        ("os.write(1, b'x' * 10**7)", "passed 4096 bytes"),
    ],
)
def test_a_bot_that_fails_leaves_its_figures_and_no_process(trial, fault, cause):
    start = "os.system('sleep 600 >/dev/null & echo $! >child')"
    body = f"print('climb') if n < 3 else ({start}, {fault})"
    result = trial(body, f"--limit 1 --json --timeout {2 if 'sleep' in fault else 30}")
    assert (result.status, result.json["games"]) == (2, 2)
    assert cause in result.err
    wait_until(lambda: has_ended(Path("child").read_text().strip()))


def test_a_kill_ends_the_bot_too(family):
    bot = "read question; echo $$ >draft; mv draft pid; exec sleep 600"
    line = [sys.executable, "-m", "tilewise", "simulate", *family.split(), "--bot", bot]
    with subprocess.Popen(line) as process:
        wait_until(Path("pid").exists)
        process.send_signal(signal.SIGTERM)
    assert process.returncode == 130
    assert has_ended(Path("pid").read_text().strip())


@pytest.mark.parametrize(
    ("more", "cause"),
    [("--opener climb", "leave out"), ("--log answers.txt", "overwrite"), ("--absurd", "Absurdle")],
)
def test_options_that_do_not_go_with_a_bot(trial, more, cause):
    result = trial("pass", more)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err
