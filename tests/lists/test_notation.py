"""Marks and clues."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilewise._rules import Clue
from tilewise._rules.notation import (
    NOTATIONS,
    format_marks,
    parse_clue,
    parse_marks,
)
from tilewise._rules.spelling import Spelling
from tilewise._util.errors import TilewiseError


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
    assert parse_marks("cA.Ón", "cañon", "letters", Spelling("es")) == "yG.Gy"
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
    text = format_marks(Clue(guess, marks), notation, Spelling(language))
    assert parse_marks(text, guess, notation, Spelling(language)) == marks


@pytest.mark.parametrize(
    "text", ["12+35=47=yG.GyGy.", "12+35=47 12021210", "12+35=47 = 🟪🟩⬛🟩🟪🟩🟪⬛"]
)
def test_a_clue_is_split_at_its_last_equals_sign(text):
    spelling = Spelling(tiles="0123456789+-*/=")
    assert parse_clue(text, length=8, spelling=spelling) == Clue("12+35=47", "yG.GyGy.")
    with pytest.raises(TilewiseError, match="is not a clue"):
        parse_clue("12+35=47", length=8, spelling=spelling)


def test_the_letter_notation_with_two_letters_on_a_tile():
    welsh = Spelling(tiles="ll")
    assert format_marks(Clue("llyfr", "G.yG"), "letters", welsh) == "LL.fR"
    assert parse_marks("LL.fR", "llyfr", "letters", welsh) == "G.yG"
