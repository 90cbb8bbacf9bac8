"""Nerdle takes a rearranged equation for the secret. Strategies and proofs do not."""

import pytest

from tilewise import Game, Match, history, review, score, solve
from tilewise._coach.review.rows import secret_of

SECRET = "12+35=47"


@pytest.fixture(scope="module")
def nerdle():
    return Game(words="nerdle")


@pytest.mark.parametrize(
    ("guess", "secret", "wins"),
    [
        ("35+12=47", SECRET, True),
        ("15+32=47", SECRET, False),
        ("47-12=35", SECRET, False),
        ("2+3*4=14", "4*3+2=14", True),
        ("9+7-5=11", "9-5+7=11", True),
        ("4+3*2=10", "4*3+2=14", False),
    ],
)
def test_the_same_numbers_operators_and_result_win(nerdle, guess, secret, wins):
    match = Match(nerdle, secrets=[secret])
    assert match.guess(guess).guess == (secret if wins else guess)
    assert match.won is wins


def test_review_and_history_count_the_win():
    game = Game(words="mini-nerdle")
    reviewed = review(game, ["4*8=32", "7*4=28"], secret="4*7=28")
    assert (reviewed.won, reviewed.secret, len(reviewed.turns)) == (True, "4*7=28", 2)
    assert history(game, b"2026-03-01 4*8=32 7*4=28 =4*7=28\n").mean == 2


def test_a_player_who_turned_the_rule_off_may_play_on():
    assert len(review(Game(words="mini-nerdle"), ["7*4=28", "4*7=28"]).turns) == 2


def test_earlier_marks_show_the_secrets_own_order(nerdle):
    marks = score("48-32=16", SECRET, tiles="0123456789+-*/=")
    assert secret_of(nerdle, ["48-32=16", "35+12=47"], [marks, "G" * 8], None) == SECRET


def test_the_bot_and_other_lists_win_only_tile_for_tile():
    assert solve(Game(words="mini-nerdle"), "4*7=28", opener="7*4=28").guesses[-1] == "4*7=28"
    match = Match(Game(words=["4*7=28", "7*4=28"], tiles="0123456789*="), secrets=["4*7=28"])
    match.guess("7*4=28")
    assert not match.won
