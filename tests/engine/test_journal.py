"""The journal's rules, and saving to files."""

import os
import signal
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilewise import Game, TilewiseError
from tilewise._coach.history import layouts
from tilewise._coach.journal.calendar import Calendar, answers_of, on_date
from tilewise._coach.journal.files import HistoryFile, journal_path
from tilewise._coach.journal.past import with_own
from tilewise._coach.journal.rules import Journal, is_daily
from tilewise._coach.played import PlayedGame

FLUKE = PlayedGame(("stare", "cloud", "fluke"), ("fluke",))
OTHER = PlayedGame(("adieu", "fluke"), ("fluke",))
TIGHT = PlayedGame(("crane", "light", "might", "night", "right", "sight"), ("tight",))
DAY, FAR_DAY = 1716, 9000  # The first had fluke, and the second has no known answer.


@pytest.fixture
def game():
    return Game()


@pytest.fixture
def file(game, tmp_path):
    return HistoryFile(str(tmp_path / "games.txt"), game)


@pytest.mark.parametrize(
    ("new", "corrects", "outcome", "replaces"),
    [
        (FLUKE, None, "twin", False),
        (on_date(FLUKE, DAY), True, "twin", False),
        (OTHER, None, "added", False),
        (on_date(OTHER, DAY), None, "question", False),
        (on_date(OTHER, DAY), False, "practice", False),
        (on_date(OTHER, DAY), True, "corrected", True),
        (on_date(OTHER, DAY)._replace(practice=True), None, "added", False),
        (on_date(FLUKE, DAY + 1), None, "question", False),
        (on_date(FLUKE, DAY + 1), False, "added", False),
        (on_date(FLUKE, DAY + 1), True, "corrected", True),
    ],
)
def test_what_a_new_game_does_to_a_kept_one(new, corrects, outcome, replaces):
    kept = on_date(FLUKE, DAY)
    decision = Journal([kept]).keep(new, corrects)
    assert (decision.outcome, decision.replaced) == (outcome, (kept,) * replaces)
    assert decision.game.practice == (new.practice or outcome == "practice")


def test_an_undated_game_gains_its_day():
    assert Journal([FLUKE]).keep(on_date(FLUKE, DAY)).replaced == (FLUKE,)


@given(
    st.lists(
        st.tuples(
            st.sampled_from([FLUKE, OTHER, TIGHT]),
            st.sampled_from([None, 1, 2]),
            st.booleans(),
            st.sampled_from([None, False, True]),
        )
    )
)
def test_there_is_never_a_twin_nor_a_second_daily_game(steps):
    journal, kept = Journal([]), []
    for played, day, practice, corrects in steps:
        decision = journal.keep(played._replace(day=day, practice=practice), corrects)
        for old in decision.replaced:
            kept.remove(old)
            assert corrects or old.day is None
        kept += [decision.game] * decision.is_change
        assert len({(each.guesses, each.day) for each in kept}) == len(kept)
        assert set(Counter(each.day for each in kept if is_daily(each)).values()) <= {1}


def test_only_an_undated_daily_game_is_offered_its_secrets_day(game):
    calendar = Calendar.of(game)
    assert calendar.offer(FLUKE) == on_date(FLUKE, DAY)
    assert calendar.offer(on_date(FLUKE, 3)) is None
    assert calendar.offer(FLUKE._replace(practice=True)) is None
    assert Calendar.of(Game(answers="original")).offer(FLUKE) is None


def test_practice_and_games_that_disagree_show_no_answer():
    games = [on_date(FLUKE, 1), on_date(TIGHT, 1), on_date(TIGHT, 2), FLUKE]
    assert answers_of([*games, on_date(FLUKE, 2)._replace(practice=True)]) == {2: "tight"}


def test_each_kind_of_game_has_its_own_journal(data_folder):
    options = [{}, {"length": 6}, {"boards": 4}, {"words": "primel"}, {"words": ["abcde"]}]
    paths = {Path(journal_path(Game(**each))) for each in options}
    assert [path.parent for path in paths] == [data_folder] * len(options)
    assert journal_path(Game(answers="original", mode="hard")) == journal_path(Game())


def test_a_correction_changes_one_line_of_the_journal(game):
    journal = HistoryFile(journal_path(game), game)
    assert with_own(None).played == ()
    journal.save(on_date(FLUKE, FAR_DAY))
    with open(journal.path, "a") as file:
        file.write("# A note\noops\n")
    journal.save(on_date(TIGHT, FAR_DAY), corrects=True)
    assert Path(journal.path).read_text() == f"# A note\noops\n{on_date(TIGHT, FAR_DAY)}\n"
    assert with_own(None).played == ((FAR_DAY, "tight"),)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize(("ending", "last"), [("\n", "\n"), ("\r\n", "\r\n"), ("\r\n", "")])
def test_saving_keeps_every_byte_and_the_files_own_style(file, encoding, ending, last):
    text = f"# Zoë's games{ending}{FLUKE}{ending}not a game{ending}{OTHER}"
    Path(file.path).write_bytes((text + last).encode(encoding))
    assert file.save(TIGHT).outcome == "added"
    assert Path(file.path).read_bytes() == f"{text}{ending}{TIGHT}{ending}".encode(encoding)


def test_no_row_of_a_players_own_file_is_replaced(file):
    Path(file.path).write_text("STARE,CLOUD,FLUKE\n")
    assert file.save(on_date(FLUKE, DAY)).outcome == "twin"
    assert Path(file.path).read_text() == "STARE,CLOUD,FLUKE\n"


def test_saves_at_the_same_moment_take_turns(file):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(file.save, [FLUKE, TIGHT] * 3))
    assert sorted(Path(file.path).read_text().splitlines()) == [str(TIGHT), str(FLUKE)]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("games.xlsx", b"PK\x03\x04", "spreadsheet"),
        ("games.json", b"", "JSON"),
        ("games.txt", b'{"boardState": ["fluke"], "solution": "fluke"}', "JSON"),
        ("games.txt", f"{FLUKE}\n{OTHER}\n".encode(), "at most 2 games"),
        ("games.txt", b"eggs\nmilk\nbread\nbutter\napples\n", "cannot save"),
    ],
)
def test_a_save_that_would_spoil_the_file_is_refused(file, monkeypatch, name, content, cause):
    monkeypatch.setattr(layouts, "MAX_GAMES", 2 if "most" in cause else 10)
    path = Path(file.path).with_name(name)
    path.write_bytes(content)
    with pytest.raises(TilewiseError, match=cause):
        file._replace(path=str(path)).save(TIGHT)
    assert path.read_bytes() == content


def test_a_mistyped_folder_is_not_made(file, tmp_path):
    with pytest.raises(TilewiseError, match="folder does not exist"):
        file._replace(path=str(tmp_path / "typo" / "games.txt")).save(TIGHT)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")
def test_a_kill_during_a_save_leaves_the_file_whole_and_free(file):
    Path(file.path).write_text(f"{FLUKE}\n")
    code = (
        "import os, sys; from tilewise._cli import run; "
        "os.fsync = lambda _: os.kill(os.getpid(), 9); run(sys.argv[1:])"
    )
    command = [sys.executable, "-c", code, "review", "-s", "fluke", "--save", file.path]
    assert subprocess.run(command, capture_output=True).returncode == -signal.SIGKILL
    assert Path(file.path).read_text() == f"{FLUKE}\n"
    assert file.save(TIGHT).outcome == "added"
