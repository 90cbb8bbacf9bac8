"""Each fact in a history's row is held against the others."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilewise import Game, TilewiseError
from tilewise._coach.history.entries import read_entries, read_history

FLUKE = "2026-03-01 stare cloud fluke"
SIX = "crane light might night right sight"
CELLS = SIX.replace(" ", ",")
COLUMNS = "Guess 1,Guess 2,Guess 3,Guess 4,Guess 5,Guess 6"
BOARD = ["raise", "court", "erupt", "", "", ""]
ERUPT = "raise court erupt"


@pytest.fixture(scope="module")
def read():
    def lines(text, game=Game(), past=None):  # noqa: B008
        games, warnings = read_entries(game, text, past)
        return list(map(str, games)), warnings

    return lines


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (f"2026-03-01 X/6 {SIX}", f"2026-03-01 {SIX} =fluke"),
        (f"Wordle 1,716 X/6* {SIX}", f"1716 * {SIX} =fluke"),
        (f"2026-03-01,{CELLS},X", f"2026-03-01 {SIX} =fluke"),
        (f"Date,{COLUMNS},Score\n2026-03-01,{CELLS},7", f"2026-03-01 {SIX} =fluke"),
        (f"Date,{COLUMNS},Won\n2026-03-01,{CELLS},FALSE", f"2026-03-01 {SIX} =fluke"),
        (f"Date,{COLUMNS},Word,Result\n,{CELLS},tight,X", f"{SIX} =tight"),
        (f"{COLUMNS},Attempts,Target word\n{CELLS},6,tight", f"{SIX} =tight"),
        (f"{COLUMNS},Wordle\n{CELLS},tight", f"{SIX} =tight"),
        (f"Date,{COLUMNS},Result\n2026-03-01,{CELLS},-", f"2026-03-01 {SIX} =fluke"),
        (f"Date,{COLUMNS},Lost\n2026-03-01,{CELLS},yes", f"2026-03-01 {SIX} =fluke"),
        (f"{COLUMNS},Mood\n{CELLS},happy", SIX),
        ("Month,Day,Year,Guesses\n3,1,2026,stare cloud fluke", FLUKE),
        ("Date,Hard,Guesses\n2026-03-01,FALSE,stare cloud fluke", FLUKE),
        ("Date,Player,Guesses,Notes\n2026-03-01,Sally,stare cloud fluke,lucky, again", FLUKE),
        ("Date,Player,Game\n2026-03-01,Sally,stare cloud fluke", FLUKE),
        ("Date,Guesses\n2026-03-01,stare,cloud,fluke", FLUKE),
        ("Date;Guesses;Words\n2026-03-01;3;stare, cloud, fluke", FLUKE),
        ("#,Date,Guess 1,Guess 2,Guess 3\n1,2026-03-01,stare,cloud,fluke", FLUKE),
        ("Date,1st guess,2nd guess,3rd guess,Answer\n2026-03-01,stare,cloud,fluke,fluke", FLUKE),
        ("Date,First,Second,Third,Fourth\n2026-03-01,stare,cloud,fluke,-", FLUKE),
        ("Date,1,2,3,4\nMarch 1, 2026,stare,cloud,fluke,", FLUKE),
        ("Day,Date,Guess1,Guess2,Guess3\nSunday,2026-03-01,stare,cloud,fluke", FLUKE),
        ("Day,Guess #1,Guess #2\nSunday,stare,fluke", "stare fluke"),
        ("Fecha;Intento 1;Intento 2;Intento 3\n2026-03-01;stare;cloud;fluke", FLUKE),
        ("Puzzle,Date,Guess 1,Guess 2,Guess 3\n#1716,3/1/26,stare,cloud,fluke", FLUKE),
        ("Puzzle #1716 | stare | fluke\n#2026-03-02 stare slime", "1716 stare fluke"),
        ("Sunday,2026-03-01,stare,cloud,fluke,3", FLUKE),
        ("Datum;Spieler;Wort 1;Wort 2;Wort 3\n2026-03-01;Sally;stare;cloud;fluke", FLUKE),
        ("Кто,Попытка 1,Попытка 2\nSally,stare,fluke", "stare fluke"),
        (f"Date,{COLUMNS},Outcome\n2026-03-01,{CELLS},Missed", f"2026-03-01 {SIX} =fluke"),
        (f"Date,{COLUMNS},Got it?\n2026-03-01,{CELLS},no", f"2026-03-01 {SIX} =fluke"),
        (f"Date,{COLUMNS},Ergebnis\n2026-03-01,{CELLS},X/6", f"2026-03-01 {SIX} =fluke"),
        (",date,guesses\n0,2026-03-01,\"['stare', 'cloud', 'fluke']\"", FLUKE),
        (json.dumps({"2026-03-01": ["stare", "cloud", "fluke"]}), FLUKE),
        ("2026-03-01 Stare, cloud, fluke", FLUKE),
        ("2026-03-01 - stare - cloud - fluke", FLUKE),
        ("stare,score,board,won", "stare score board"),
        ("9999 stare march 2", "9999 stare march"),
        ("3/1/2026 stare cloud fluke", FLUKE),
        ("01.03.26 stare cloud fluke", FLUKE),
        ("1716 01/03/2026 stare cloud fluke", FLUKE),
        (
            "2026-03-01 (practice) (strict) stare mount",
            "2026-03-01 (practice) (strict) stare mount",
        ),
        (json.dumps([{"date": "2026-03-01", "guesses": ["stare", "cloud", "fluke"]}]), FLUKE),
    ],
)
def test_a_row_is_read_by_its_headings_and_its_score(read, text, line):
    assert read(text) == ([line], [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"X/6 {SIX}", "its day's answer is not known"),
        (f"6/6 {SIX} =tight", "says that it was won"),
        (f"X/6 {SIX} =sight", "says that it was lost, but guess 6 wins it"),
        ("2026-03-01 4/6 stare cloud", "its score is 4, but it has 2 guesses"),
        ("2026-03-01 X/6 stare cloud", "unfinished"),
        ("2026-03-01 stare cloud =fluke", "unfinished"),
        ("1 March stare cloud", "1 March is not a whole date"),
        ("1/3 stare cloud", "neither a score nor a whole date"),
        ("Date,Guesses\nyesterday,stare cloud", "'yesterday' is not a whole date"),
        ("Grace,2026-03-01,stare,cloud", "Grace stands apart"),
        ("2026-03-01,Grace,stare,cloud", "Grace stands apart"),
        ("stare cloud (lucky)", "lucky stands apart"),
        ("stare cloud - tough", "tough stands apart"),
        ("1 abril stare cloud", "1 abril is not a whole date"),
        ("Sally: stare cloud", "Sally stands apart"),
        ("March 1st, stare cloud", "not a whole date"),
        ("2026-03-01,Grace,stare cloud", "Grace stands apart"),
        ("2026-03-01,stare,FALSE,cloud", "FALSE stands apart"),
        ("stare,cloud,,,,,happy", "happy stands apart"),
        ("Date,Opener,Answer,Score\n2026-03-01,stare,fluke,3", "its score is 3"),
        ("Date,Guess 1,Guess 2,Guess 3\n2026-03-01,stare,,cloud", "guess 2 is missing"),
        ("Date,Guesses,Score\n2026-03-01,stare,cloud,2", "4 cells, but the header has 3"),
        ("stare mount =slime,mount", "2 secrets"),
    ],
)
def test_a_row_at_odds_with_itself_gets_the_cause_and_no_spoiler(read, text, cause):
    games, [warning] = read(text)
    assert games == []
    assert warning.startswith(f"line {text.count(chr(10)) + 1}: ")
    assert cause in warning
    assert "fluke" not in warning


def test_a_win_on_another_word_than_the_days_is_practice(read):
    assert read("2024-05-09 pious trade clerk ") == (
        ["2024-05-09 (practice) pious trade clerk"],
        ["line 1: clerk was not that day's answer, so it counts as practice"],
    )
    assert "but that of puzzle 1,000 on 2024-03-15" in read(f"1001 {ERUPT}")[1][0]
    assert read("2024-05-09 pious clerk", past=b"2024-05-09 clerk")[1] == []


@pytest.mark.parametrize("header", ["", "#,Guess 1,Guess 2,Guess 3\n"])
def test_row_numbers_are_no_puzzles(read, header):
    games, [warning] = read(f"{header}1,stare,cloud,fluke\n2,adieu,slime")
    assert games == ["stare cloud fluke", "adieu slime"]
    assert "count the rows" in warning
    assert read("0 stare cigar\n1 stare rebut") == (["0 stare cigar", "1 stare rebut"], [])


def test_the_won_games_show_which_column_has_the_secrets(read):
    text = f"{COLUMNS},Ziel\nstare,fluke,,,,,fluke\n{CELLS},tight"
    assert read(text) == (["stare fluke", f"{SIX} =tight"], [])


def test_a_number_at_odds_with_its_date_is_mentioned(read):
    games, [warning] = read("2030-01-01 3119 stare fluke")
    assert games == ["2030-01-01 stare fluke"]
    assert "puzzle 3,118, not 3,119" in warning


@pytest.mark.parametrize(
    "layout", ["2026-03-01,{},STARE,FLUKE\n2026-03-02,{},ADIEU,SLIME", "{}\tstare\n{}\tslime"]
)
@pytest.mark.parametrize(
    "cells", ["TRUE FALSE", "FALSE FALSE", "false false", "sally james", "SARAH SARAH", "tom peter"]
)
def test_a_column_of_names_or_ticks_needs_a_header(read, layout, cells):
    with pytest.raises(TilewiseError, match=r"line 1: the column with \w+ may hold names or ticks"):
        read(layout.format(*cells.split()))


def test_so_does_a_last_one(read):
    with pytest.raises(TilewiseError, match="the column with FALSE"):
        read("STARE,FLUKE,FALSE\nADIEU,SLIME,FALSE")


@pytest.mark.parametrize(
    "text", ["sally fluke\nsally slime", "sally,fluke\nstare,slime", "false,fluke\nstare,false"]
)
def test_a_name_may_still_be_played(read, text):
    assert read(text) == (text.replace(",", " ").split("\n"), [])


@pytest.mark.parametrize("heads", ["Game 1,Game 2", "2026-03-01,2026-03-02"])
def test_games_in_columns_are_not_read_across(read, heads):
    with pytest.raises(TilewiseError, match="gives each game a column"):
        read(f"{heads}\nstare,adieu\nfluke,slime")


def test_stray_quotes_swallow_no_game(read):
    rows = ['stare,fluke,"phew', "stare,slime,", "stare,mount", 'stare,spawn,close"']
    games, warnings = read("\n".join(["Guess 1,Guess 2,Notes", *rows]))
    assert (len(games), warnings) == (4, [])
    assert read('Guess 1,Guess 2,Notes\nstare,fluke,"one, two,\nthree, four"') == (
        ["stare fluke"],
        [],
    )


@pytest.mark.parametrize(
    "text",
    [
        "milk\neggs\nbread\napple",
        "Shopping\n- bread\n- apple\n- lemon",
        "2 bread\n3 apple\n6 eggs",
        "Item,Qty\nbread,2\nbutter,1\nbacon,4",
        "Fruit:\napple\nlemon\n\nBakery:\nbread\nbagel",
        "milk\neggs\nbrown bread\napple",
        "2021-06-19 cigar\n2021-06-20 rebut\n2021-06-21 sissy",
        "Dear Sam,\nthank you for the letter.\nAll is well here.\nYours truly",
        '{"crane": 3, "slate": 1}',
        "[3/15/2024 8:52 AM] ann\nWordle 1,000 1/6\n\n🟩🟩🟩🟩🟩",
    ],
)
def test_what_is_no_history_is_refused_whole(read, text):
    with pytest.raises(TilewiseError, match="no history"):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "-- Monday\nRAISE\nCHANT\nSPAWN\n\n-- Tuesday\nSLATE\nPLATE",
        "Monday:\nraise\nchant\nspawn\nTuesday:\nslate\nplate",
        "raise\nchant\nspawn\n3/6\n---\nslate\nplate\n",
    ],
)
def test_one_guess_a_line(read, text):
    assert read(text) == (["raise chant spawn", "slate plate"], [])


def test_a_block_takes_its_day_and_its_secret(read):
    text = "Wordle 1,716 2/6\n\nstare\nfluke\n\n" + SIX.replace(" ", "\n") + "\n=tight"
    assert read(text) == (["1716 stare fluke", f"{SIX} =tight"], [])


@pytest.mark.parametrize(
    ("state", "line"),
    [
        (
            {
                "states": [
                    {
                        "puzzleId": "1",
                        "printDate": "2024-03-15",
                        "data": {"boardState": BOARD, "currentRowIndex": 3, "status": "WIN"},
                    }
                ]
            },
            f"2024-03-15 {ERUPT}",
        ),
        (
            {
                "boardState": BOARD,
                "evaluations": [["absent"]],
                "solution": "erupt",
                "dayOffset": 1000,
            },
            f"1000 {ERUPT}",
        ),
        (
            {
                "game": {"id": 7, "dayOffset": 1716, "boardState": SIX.split(), "status": "FAIL"},
                "settings": {"hardMode": True, "darkMode": True},
                "stats": {"guesses": {"1": 0, "fail": 1}},
            },
            f"1716 * {SIX} =fluke",
        ),
    ],
)
def test_the_games_own_saved_state(read, state, line):
    assert read(json.dumps(state, indent=1)) == ([line], [])


def test_a_saved_state_in_mid_game_keeps_its_secret(read):
    state = {"boardState": ["raise", ""], "solution": "erupt", "gameStatus": "IN_PROGRESS"}
    [warning] = read(json.dumps(state))[1]
    assert "unfinished" in warning
    assert "erupt" not in warning


def test_several_boards(read):
    game, line = Game(boards=2), "2026-03-01 stare mount fluke =fluke,mount"
    assert read(line, game) == ([line], [])
    assert read(line.replace(" ", ";").replace(",", ";"), game) == ([line], [])
    assert "names no secrets" in read(FLUKE, game)[1][0]
    assert "unfinished" in read("stare mount =fluke,mount", game)[1][0]


def test_games_and_problems_know_their_lines():
    reading = read_history(Game(), f"# mine\n{FLUKE}\n\nstare clod\nstare slime")
    assert (reading.lines, [line for line, _ in reading.problems]) == ([2, 5], [4])


PIECES = [
    *'\n\n\n,,,;\t  "#*=[]{}:|/-()',
    *("stare", "fluke", "march", "Date", "Guess 1", "Guesses", "Score", "Word", "X", "3/6"),
    *("1", "1716", "2026-03-01", "1/3/26", "Monday", "99999999", "²", "boardState"),
]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_whatever_is_read_reads_back_the_same(read, text):
    try:
        lines, _ = read(text)
    except TilewiseError:
        return
    for line in lines:
        assert read(f"{FLUKE}\n{line}")[0] == [FLUKE, line]
