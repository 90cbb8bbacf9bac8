"""The objective "wins", against a search that tries everything."""

import pytest
from brute_force import opener_costs, random_game

from tilewise import Game, SearchInterrupted, TilewiseError, optimal, verify
from tilewise._game.game import game_at, position_of

FAMILY = ["batch", "catch", "hatch", "latch", "match"]
DEAR = 10**30  # Python's integers hold a price that no total comes near.


def loss_and_total(game, result):
    verdict = verify(game, result.tree)
    assert (verdict.faults, verdict.report.lost) == ((), result.lost)
    lexicon = position_of(game).lexicon
    weights = dict(zip(lexicon.secrets, lexicon.weights, strict=True))
    total = sum(len(path) * weights[path[-1]] for path in result.tree.paths)
    return sum(map(weights.get, result.lost)), total


def test_the_most_weight_is_won_and_then_the_fewest_guesses_used():
    losing = 0
    for seed in range(60):
        game = random_game(seed, most_answers=7, most_guesses=5)
        game = game_at(position_of(game).within(len(game.clues) + 1 + seed % 3))
        costs = {w: divmod(c, DEAR) for w, c in opener_costs(game, surcharge=DEAR + 1).items()}
        result = optimal(game, objective="wins", top=2)
        assert result.proved
        assert [loss_and_total(game, r) for r in result.ranking] == sorted(costs.values())[:2], seed
        opener = sorted(costs)[seed % len(costs)]
        fixed = optimal(game, objective="wins", opener=opener)
        assert loss_and_total(game, fixed) == costs[opener], seed
        losing += bool(result.lost)
    assert losing > 12


def test_with_no_turn_left_every_game_is_lost():
    result = optimal(Game(words=FAMILY, limit=1).after("batch=.GGGG"), objective="wins")
    assert (result.lost, result.total, result.proved) == (tuple(FAMILY[1:]), 10, True)


def test_lost_is_reported_only_for_this_objective():
    game = Game(words=FAMILY, limit=3)
    result = optimal(game, objective="wins")
    assert result.to_json()["lost"] == list(result.lost) == ["latch", "match"]
    assert repr(result) == "<Optimum: batch, total 15, mean 3.0000, worst 5, 2 lost, proved>"
    assert "lost" not in optimal(game).to_json()
    assert repr(optimal(game)) == "<Optimum: no strategy within 3, proved>"


def test_weights_too_fine_to_price_never_cost_a_game_or_give_a_false_proof():
    weights = dict.fromkeys(FAMILY, 1) | {"batch": 10**11, "catch": 10**10}
    game = Game(answers=weights, guesses=["climb"], limit=2)
    result = optimal(game, objective="wins")
    assert (result.opener, result.lost, result.proved) == ("climb", (), True)
    result = optimal(Game(words=weights, limit=2), objective="wins")
    assert (result.lost, result.proved) == (("hatch", "latch", "match"), False)


def test_ctrl_c_gives_a_strategy_with_its_losses():
    def interrupt(_):
        raise KeyboardInterrupt

    game = Game(words=Game(answers="original").candidates[::9], limit=2)
    with pytest.raises(SearchInterrupted) as stop:
        optimal(game, opener=game.candidates[0], objective="wins", progress=interrupt)
    assert verify(game, stop.value.best.tree).report.lost == stop.value.best.lost != ()


def test_progress_leaves_the_price_out_of_the_mean():
    seen = []
    optimal(Game(words=FAMILY, limit=3), objective="wins", progress=seen.append)
    assert (seen[-1].best_mean, seen[-1].best_lost) == (3, 2)


@pytest.mark.parametrize("objectives", [("guesses", "wins"), ("wins", "guesses")])
def test_a_checkpoint_keeps_to_its_objective(tmp_path, objectives):
    game = Game(words=FAMILY, limit=3)
    optimal(game, objective=objectives[0], checkpoint=tmp_path)
    assert optimal(game, objective=objectives[0], checkpoint=tmp_path).nodes == 0
    with pytest.raises(TilewiseError, match="differs in objective"):
        optimal(game, objective=objectives[1], checkpoint=tmp_path)


@pytest.mark.parametrize(
    "options", [{"objective": "fun"}, {"objective": "wins", "worst_case": True}]
)
def test_bad_objectives_are_refused(options):
    with pytest.raises(TilewiseError, match="wins"):
        optimal(Game(words=FAMILY), **options)
