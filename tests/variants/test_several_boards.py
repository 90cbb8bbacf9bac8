import random
import runpy
from itertools import combinations, product
from math import exp, log, log2, prod
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from plain_variants import endgame_costs, figures, groups, order_value, random_lists

from tilewise import Game, rate, simulate, solve, suggest
from tilewise._advice.boards import book, estimate
from tilewise._advice.boards import choice as boards
from tilewise._advice.boards.appraiser import Appraiser
from tilewise._advice.boards.choice import LOSS_PRICE
from tilewise._advice.boards.endgame import Endgame
from tilewise._advice.boards.screen import screen
from tilewise._advice.ranking import ORDERS
from tilewise._advice.variant import adviser
from tilewise._game.game import game_at, position_of
from tilewise._play import host
from tilewise._rules import SCORINGS, score


@st.composite
def positions(draw, answers=14, guesses=22, least_played=0):
    """A small game on two or three boards, a few random guesses in."""
    seed, length = draw(st.integers(0, 10_000)), draw(st.sampled_from([2, 3, 5]))
    lists = random_lists(
        seed,
        length=length,
        letters="abcdefgh"[: 9 - length],
        answers=answers,
        guesses=guesses,
        weighted=draw(st.booleans()),
    )
    count = draw(st.integers(2, 3))
    limit = count + draw(st.integers(1, 4))
    game = Game(**lists, boards=count, limit=limit, scoring=draw(st.sampled_from(SCORINGS)))
    generator = random.Random(seed)
    secrets = generator.sample(game.boards[0].candidates, count)
    for guess in generator.sample(game.legal_guesses, draw(st.integers(least_played, 2))):
        game = answer(game, guess, secrets)
    assume(not game.won)
    return game


def answer(game, guess, secrets):
    return game_at(host.answer(position_of(game), guess, secrets))


def unsolved(game):
    return [board for board in game.boards if not board.solved]


@pytest.fixture(scope="module")
def quordle():
    return Game(answers="original", guesses="original", boards=4)


@given(positions(), st.sampled_from(ORDERS[1:]), st.sampled_from([2, 30]))
def test_the_plain_orders_rank_by_sums(game, by, top):
    def sums(word):
        each = [figures([word], board.chances, game.scoring) for board in unsolved(game)]
        return [sum(column) for column in zip(*each, strict=True)]

    def key(word):
        return order_value(by, *sums(word)), word not in game.candidates, word

    rows = suggest(game, by=by, top=top)
    assert [row.word for row in rows] == sorted(game.legal_guesses, key=key)[:top]
    for row in rows:
        assert [row.average, row.worst, row.entropy] == pytest.approx(sums(row.word))
        assert [each is None for each in row.boards] == [board.solved for board in game.boards]


@given(positions(), st.sampled_from(ORDERS))
def test_the_choice_is_the_first_row(game, by):
    firsts = {suggest(game, by=by, top=top)[0].word for top in (1, 30)}
    assert firsts == {adviser(position_of(game)).choose(by)}


@settings(max_examples=60)
@given(positions(answers=10, guesses=14, least_played=1))
def test_endgames_agree_with_brute_force(game):
    # Where boards share a candidate, one guess could win two, which real games rule out.
    assume(len(set(game.candidates)) == game.remaining)
    costs = endgame_costs(game, LOSS_PRICE)
    ids = [board.ids for board in position_of(game).open_boards]
    endgame = Endgame(position_of(game).dictionary, ids, list(range(len(costs))), LOSS_PRICE, 10**7)
    for index, word in enumerate(game.legal_guesses):
        misses, risk = endgame.outlook(index, game.turns_left - len(ids))
        assert misses + LOSS_PRICE * risk == pytest.approx(costs[word])
    [best] = suggest(game, top=1)
    assert costs[best.word] == pytest.approx(min(costs.values()))
    assert best.expected_guesses - len(ids) + LOSS_PRICE * best.risk == pytest.approx(
        costs[best.word]
    )


