import pytest

from tilewise import Game, TilewiseError, simulate, solve

ROUTINE = ("stare", "cloud", "pinky")


@pytest.fixture(scope="module")
def game():
    return Game(answers=Game(answers="original").candidates[::9], guesses="original")


def test_a_routine_is_played_in_order_until_the_secret_is_certain(game):
    report = simulate(game, strategy="entropy", opener=ROUTINE)
    for path in report.tree.paths:
        played = solve(game, path[-1], strategy="entropy", opener=ROUTINE)
        assert played.guesses == path
        left_before = (game.remaining, *played.remaining)
        for guess, planned, left in zip(path, ROUTINE, left_before, strict=False):
            assert guess == (planned if left > 1 else path[-1])


def test_hard_mode_drops_the_routine_where_it_is_illegal():
    hard = Game(answers="original", mode="hard")
    assert solve(hard, "nymph", strategy="entropy", opener=ROUTINE).guesses[:2] == ROUTINE[:2]
    assert solve(hard, "shake", strategy="entropy", opener=ROUTINE).guesses[1] != "cloud"


@pytest.mark.parametrize("rules", [{"boards": 2}, {"absurd": True}])
def test_routines_in_the_variants(rules):
    game = Game(answers="original", **rules)
    secrets = () if game.absurd else ("watch", "fiber")
    assert solve(game, *secrets, opener=ROUTINE[:2]).guesses[:2] == ROUTINE[:2]


@pytest.mark.parametrize(
    ("second", "cause"), [("xxxxx", "not in the word list"), ("STARE", "twice")]
)
def test_a_bad_routine_is_refused(game, second, cause):
    with pytest.raises(TilewiseError, match=cause):
        simulate(game, opener=["stare", second])
