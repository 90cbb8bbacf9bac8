"""Fetching past answers, always from a server of the test's own, and what then uses them."""

import json
import runpy
import socket
import subprocess
import sys
import threading
from datetime import UTC, datetime, time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tilewise import Game, TilewiseError
from tilewise._cli.commands import update
from tilewise._game.frontend import lexicon_of
from tilewise._words.daily import fetching, past_answers
from tilewise._words.daily.dates import date_of, number_of
from tilewise._words.daily.fetched import fetched_answers

END = max(past_answers()) + 1
TODAY = END + 5
MISSING = [day for day in range(TODAY) if day not in past_answers()]
SCRIPT = Path(__file__).parents[2] / "scripts" / "add_answers.py"


def puzzle(day, **changes):
    fields = {"solution": "zizit", "print_date": str(date_of(day)), "days_since_launch": day}
    return json.dumps(fields | changes).encode()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        day = number_of(datetime.strptime(self.path, "/v2/%Y-%m-%d.json").date())
        self.server.asked.append(day)
        reply = self.server.replies.get(day, puzzle(day))
        if reply is None:
            self.server.stalled.set()
            self.server.finished.wait()
            return
        self.send_response(reply if isinstance(reply, int) else 200)
        self.send_header("Location", f"/v2/{date_of(TODAY)}.json")
        self.end_headers()
        self.wfile.write(b"" if isinstance(reply, int) else reply)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    """`replies` may give a day a status, a body, or None for silence."""
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(fetching, "PAUSE", 0)
    monkeypatch.setattr(update, "puzzle_number", lambda _: TODAY)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as mock:
        mock.asked, mock.replies = [], {}
        mock.stalled, mock.finished = threading.Event(), threading.Event()
        mock.source = f"http://127.0.0.1:{mock.server_port}/v2/"
        threading.Thread(target=mock.serve_forever, args=(0.01,), daemon=True).start()
        yield mock
        mock.finished.set()
        mock.shutdown()


def test_only_the_missing_days_before_today_are_asked_for_and_once(cli, server, data_folder):
    result = cli("update --source", server.source)
    assert (result.status, result.err) == (0, "")
    assert f"reach {date_of(TODAY - 1)}" in result.out
    assert "Nothing is missing" in cli("update --source", server.source.rstrip("/")).out
    assert server.asked == MISSING
    assert (data_folder / "past-answers.txt").read_text().endswith(f"{date_of(TODAY - 1)} zizit\n")


@pytest.mark.parametrize(
    ("reply", "cause", "goes_on"),
    [
        (None, "timed out", False),
        (429, "too many requests (429)", False),
        (503, "(503)", False),
        (302, "(302)", False),
        (404, "no such day (404)", True),
        (b"<html>", "not a puzzle", True),
        (b"[" * 20_000, "not a puzzle", True),
        (puzzle(END + 1, solution=5), "not a puzzle", True),
        (puzzle(END + 1, solution="a\nbcd"), "not a five-letter word", True),
        (puzzle(END), "another day", True),
        (puzzle(END + 1, days_since_launch=7), "another day", True),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_failure_keeps_what_was_fetched(cli, server, monkeypatch, reply, cause, goes_on):
    if reply is None:
        monkeypatch.setattr(fetching, "TIMEOUT", 1)
    server.replies[END + 1] = reply
    result = cli("update --source", server.source)
    [message] = result.err.splitlines()
    assert result.status == 2
    assert cause in message
    assert str(date_of(END + 1)) in message
    kept = [day for day in MISSING if day < END + 1 or (goes_on and day > END + 1)]
    assert list(fetched_answers()) == kept

    server.replies.clear()
    server.asked.clear()
    assert cli("update --source", server.source).status == 0
    assert server.asked == [day for day in MISSING if day not in kept]


def test_a_source_that_has_nothing_is_soon_left_alone(cli, server):
    server.replies = dict.fromkeys(MISSING, 404)
    assert cli("update --source", server.source).status == 2
    assert server.asked == MISSING[:3]


@pytest.mark.usefixtures("server")
def test_a_port_where_nothing_listens_gets_one_message(cli):
    with socket.socket() as idle:
        idle.bind(("127.0.0.1", 0))
        result = cli(f"update --source http://127.0.0.1:{idle.getsockname()[1]}/")
    assert (result.status, result.err.count("\n")) == (2, 1)


@pytest.mark.parametrize("source", ["", "answers", "file:answers/", "http://", "http://[/"])
def test_a_source_must_be_a_web_address(source):
    with pytest.raises(TilewiseError, match="--source must be"):
        next(fetching.fetch([END], source))


def test_a_kill_leaves_a_whole_file(server):
    server.replies[MISSING[1]] = None
    program = f"""
from tilewise._cli import run
from tilewise._cli.commands import update
update.puzzle_number = lambda _: {TODAY}
run(["update", "--source", "{server.source}"])
"""
    with subprocess.Popen([sys.executable, "-c", program]) as child:
        stalled = server.stalled.wait(60)
        child.kill()
    assert stalled
    assert fetched_answers() == {MISSING[0]: "zizit"}


def used(cli, word):
    result = cli(f"candidates --puzzle {TODAY} --json {word}=GGGGG")
    return result.json["used"].get(word)


def test_the_commands_and_not_the_library_use_fetched_answers_and_the_journal(cli, data_folder):
    data_folder.mkdir(parents=True, exist_ok=True)
    (data_folder / "past-answers.txt").write_text(f"{date_of(END)} zizit\nnonsense\n")
    games = f"{date_of(END)} crane yukky\n{date_of(END + 1)} crane zanza\n"
    (data_folder / "journal-en-5.txt").write_text(games)
    assert used(cli, "zizit") == str(date_of(END))
    assert used(cli, "zanza") == str(date_of(END + 1))
    assert used(cli, "yukky") is None
    assert {"zizit", "zanza"}.isdisjoint(lexicon_of(Game(puzzle=TODAY)).day.used)


def test_a_stale_list_is_mentioned_once_and_a_fresh_one_never(cli):
    said = [cli(f"candidates --puzzle {END + gap} crane=GGGGG").err for gap in (10, 80, 81)]
    assert ["tilewise update" in text for text in said] == [False, True, False]


def test_the_script_takes_only_days_that_have_ended_everywhere(server):
    from_source = runpy.run_path(str(SCRIPT))["from_source"]
    for hour, last in ((11, END), (12, END + 1)):
        now = datetime.combine(date_of(END + 2), time(hour), UTC)
        assert max(from_source(past_answers(), server.source, now)) == max(server.asked) == last


def test_the_script_refuses_a_file_that_contradicts_the_bundled_answers(write):
    from_file = runpy.run_path(str(SCRIPT))["from_file"]
    write("later.txt", f"2021-06-20 rebut\n{date_of(END)} biker\n")
    assert from_file("later.txt") == {1: "rebut", END: "biker"}
    write("later.txt", "2021-06-20 biker\n")
    with pytest.raises(TilewiseError, match="differs"):
        from_file("later.txt")
