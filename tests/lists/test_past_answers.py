"""Days as people write them, and the files of past answers that they keep."""

import json
from datetime import date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilewise import Game, TilewiseError
from tilewise._words.daily import past_answers
from tilewise._words.daily.dates import LAST_PUZZLE, date_of, number_of, puzzle_number
from tilewise._words.daily.past import read_past

ACCEPTED = set(Game().legal_guesses)
MARCH = {1727: "march", 1728: "eaten"}  # The 12th and 13th of March 2026.


def read(text):
    return read_past(text, "past.txt", ACCEPTED)


def test_the_bundled_answers_are_the_real_ones(shared):
    lines = (shared / "lists" / "past-answers.txt").read_text().splitlines()
    real = [tuple(line.split()) for line in lines if not line.startswith("#")]
    bundled = [(str(date_of(day)), word) for day, word in past_answers().items()]
    assert set(real) <= set(bundled)


def test_every_bundled_answer_is_an_accepted_word():
    assert len(past_answers()) >= 1994
    assert ACCEPTED.issuperset(past_answers().values())


@pytest.mark.parametrize(
    "puzzle",
    [
        *(1728, "1728", " #1,728 ", "Wordle 1.728", date(2026, 3, 13), datetime(2026, 3, 13, 23)),
        *("2026-03-13", "2026/3/13", "20260313", "13/03/2026", "3/13/26", "13.3.2026"),
        *("Friday, March 13th, 2026", "13 Mar 2026", "13-Mar-26", "2026-03-13T08:00:00Z"),
    ],
)
def test_a_day_may_be_written_in_many_ways(puzzle):
    assert puzzle_number(puzzle) == 1728


def test_today_is_the_machines_own():
    assert number_of(date.today()) - puzzle_number("Today") in (0, -1)  # It may be midnight.


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        ("01/03/2026", "ambiguous.*2026-01-03 or 2026-03-01"),
        ("2026-02-30", "not a date in the calendar"),
        ("2021-06-18", "before the first puzzle"),
        (-1, "before the first puzzle"),
        ("-1", "before the first puzzle"),
        (10**30, "after 2099"),
        *((bad, "must be today, a date") for bad in ("soon", "", "2026-03", 1.5, True, "9" * 5000)),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_day_is_refused_with_the_cause(puzzle, cause):
    with pytest.raises(TilewiseError, match=cause):
        puzzle_number(puzzle)


@given(
    st.integers(0, LAST_PUZZLE),
    st.sampled_from(["%Y-%m-%d", "%d %B %Y", "%a, %b %d, %Y", "%Y%m%d", "%d-%b-%y"]),
)
def test_any_date_reads_back(day, spelling):
    assert puzzle_number(date_of(day).strftime(spelling)) == day


@pytest.mark.parametrize(
    "text",
    [
        "2026-03-12 march\n2026-03-13 eaten",
        "# Mine, 2026\n\nEATEN 2026-03-13 # phew\nMARCH 2026-03-12\n",
        "1727 march\n1728 eaten",
        "#1,727: March\n#1,728: Eaten",
        "Wordle 1,727 - MARCH\nWordle 1,728 - EATEN",
        "march,1727.0\neaten,1728.0",
        "EATEN 1728 03/13/26\nMARCH 1727a 03/12/26",
        "March 12, 2026: March\nMarch 13, 2026: Eaten",
        "March 2026\nMar 12 2026 Day 1727 MARCH\nMar 13 2026 Day 1728 EATEN",
        "12.03.2026;march\n13.03.2026;eaten",
        'Wordle words 2026\n"Date","Opener","Answer"\n"3/12/2026","slate","march"\n'
        '"3/13/2026","crane","eaten"',
        "Guesses\tPuzzle\tWord\n4\t1727\tmarch\n3\t1728\teaten",
        "| date | word |\n|---|---|\n| 2026-03-12 00:00:00 | march |\n| 2026-03-13 | eaten |",
        "March 12 (#1727): MARCH\nMarch 13 (#1728): EATEN",
        "3/12 1727 march\n3/13 1728 eaten",
        "12 Mar 26 march\n13 Mar 26 eaten",
        '{"id":1,"solution":"march","print_date":"2026-03-12"}\n{"solution":"eaten","day":1728}\n',
        "Date,Contest number,Word,1 try\n2026/3/12,1727,march,0\n2026/3/13,1728,eaten,1",
        "#,Day,Date,Answer\n1,Thursday,2026-03-12,march\n2,Friday,2026-03-13,eaten",
        "Date,Word,Opener\nMarch 12, 2026,march,slate\nMarch 13, 2026,eaten,crane",
        "1727. march\n1728. eaten",
        "46093,march\n46094,eaten",
        json.dumps({"2026-03-12": "march", "2026-03-13": "eaten"}),
        json.dumps({"MARCH": [[1727, "3/12/26"]], "EATEN": [[1728, "3/13/26"]]}),
        json.dumps(
            [
                {"id": 9, "solution": word, "print_date": str(date_of(day)), "editor": "A Smith"}
                for day, word in MARCH.items()
            ]
        ),
    ],
)
def test_files_read_alike_however_they_are_laid_out(text):
    assert read(text).answers == MARCH


