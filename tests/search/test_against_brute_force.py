from math import inf
from types import SimpleNamespace

import pytest
from brute_force import crowded_game, family_game, opener_costs, random_game, trap_game

from tilewise import Tree, optimal, verify
from tilewise._game.game import game_at, position_of
from tilewise._rules import is_win
from tilewise._search import workspace
from tilewise._search.cache import Cache
from tilewise._search.pose import pose
from tilewise._search.problem import NO_STRATEGY
from tilewise._search.searcher import Searcher


def cost_of(game, result):
    """Replay the result's tree with the plain rules, and return its weighted total."""
    if result.tree is None:
        return inf
    assert verify(game, result.tree).valid
    weights = dict(
        zip(position_of(game).lexicon.secrets, position_of(game).lexicon.weights, strict=True)
    )
    return sum(len(path) * weights[path[-1]] for path in result.tree.paths)


def check_ranking(game, top):
    costs = opener_costs(game)
    ranked = sorted((cost, word not in game.candidates, word) for word, cost in costs.items())
    expected = [(cost, word) for cost, _, word in ranked[:top] if cost < inf]
    result = optimal(game, top=top, memory=1 << 16)
    assert result.proved
    assert [(cost_of(game, each), each.opener) for each in result.ranking] == expected
    return costs


@pytest.fixture(params=["as usual", "as if large"])
def first_seed(request, monkeypatch):
    """Each way has seeds of its own."""
    monkeypatch.setattr(workspace, "EAGER", request.param == "as if large")
    return 1000 * workspace.EAGER


def test_small_instances(first_seed):
    for seed in range(first_seed, first_seed + 150):
        game = random_game(seed)
        costs = check_ranking(game, top=1 + seed % 3)
        opener = sorted(costs)[seed % len(costs)]
        assert cost_of(game, optimal(game, opener=opener)) == costs[opener], seed
        cost, guess = Searcher(pose(position_of(game)), Cache(1 << 16)).solve()
        found = costs[position_of(game).lexicon.guesses[guess]] if guess >= 0 else inf
        assert found == min(costs.values()) == (cost if cost < NO_STRATEGY else inf), seed


def test_instances_large_enough_to_drop_guesses(first_seed):
    for seed in range(first_seed, first_seed + 4):
        mode = "hard" if seed % 4 == 0 else "normal"
        check_ranking(random_game(seed, most_answers=16, most_guesses=60, modes=[mode]), top=3)


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
def test_the_methods_for_large_positions_change_no_cost(monkeypatch, mode):
    for seed in range(12):
        game = crowded_game(seed, mode)
        openers = list(game.legal_guesses[::5])
        plain = Searcher(pose(position_of(game)), Cache(1 << 20))
        costs = [plain.cost(opener, NO_STRATEGY) for opener in openers]
        with monkeypatch.context() as patch:
            patch.setattr(workspace, "EAGER", True)
            eager = Searcher(pose(position_of(game)), Cache(1 << 20))
        beta = sorted(costs)[len(costs) // 2]
        bounds = eager.bounds(openers, beta)
        eager.foresee(openers, beta)
        for opener, cost, bound in zip(openers, costs, bounds, strict=True):
            assert bound <= cost
            assert min(cost, beta) <= eager.cost(opener, beta) <= cost, seed


def test_instances_with_a_family_of_eight(first_seed):
    for seed in range(first_seed, first_seed + 6):
        check_ranking(family_game(seed), top=20)


def test_families_with_barely_enough_turns(monkeypatch):
    monkeypatch.setattr(workspace, "EAGER", True)
    costs = [cost for seed in range(60) for cost in check_ranking(trap_game(seed), top=20).values()]
    assert 0.2 < costs.count(inf) / len(costs) < 0.9


@pytest.mark.parametrize("make", [random_game, trap_game])
def test_asking_for_any_strategy_agrees_and_spoils_no_cost(first_seed, make):
    for seed in range(first_seed, first_seed + 30):
        game = make(seed)
        problem = pose(position_of(game))
        searcher = Searcher(problem, Cache(1 << 20))
        for opener, cost in opener_costs(game).items():
            groups = problem.dictionary.split(opener, problem.secrets).items()
            unwon = [ids for marks, ids in groups if not is_win(marks)]
            assert all(searcher.can_finish(opener, ids[0]) for ids in unwon) == (cost < inf), seed
            assert searcher.cost(opener, NO_STRATEGY) == min(cost, NO_STRATEGY), seed


def test_turns_past_the_limit_at_a_price():
    for seed in range(40):
        game = random_game(seed, most_answers=7, most_guesses=5)
        searcher = Searcher(pose(position_of(game), surcharge=3, toll=5), Cache(1 << 20))
        for opener, cost in opener_costs(game, surcharge=3, toll=5).items():
            assert searcher.cost(opener, NO_STRATEGY) == cost, seed


def test_a_beam_is_an_unproved_upper_bound():
    for seed in range(50):
        game = random_game(seed)
        result = optimal(game, beam=1 + seed % 3)
        assert not result.proved
        assert cost_of(game, result) >= min(opener_costs(game).values())


def test_a_screened_beam_plays_a_legal_strategy_at_the_cost_that_it_reports():
    for seed in range(50):
        game = random_game(seed, most_answers=40, most_guesses=200)
        position = position_of(game)
        problem = pose(position, width=1 + seed % 3, screened=64, surcharge=1)
        opener = game.candidates[-1]
        cost, plan = Searcher(problem, Cache(1 << 20)).plan(opener)
        assert Searcher(problem, Cache(1 << 10)).plan(opener) == (cost, plan)
        paths = [(opener, *(position.lexicon.guesses[guess] for guess in path)) for path in plan]
        tree = Tree(sorted([(opener,), *paths]))
        replayed = cost_of(game_at(position.within(60)), SimpleNamespace(tree=tree))
        assert replayed == position.boards[0].weight + cost


def test_worst_case_finds_the_least_limit():
    for seed in range(30):
        game = random_game(seed)
        result = optimal(game, worst_case=True)
        game = game_at(position_of(game).within(result.limit))
        assert cost_of(game, result) == min(opener_costs(game).values()) < inf
        game = game_at(position_of(game).within(result.limit - 1))
        assert min(opener_costs(game).values()) == inf
