from pathlib import Path

import pytest

from tilewise import Game
from tilewise._coach.history.entries import read_entries
from tilewise._coach.played import PlayedGame

SAMPLE = Path(__file__).parent / "data" / "history-1.txt"
FLUKE = PlayedGame(("stare", "cloud", "fluke"), ("fluke",), "normal", 1716, "2026-03-01")
SLIME = PlayedGame(("adieu", "slice", "slide", "slime"), ("slime",), "hard", 1717, "1717")
TIGHT = PlayedGame(("crane", "light", "might", "night", "right", "sight"), ("tight",))


@pytest.fixture(scope="module")
def game():
    return Game()


def test_the_stored_sample_reads_whole_and_is_written_the_same(game):
    text = SAMPLE.read_text()
    assert read_entries(game, text) == ([FLUKE, SLIME, TIGHT], [])
    assert list(map(str, [FLUKE, SLIME, TIGHT])) == text.splitlines()[1:]


@pytest.mark.parametrize(
    ("text", "entry"),
    [
        ("2026-03-01,STARE,Cloud,fluke,,,", FLUKE),
        ('"March 1, 2026";"stare cloud fluke"', FLUKE),
        ("Sun 1 Mar 2026\tstare\tcloud\tfluke\t3/6", FLUKE),
        ("2026-03-01 08:15 stare > cloud > fluke  # on the train", FLUKE),
        ("| 2026-03-01 | 1716 | stare, cloud, fluke |", FLUKE),
        ("stare cloud fluke =fluke 2026/03/01", FLUKE),
        ("- 2026-03-01: stare cloud fluke", FLUKE),
        ("My Wordle games\n\nDate,Guess 1,Guess 2,Guess 3\n2026-03-01,stare,cloud,fluke", FLUKE),
        ("46082,stare,**cloud**,fluke", FLUKE),
        ("Log\nGuess 3;Guess 2;Guess 1;Notes;Date\nfluke;cloud;stare;lucky;1 Mar 2026", FLUKE),
        ("Date,Guess 1,Guess 2\n2026-03-01 stare cloud fluke", FLUKE),
        (
            "Puzzle,Answer,Hard,Row 1,Row 2,Row 3,Row 4\n1717,slime,yes,adieu,slice,slide,slime",
            SLIME,
        ),
        ("1717* adieu slice slide slime", SLIME),
        ("* 1717 adieu slice slide slime", SLIME),
        ("#1717 adieu slice slide slime *", SLIME),
        ("Wordle 1,717 4/6* adieu slice slide slime", SLIME),
        ("1717.0,*,adieu,slice,slide,slime", SLIME),
        ("* adieu slice slide slime", SLIME._replace(day=None, label="")),
        ("crane light might night right sight = TIGHT", TIGHT),
        (",crane,light,might,night,right,sight=tight", TIGHT),
        (
            "Daily games\n9999 first guess",
            PlayedGame(("first", "guess"), ("guess",), "normal", 9999, "9999"),
        ),
        ("guess", PlayedGame(("guess",), ("guess",))),
    ],
)
def test_lines_as_people_write_them(game, text, entry):
    assert read_entries(game, text) == ([entry], [])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("stare clod fluke", "4 letters"),
        ("stare zzzzz", "not in the word list"),
        ("fluke stare =fluke", "comes after the secret"),
        ("stare cloud =fluke", "unfinished"),
        ("stare =fluke =flute", "2 secrets"),
        ("2026-03-01", "no guesses"),
        ("2026-02-30 stare fluke", "not a date"),
        ("2020-01-01 stare fluke", "before the first puzzle"),
        ("01/03/2026 stare mount", "ambiguous"),
        ("stare " * 400, "longer than"),
    ],
)
def test_a_bad_line_is_named_and_the_rest_count(game, line, cause):
    entries, [warning] = read_entries(game, f"{FLUKE}\n\n{line}\n{TIGHT}")
    assert entries == [FLUKE, TIGHT]
    assert warning.startswith("line 3: ")
    assert cause in warning


def test_a_bad_first_line_is_not_taken_for_a_title(game):
    assert read_entries(game, f"Wordle 1716 stare clod fluke\n{TIGHT}")[1][0].startswith("line 1")


def test_other_dates_settle_an_ambiguous_one(game):
    entries, _ = read_entries(game, "01/03/2026 stare fluke\n25/03/2026 stare wiser")
    assert [entry.label for entry in entries] == ["2026-03-01", "2026-03-25"]


def test_with_other_lists_a_date_is_only_a_label():
    entries, warnings = read_entries(Game(words=["cat", "cot"]), "1/2/2019 cat cot\n7 cot")
    assert ([entry.label for entry in entries], warnings) == (["1/2/2019", "7"], [])


@pytest.mark.parametrize(
    ("options", "entry"),
    [
        ({"words": "primel"}, PlayedGame(("10007", "25693"), ("25693",))),
        ({"words": "primel"}, PlayedGame(("10007", "25693"), ("25693",), "hard", 42, "42")),
        ({"words": "mini-nerdle"}, PlayedGame(("9*4=36", "10-2=8"), ("10-2=8",))),
        (
            {"words": "mini-nerdle", "limit": 1},
            PlayedGame(("4*7=28",), ("10-2=8",), "hard", 7, "7"),
        ),
    ],
)
def test_digits_and_signs_as_tiles_read_back(options, entry):
    assert read_entries(Game(**options), str(entry)) == ([entry], [])