def test_puzzle_numbers_settle_the_order_of_a_date():
    assert read("CRANE 502 11/03/22\nSLATE 501 11/02/22").answers == {502: "crane", 501: "slate"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("01/03/2026 fluke\n02/03/2026 slime", "line 1: 01/03/2026 is ambiguous"),
        ("13/03/2026 eaten\n03/14/2026 ankle\n01/03/2026 fluke", "line 3.*ambiguous"),
        ("2026-03-01 fluke\n2026-02-30 slime", "line 2.*not a date"),
        ("2026-03-01 fluke\n03/02 slime", "line 2.*not a whole date"),
        ("2026-03-01 fluke\nMarch 2 slime", "line 2.*not a whole date"),
        ("2020-03-01 fluke", "line 1.*before the first puzzle"),
        ("1716 4 fluke", "line 1.*several numbers"),
        ("2026-03-01 slate fluke", "line 1.*several five-letter words"),
        ("fluke\nslime", "--exclude"),
        ("1,fluke\n2,mount", "line 1: the numbers count the rows"),
        ("#,word\n2,mount\n1,fluke", "line 2: the numbers count the rows"),
        ("", "no five-letter answer"),
        ("1716 fluke\n" * 40_000, "limit"),
        ("1716 fluke " * 200, "limit"),
    ],
    ids=lambda value: value[:30],
)
def test_a_doubtful_file_is_refused_with_the_place(text, cause):
    with pytest.raises(TilewiseError, match=cause):
        read(text)


def test_the_first_puzzles_are_no_row_numbers():
    assert read("0 cigar\n1 rebut") == ({0: "cigar", 1: "rebut"}, ())
    assert read("puzzle,word\n0,fluke\n1,mount").answers == {0: "fluke", 1: "mount"}


def test_answers_that_contradict_ours_are_counted_and_not_named():
    [warning] = read("2026-03-02 fluke\n2026-03-03 slime\n2026-03-13 eaten").warnings
    assert warning == (
        "past.txt: 2 of its 3 answers differ from tilewise's own (lines 1, 2), "
        "and seem to be a day late; the file's are used"
    )


def test_a_number_at_odds_with_its_date_is_mentioned():
    answers, [warning] = read("date,puzzle,word\n2030-01-01,3119,fluke")
    assert answers == {3118: "fluke"}
    assert "disagree (line 2)" in warning


def test_skipped_rows_are_reported_without_their_words():
    answers, warnings = read("1716 fluke\n1717 zzzzz\nslime\n1716 linen")
    assert answers == {1716: "fluke"}
    assert [warning[-8:] for warning in warnings] == ["(line 2)", "(line 3)", "(line 4)"]
    assert not any(word in "".join(warnings) for word in ("zzzzz", "slime", "linen"))


def test_neither_a_bad_first_row_nor_a_row_of_totals_passes_in_silence():
    answers, [warning] = read("date,number,answer\n2026-03-01,1716,???\n,1717,slime\nTotal,3433,")
    assert answers == {1717: "slime"}
    assert warning.endswith("(lines 2, 4)")


@given(st.text('0123456789/-., \n#:[]{}"amrchfluke', max_size=60))
def test_any_text_is_read_or_refused(text):
    try:
        answers = read(text).answers
    except TilewiseError:
        return
    assert all(0 <= day <= LAST_PUZZLE and word in ACCEPTED for day, word in answers.items())