def plain_traits(group, chances, probes, scoring):
    size = sum(map(chances.get, group)) ** 2 / sum(chances[word] ** 2 for word in group)
    group = group[: 2 + int(2 * size)]
    total = sum(chances[word] for word in group)
    pairs = {(a, b): chances[a] * chances[b] for a, b in combinations(group, 2)}
    alike = sum(
        weight * (score(probe, a, scoring) == score(probe, b, scoring))
        for (a, b), weight in pairs.items()
        for probe in probes
    )
    found = max(
        sum(max(map(chances.get, part)) for part in groups([word], group, scoring).values())
        for word in group
    )
    return size, alike / len(probes) / (sum(pairs.values()) or 1), 1 - found / total


def plain_factor(term, size, likeness, doubt):
    share, size = min(size - 1, 1), max(size, 2)
    inputs = (1, log(size / 2), 2 / size, likeness, doubt)
    odds = sum(value * weight for value, weight in zip(inputs, term[2:], strict=True))
    return (1 - share) * term.sure + share / (1 + exp(-odds))


@settings(max_examples=40)
@given(positions())
def test_the_estimate_is_the_mean_over_every_combination_of_marks(game):
    terms, guess = estimate.terms_for(len(unsolved(game))), game.candidates[0]
    outcomes = []
    for index, board in enumerate(game.boards):
        if board.solved:
            continue
        ids = estimate.probes(position_of(game), index)
        probes = [position_of(game).lexicon.secrets[each] for each in ids]
        whole = plain_traits(board.candidates, board.chances, probes, game.scoring)
        assert Appraiser(
            position_of(game).dictionary, position_of(game).boards[index].ids, ids
        ).traits() == pytest.approx(whole)
        outcomes.append([])
        for group in groups([guess], board.candidates, game.scoring).values():
            traits = plain_traits(group, board.chances, probes, game.scoring)
            factors = [1 if group == (guess,) else plain_factor(term, *traits) for term in terms]
            outcomes[-1].append([sum(map(board.chances.get, group)), *factors])
    expected = max(0, 1 - sum(board.chances.get(guess, 0) for board in unsolved(game)))
    for combination in product(*outcomes):
        chance, *products = map(prod, zip(*combination, strict=True))
        expected += chance * sum(
            term.coefficient * each for term, each in zip(terms, products, strict=True)
        )
    [found] = estimate.expected_misses(
        position_of(game), [position_of(game).dictionary.guess_id(guess)]
    )
    assert found == pytest.approx(expected)


@given(positions(), st.integers(1, 30))
def test_the_screen_keeps_the_guesses_whose_tiles_tell_most(game, count):
    def bits(word, place, board):
        def mark(secret):
            return secret[place] == word[place], word[place] in secret and word[place] not in word[
                :place
            ]

        chances = {}
        for secret, chance in board.chances.items():
            green, held = mark(secret)
            chances[green or 2 * held] = chances.get(green or 2 * held, 0) + chance
        return -sum(chance * log2(chance) for chance in chances.values())

    told = [
        sum(bits(word, place, board) for place in range(game.length) for board in unsolved(game))
        for word in game.legal_guesses
    ]
    kept = screen(
        position_of(game).dictionary, [board.ids for board in position_of(game).open_boards], count
    )
    dropped = [value for index, value in enumerate(told) if index not in kept]
    assert len(kept) == min(count, len(told))
    assert min(told[index] for index in kept) >= max(dropped, default=0) - 0.01


def test_sure_wins_come_first_and_are_exact_once_all_boards_are_sure(quordle):
    secrets = ("nymph", "crate", "watch", "mound")
    game = answer(quordle, "trace", secrets)
    first, *rest = suggest(game)
    assert (first.word, first.win_chance, first.exact) == ("crate", 1, False)
    assert all(row.expected_guesses >= first.expected_guesses for row in rest)

    for guess in ("crate", "nymph", "would"):
        game = answer(game, guess, secrets)
    game = answer(game, "bound", secrets)
    rows = suggest(game, top=3)
    assert [(row.word, row.expected_guesses, row.exact) for row in rows[:2]] == [
        ("mound", 2, True),
        ("watch", 2, True),
    ]
    assert rows[2].expected_guesses == 3
    assert rows[0].worst_marks == ",,.....,GGGGG"


