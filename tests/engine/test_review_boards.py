from itertools import product

import pytest

from tilewise import Game, TilewiseError, review, solve
from tilewise._coach.review.rows import SecretNeededError, secret_of


@pytest.fixture(scope="module")
def four(small):
    return small(boards=4)


@pytest.fixture(scope="module")
def secrets(some_answers):
    return some_answers[3::25]


def test_the_bots_own_game_is_perfect(four, secrets):
    bot = solve(four, *secrets)
    result = review(four, bot.guesses, secret=secrets)
    assert (result.won, result.skill, result.lesson, result.bot) == (True, 100, None, bot)
    assert [turn.marks for turn in result.turns] == [clue.marks for clue in bot.clues]
    assert result.to_json()["secrets"] == list(secrets)
    assert result._repr_html_().count('title="green"') >= 20


def test_a_certain_word_left_unplayed_is_the_lesson():
    words = ["batch", "catch", "hatch", "match", "chomb", "fluke", "dizzy"]
    game = Game(words=words, boards=2).after("fluky=GGGG.,.....")
    wasted = review(game, "dizzy fluke match", secret="fluke,match")
    assert wasted.lesson.startswith("FLUKE was the only word left on board 1.")
    assert wasted.turns[1].comment == "Only one word was left on board 1, and you found it."


def test_luck_averages_fifty():
    game = Game(words=["cat", "cot", "dog", "hen", "hat"], boards=2)
    pairs = product(game.boards[0].candidates, repeat=2)
    lucks = {pair: review(game, ["cat"], secret=pair).turns[0].luck for pair in pairs}
    assert sum(lucks.values()) / len(lucks) == pytest.approx(50, abs=0.5)
    assert max(lucks, key=lucks.get) == ("cat", "cat")


def test_a_lost_game_with_words_of_every_kind(four, secrets):
    result = review(four, ["qajaq", "zzzzz", secrets[1], *["fuzzy"] * 6], secret=secrets)
    assert (result.won, result.finished) == (False, True)
    assert result.verdict.startswith(f"You did not find {secrets[0]}, {secrets[2]} and")
    assert "not in the word list" in result.turns[1].comment
    assert result.turns[-1].skill == 0


def test_marks_show_the_secrets():
    game = Game(words=["cat", "cot", "cut", "dog"], boards=2)
    assert secret_of(game, ["dog", "cat"], ["...,GGG", "GGG,"], None) == "cat,dog"
    with pytest.raises(SecretNeededError, match=r"board 1 is unfinished.*cat, cut"):
        secret_of(game, ["dog"], ["...,GGG"], None)
    with pytest.raises(TilewiseError, match="board 1 is not solved"):
        secret_of(game, ["dog", "cat"], ["...,...", ",GGG"], None)
    with pytest.raises(TilewiseError, match="row 1 of board 1"):
        secret_of(game, ["dog"], ["...,GGG"], "cot,dog")


@pytest.mark.parametrize(
    ("guesses", "secret", "cause"),
    [("cat", "cat", "give 2 secrets"), ("cat dog cot", "dog,cat", "cot comes after the last")],
)
def test_refusals(guesses, secret, cause):
    with pytest.raises(TilewiseError, match=cause):
        review(Game(words=["cat", "cot", "dog"], boards=2), guesses, secret=secret)
