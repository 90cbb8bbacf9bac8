import json
from itertools import product

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tilewise import Clue, Game, TilewiseError, diagnose, other_fits, score, why_not
from tilewise._game.diagnosis import _impossibility
from tilewise._rules import score as plain_score


def test_other_accepted_words_fit_too(short_list):
    game = short_list.after("raise=.y.y.", "chant=..Gy.")
    assert game.candidates == ("snaky", "spawn")
    assert "snafu" in other_fits(game)
    assert not set(other_fits(game)) & set(game.candidates)
    assert other_fits(game.widened()) == ()


def test_the_wider_list_is_offered(short_list):
    game = short_list.after("crane=.y..y", "doser=.GGGy")
    diagnosis = diagnose(game)
    assert sorted(diagnosis.wider_words) == ["roses", "roset"]
    assert diagnosis.wider_words == game.widened().candidates
    assert diagnosis.message == "No word on the answer list fits the clues."
    assert diagnosis.impossible_row is None


@pytest.mark.parametrize(
    ("clue", "scoring", "reason"),
    [
        ("crane=GGGGy", "standard", "no other place"),
        ("crane=GGGGy", "naive", "no other place"),
        ("speed=...y.", "standard", "after a grey one"),
        ("speed=..y..", "naive", "both grey and coloured"),
    ],
)
def test_impossible_marks_are_named(clue, scoring, reason):
    diagnosis = diagnose(Game(answers="original", scoring=scoring).after("mouth=.....", clue))
    assert diagnosis.impossible_row == 1
    assert f"clue 2, {clue}" in diagnosis.message
    assert reason in diagnosis.message
    assert {correction.row for correction in diagnosis.corrections} == {1}


@pytest.mark.parametrize("scoring", ["standard", "naive"])
def test_impossible_marks_are_exactly_those_no_string_gives(scoring):
    for guess in map("".join, product("abc", repeat=4)):
        given_by_some = {plain_score(guess, "".join(s), scoring) for s in product("abcz", repeat=4)}
        for marks in map("".join, product(".yG", repeat=4)):
            possible = _impossibility(Clue(guess, marks), scoring) is None
            assert possible == (marks in given_by_some), (guess, marks)


def every_correction(game):
    """Try each tile in each colour."""
    for (row, clue), tile, mark in product(enumerate(game.clues), range(game.length), ".yG"):
        marks = clue.marks[:tile] + mark + clue.marks[tile + 1 :]
        clues = [*game.clues[:row], Clue(clue.guess, marks), *game.clues[row + 1 :]]
        if marks != "GGGGG" or row == len(clues) - 1:
            left = game.restart().after(*clues).candidates
            if left:
                yield row, tile, clues[row], len(left), left[:8]


@settings(max_examples=40)
@given(st.data())
def test_corrections_are_all_the_tiles_that_would_mend_the_game(original, data):
    words = data.draw(st.lists(st.sampled_from(original.candidates), min_size=4, max_size=4))
    secret, *guesses = words
    assume(secret not in guesses)
    rows = [list(score(guess, secret)) for guess in guesses]
    row, tile = data.draw(st.integers(0, 2)), data.draw(st.integers(0, 4))
    rows[row][tile] = data.draw(st.sampled_from(".yG".replace(rows[row][tile], "")))
    assume(["G"] * 5 not in rows)
    game = original.after(*zip(guesses, map("".join, rows), strict=True))
    assume(not game.remaining)
    found = [(c.row, c.tile, c.clue, c.remaining, c.words) for c in diagnose(game).corrections]
    assert sorted(found) == sorted(every_correction(game))
    assert (row, tile) in [correction[:2] for correction in found]


def test_corrections_are_ranked_by_weight_not_by_count():
    game = Game(words={"bat": 1, "hat": 1, "cot": 50}).after("cat=GGy")
    assert diagnose(game).corrections == ()
    first, second = diagnose(game.restart().after("cat=..G")).corrections
    assert str(first) == "cat=G.G (letter 1 green) leaves 1 word: cot"
    assert str(second) == "cat=.GG (letter 2 green) leaves 2 words: bat, hat"


def test_the_later_row_is_the_likelier_slip(short_list):
    game = short_list.after("raise=.y.y.", "chant=..Gy.", "snaky=GyGy.")
    assert diagnose(game).corrections[0].row == 2


def test_an_early_row_is_never_corrected_into_a_win():
    game = Game(words=["cat", "dog"]).after("cat=GG.", "dog=...")
    assert diagnose(game).corrections == ()


def test_several_boards_name_the_board():
    game = Game(answers="original", boards=3).after("crane=GGGGG,.....,GGGG.", "frank=,.....,.GGGy")
    diagnosis = diagnose(game)
    assert "on board 3" in diagnosis.message
    [correction] = diagnosis.corrections
    assert (correction.row, correction.board, correction.tile) == (1, 2, 4)
    assert correction.clue == ("frank", ",.....,.GGGG")
    assert json.loads(json.dumps(diagnosis.to_json()))["corrections"][0]["words"] == ["crank"]


def test_the_wider_list_is_offered_only_if_it_mends_every_board():
    game = Game(answers="original", boards=2)
    assert diagnose(game.after("crane=.y..y,.....", "doser=.GGGy,.....")).wider_words
    hopeless = diagnose(game.after("crane=.y..y,G....", "doser=.GGGy,....G"))
    assert hopeless.wider_words == ()
    assert hopeless.message == "No accepted word fits the clues on board 2."


def test_excluded_words_are_named():
    game = Game(words=["cat", "dog"], exclude=["cat"]).after("cot=G.G")
    assert diagnose(game).message == "Only excluded words fit the clues: cat."
    assert why_not(game, "cat") == "cat fits the clues, but is excluded."


def test_a_sound_game_has_no_diagnosis(original):
    with pytest.raises(TilewiseError, match="nothing to diagnose"):
        diagnose(original)


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("SPAWN", None),
        ("shank", "shank is ruled out by chant=..Gy.: it would have given .GGG., and "),
        ("crane", "crane is ruled out by raise=.y.y."),
        ("snafu", "snafu fits the clues, but is not on the answer list."),
        ("snazz", "snazz fits the clues, but is not in the word list."),
    ],
)
def test_why_not(short_list, word, reason):
    found = why_not(short_list.after("raise=.y.y.", "chant=..Gy."), word)
    assert found is None if reason is None else found.startswith(reason)


def test_why_not_on_several_boards():
    game = Game(answers="original", boards=2).after("crane=GGGG.,.....")
    assert why_not(game, "crank") is None
    assert why_not(game, "moist") is None
    assert "on board 1 by crane=GGGG." in why_not(game, "raise")
    assert "; on board 2 by crane=....." in why_not(game, "raise")


def test_a_slip_is_corrected_though_the_secret_is_off_the_answer_list(original):
    game = original.after("salet=Gy...", "cramp=..y..", "snafu=GGGGG")
    assert [str(each.clue) for each in diagnose(game).corrections] == ["cramp=..G.."]
