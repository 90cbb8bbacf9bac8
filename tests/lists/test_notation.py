"""Marks, clues and share text."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilewise._rules import Clue
from tilewise._rules.notation import (
    NOTATIONS,
    Share,
    format_marks,
    format_share,
    is_share_header,
    parse_clue,
    parse_marks,
    parse_share,
)
from tilewise._util.errors import TilewiseError

GRID = "⬛🟨⬛⬛⬛\n⬛⬛🟩🟨⬛\n🟩🟩🟩🟩🟩"
ROWS = (".y...", "..Gy.", "GGGGG")


@pytest.mark.parametrize(
    "text",
    [
        *("..y.G", "-_YxG", "bBywg", ". . y . g", "00102", "//|/+", "WWPWC", "—y.g"),
        *("⬛⬛🟨⬛🟩", "⬜⬜🟦⬜🟧", "⬛\ufe0f⬜\ufe0f🟨 ⬛\ufe0f🟩"),
        ":black_large_square:⬛:large_yellow_square:⬛:large_green_square:",
    ],
)
def test_every_row_of_symbols(text):
    assert parse_marks(text, "raise") == "..y.G"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("raise", "is not a clue"),
        ("raise=", "is not a clue"),
        ("=.....", "is not a clue"),
        ("rais=....", "has 4 letters, not 5"),
        ("raise=..y.", "needs 5 marks, but '..y.' has 4"),
        ("raise=..q.G", "'q' in '..q.G' is not a mark"),
        ("raise=..1.G", "mixes"),
        ("raise=wwpwg", "mixes"),
        ("raise=.....,.....", "2 boards, but there is one"),
    ],
)
def test_a_bad_clue_is_explained(text, cause):
    with pytest.raises(TilewiseError, match=cause):
        parse_clue(text, length=5)


@pytest.mark.parametrize(
    "text", ["raise=...yG", " RAISE  ...yg ", "raise = 0 0 0 1 2", "raise …yg"]
)
def test_ways_to_write_a_clue(text):
    assert parse_clue(text, length=5) == Clue("raise", "...yG")


def test_a_solved_board_is_left_empty():
    assert parse_clue("raise ,00102, ", length=5, boards=3) == Clue("raise", ",..y.G,")
    with pytest.raises(TilewiseError, match="1 board, but there are 2"):
        parse_clue("raise=.....", length=5, boards=2)


def test_the_letter_notation():
    assert parse_marks("paPe.", "paper", "letters") == "yyGy."
    assert parse_marks("🟨🟨🟩🟨⬛", "paper", "letters") == "yyGy."
    assert parse_marks("cA.Ón", "cañon", "letters", "es") == "yG.Gy"
    assert format_marks(Clue("paper", "yyGy.,"), "letters") == "paPe.,"
    with pytest.raises(TilewiseError, match=r"tile 3 of '\.\.y\.G' must be P"):
        parse_marks("..y.G", "paper", "letters")
    with pytest.raises(TilewiseError, match="needs capitals"):
        format_marks(Clue("한국", "Gy"), "letters")


@given(
    st.sampled_from([("größe", "de"), ("ışıki", "tr"), ("λογοσ", None), ("ışıki", None)]),
    st.text(".yG", min_size=5, max_size=5),
    st.sampled_from(NOTATIONS),
)
def test_written_marks_read_back(word, marks, notation):
    guess, language = word
    text = format_marks(Clue(guess, marks), notation, language)
    assert parse_marks(text, guess, notation, language) == marks


@pytest.mark.parametrize("number", ["1,234", "1.234", "1 234", "1\u202f234", "#987", "1,000 🎉"])
@pytest.mark.parametrize("star", ["", "*"])
def test_share_headers(number, star):
    header = f"Wordle {number} 3/6{star}"
    assert is_share_header(header)
    assert parse_share(f"{header}\n\n{GRID}\n") == Share(ROWS, hard=bool(star), won=True)


@pytest.mark.parametrize("line", ["raise ..y.G", "raise //|/+", "raise=0/6", "wordle", "", GRID])
def test_other_lines_are_no_headers(line):
    assert not is_share_header(line)


@pytest.mark.parametrize(
    "text",
    [
        GRID,
        GRID.translate(str.maketrans("⬛🟨🟩", "⬜🟦🟧")),
        "Wordle 1,234 3/6 " + GRID.replace("\n", " "),
        "\r\n".join(" ".join(row) for row in GRID.split()),
        f"Phew!\nWordle 1,234 3/6\n\n{GRID}\n\nWordleBot\nSkill 99/99\nLuck 4/99",
    ],
)
def test_share_text_as_it_gets_pasted(text):
    assert parse_share(text) == Share(ROWS, hard=False, won=True)


def test_a_game_without_a_win():
    assert parse_share("Wordle 1,234 X/6\n" + "⬛🟨⬛⬛⬛\n" * 6) == Share(
        (".y...",) * 6, False, False
    )
    assert parse_share("⬛🟨⬛⬛⬛").won is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Wordle 1,234 3/6", "no rows"),
        (f"Wordle 1,234 4/6\n{GRID}", "counts 4 rows, but it has 3"),
        (f"Wordle 1,234 X/6\n{GRID}", "was lost"),
        (GRID[:-1], "row 3 of the share text has 4 squares"),
        (f"{GRID}\n{GRID}", "after the win in row 3"),
    ],
)
def test_damaged_share_text_is_refused(text, cause):
    with pytest.raises(TilewiseError, match=cause):
        parse_share(text)


@pytest.mark.parametrize("limit", [6, None])
@pytest.mark.parametrize("flag", [False, True])
def test_our_share_text_reads_back(limit, flag):
    text = format_share(ROWS, limit=limit, won=True, hard=flag, high_contrast=flag)
    assert parse_share(text) == Share(ROWS, hard=flag, won=True)
    assert ("🟧" in text) == flag


def test_share_text_of_several_boards():
    text = format_share(["GG,.y", ",y."], limit=2, won=False)
    assert text == "Tilewise X/2\n\n🟩🟩 ⬛🟨\n\u3000\u3000 🟨⬛"