def test_near_the_limit_safety_beats_a_likely_win():
    words = {"bills": 20, "fills": 1, "gills": 1, "hills": 1, "zzzzz": 1}

    def choice(limit):
        game = Game(answers=words, guesses=[*words, "bfghz"], boards=2, limit=limit)
        return suggest(game.after("zzzzz=GGGGG,....."), top=1)[0]

    assert (choice(9).word, choice(9).risk) == ("bills", 0)
    assert (choice(3).word, choice(3).risk) == ("bfghz", 0)
    assert (choice(2).word, choice(2).risk) == ("bills", pytest.approx(3 / 23))


def test_with_no_miss_to_spare_only_a_possible_winner_will_do():
    game = Game(answers="original", boards=4, limit=5).after("trace=" + ",".join(["....."] * 4))
    assert all(row.possible for row in suggest(game))


def test_an_endgame_that_runs_out_of_steps_falls_back_on_the_estimate(monkeypatch):
    game = Game(**random_lists(0), boards=2)
    assert suggest(game, top=1)[0].risk is not None
    monkeypatch.setattr(boards, "ENDGAME_STEPS", 10)
    [row] = suggest(game, top=1)
    assert row.risk is None
    assert row.expected_guesses > 2


def test_the_book_is_what_its_script_gives(monkeypatch):
    script = Path(__file__).resolve().parents[2] / "scripts" / "build_book.py"
    game = Game(answers="original", guesses="original", boards=2)
    first = suggest(game)[0]
    monkeypatch.syspath_prepend(script.parent)
    fresh = runpy.run_path(str(script))["two_board_length"](position_of(game), first.word)
    assert first.expected_guesses == pytest.approx(fresh)


def test_the_book_serves_only_its_own_game():
    answers = Game(answers="original").candidates
    assert "carle" not in {row.word for row in suggest(Game(words=answers, boards=2))}
    for change in ({"boards": 3}, {"limit": 4}, {"scoring": "naive"}, {"answers": answers[1:]}):
        assert not book.openers(position_of(Game(**{"answers": answers, "boards": 2, **change})))


def test_any_word_can_be_rated(quordle):
    game = answer(quordle, "trace", ("nymph", "fjord", "watch", "mound"))
    [best] = suggest(game, top=1)
    assert rate(game, best.word) == best
    assert rate(game, "fuzzy").expected_guesses > best.expected_guesses
    assert rate(game, "qqqqq").expected_guesses is None


def test_a_long_table_goes_on_by_entropy(quordle):
    rows = suggest(answer(quordle, "trace", ("nymph", "fjord", "watch", "mound")), top=150)
    assert len({row.word for row in rows}) == 150
    assert rows[-1].expected_guesses is None


@pytest.mark.parametrize("by", ORDERS)
def test_threads_do_not_change_the_ranking(quordle, by, monkeypatch):
    game = answer(quordle, "trace", ("nymph", "fjord", "watch", "mound"))
    alone = suggest(game_at(position_of(game).using(1)), by=by)
    monkeypatch.setattr("tilewise._advice.ranking.PAIRS_PER_TASK", 50_000)
    assert suggest(game_at(position_of(game).using(3)), by=by) == alone


@pytest.mark.parametrize(("count", "games", "most"), [(2, 150, 4.85), (4, 150, 6.97), (32, 5, 35)])
def test_seeded_games_are_short_and_none_is_lost(count, games, most):
    game = Game(answers="original", guesses="original", boards=count)
    report = simulate(game, games=games, seed=1)
    assert report.mean <= most
    assert not report.lost


@pytest.mark.parametrize(
    "options", [{}, {"length": 7, "common": 2000}, {"answers": "original", "scoring": "naive"}]
)
def test_other_lists_and_rules_are_played_to_a_win(options):
    assert not simulate(Game(boards=3, **options), games=8, seed=1).lost


@pytest.mark.parametrize("strategy", ORDERS)
def test_one_secret_may_be_on_two_boards(strategy):
    game = Game(**random_lists(0), boards=3)
    first, second = game.candidates[:2]
    assert solve(game, first, second, first, strategy=strategy).won
