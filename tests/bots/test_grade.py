import random
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from math import inf

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tilewise import Game, Grade, NoCandidatesError, TilewiseError, grade, score
from tilewise._bots import memo, values
from tilewise._rules import MODES
from tilewise._util.recent import Recent


@pytest.fixture(scope="module")
def original():
    return Game(answers="original", guesses="original")


def plain_expectation(game, guess):
    """Try every legal guess in every position, with no limit."""

    def with_guess(game, guess):
        chances = game.boards[0].chances
        return 1 + sum(
            sum(map(chances.get, words)) * least(game.after((guess, marks)))
            for marks, words in game.split(guess).items()
            if words != (guess,)
        )

    @cache
    def least(game):
        telling = [w for w in game.legal_guesses if len(game.split(w)) > 1 or w in game.candidates]
        return min((with_guess(game, word) for word in telling), default=inf)

    return with_guess(game, guess), least(game)


def small_game(chance):
    length, letters = chance.choice([2, 3, 4, 7]), "abcdefg"[: chance.randint(3, 7)]
    words = ["".join(chance.choices(letters, k=length)) for _ in range(chance.randint(3, 9))]
    twins = [letter + words[0][1:] for letter in letters[: chance.randint(0, 4)]]
    heaviest = chance.choice([1, 1, 4, 10**6])
    game = Game(
        answers={word: chance.randint(1, heaviest) for word in [*twins, *words[:3]]},
        guesses=words,
        mode=chance.choice(MODES),
        scoring=chance.choice(["standard", "standard", "naive"]),
        limit=chance.randint(1, 6),
    )
    guess, secret = chance.choice(words), chance.choice(game.candidates)
    if guess != secret and chance.random() < 0.4:
        return game.after((guess, score(guess, secret, game.scoring)))
    return game


@settings(max_examples=80)
@given(st.integers(0, 10**6))
def test_grades_equal_a_plain_brute_force(seed):
    chance = random.Random(seed)
    game = small_game(chance)
    guess = chance.choice(game.legal_guesses)
    expected, least = plain_expectation(game, guess)
    found = grade(game, guess)
    assert (found.legal, found.exact) == (True, True)
    assert (found.expected_guesses, found.regret) == pytest.approx((expected, expected - least))
    assert grade(game, found.best).regret == 0


def test_the_first_guess_is_an_estimate_that_agrees_with_the_proved_totals(original):
    salet, raise_ = grade(original, "salet"), grade(original, "RAISE")
    totals = [2315 * each.expected_guesses for each in (salet, raise_)]
    assert totals == pytest.approx([7920, 8014], abs=15)
    assert (salet.regret, raise_.regret) == pytest.approx((0, 94 / 2315), abs=0.01)
    assert (salet.exact, grade(original, raise_.best).regret) == (False, 0)


def test_a_wasted_guess_costs_one_whatever_the_limit():
    game = Game(words=["cat", "rat", "dog"], limit=1).after("dog=...")
    ignored = "it cannot contain 'd' (dog=...)"
    assert grade(game, "dog") == Grade(True, 2.5, "cat", 1.0, True, ignored)


@pytest.mark.parametrize("word", ["zzzzz", "cat", "", "cr4ne", None])
def test_an_illegal_word_has_no_figures(original, word):
    assert grade(original, word) == Grade(legal=False)


def test_a_word_that_the_mode_forbids_names_its_clue():
    found = grade(Game(answers="original", mode="hard").after("raise=....G"), "could")
    assert found == Grade(legal=False, ignored="letter 5 must be 'e' (raise=....G)")


def test_a_position_beyond_the_budget_is_an_estimate(original, monkeypatch):
    game = original.after("raise=.....")
    proved = grade(game, "could")
    monkeypatch.setattr(memo, "_kept", Recent(memo.MOST_KEPT))
    monkeypatch.setattr(values, "NODES", 0)
    estimated = grade(game, "could")
    assert (proved.exact, estimated.exact) == (True, False)
    assert estimated.regret >= 0
    assert estimated.expected_guesses == pytest.approx(proved.expected_guesses, abs=0.03)


def test_a_grade_depends_on_neither_order_nor_threads_nor_what_is_kept(original, monkeypatch):
    chance = random.Random(1)
    games = [original.after(f"salet={score('salet', w)}") for w in original.candidates[::230]]
    moves = [(game, chance.choice(game.candidates)) for game in games for _ in range(3)]
    in_order = [grade(*move) for move in moves]
    monkeypatch.setattr(memo, "_kept", Recent(5))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda move: grade(*move), moves[::-1])) == in_order[::-1]
    assert len(memo._kept._values) == 5


def test_what_cannot_be_graded_is_refused(original):
    with pytest.raises(TilewiseError, match="one board"):
        grade(Game(boards=2), "crane")
    with pytest.raises(TilewiseError, match="already won"):
        grade(original.after("crane=GGGGG"), "crane")
    with pytest.raises(NoCandidatesError):
        grade(original.after("crane=GGGGy"), "crane")
