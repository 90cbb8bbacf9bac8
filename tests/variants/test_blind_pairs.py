from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from plain_variants import figures, order_value, random_lists

from tilewise import Game, NoCandidatesError, TilewiseError, opening_pairs, rate
from tilewise._advice.pairs import search as _pairs
from tilewise._rules import SCORINGS

ORDERS = ["blend", "average", "worst", "entropy"]


@pytest.fixture(scope="module")
def original():
    return Game(answers="original", guesses="original")


@settings(max_examples=40)
@given(
    seed=st.integers(0, 10_000),
    shape=st.sampled_from([(2, 9, 8, 36), (3, 6, 16, 36), (5, 4, 14, 20), (7, 2, 18, 20)]),
    weighted=st.booleans(),
    scoring=st.sampled_from(SCORINGS),
    by=st.sampled_from(ORDERS),
    top=st.sampled_from([1, 12]),
)
def test_the_ranking_agrees_with_brute_force(seed, shape, weighted, scoring, by, top):
    length, letters, answers, guesses = shape
    lists = random_lists(
        seed,
        length=length,
        letters="abcdefghi"[:letters],
        answers=answers,
        guesses=guesses,
        weighted=weighted,
    )
    assert_agrees(Game(**lists, scoring=scoring), by, top)


@pytest.mark.parametrize("by", ORDERS)
def test_many_candidates_agree_with_brute_force(original, by):
    """Enough of them to be scored in several runs, and to fill several words of bits."""
    game = Game(answers=original.candidates[::8], guesses=original.candidates[::8])
    best = opening_pairs(game, by=by, top=3).suggestions
    assert best == opening_pairs(game, by=by, top=300).suggestions[:3]
    first = best[0].word.split()[0]
    rivals = (
        figures((first, word), game.boards[0].chances, "standard") for word in game.candidates
    )
    expected = min(order_value(by, *rival) for rival in rivals)
    assert order_value(by, best[0].average, best[0].worst, best[0].entropy) == expected


def assert_agrees(game, by, top):
    chances = game.boards[0].chances
    alone = {
        word: order_value("entropy", *figures([word], chances, game.scoring))
        for word in game.legal_guesses
    }
    words = sorted(alone, key=lambda word: (alone[word], word not in chances, word))
    ranked = sorted(
        (
            order_value(by, *figures(pair, chances, game.scoring)),
            chances.keys().isdisjoint(pair),
            pair,
        )
        for pair in combinations(words, 2)
    )
    found = opening_pairs(game, top=top, by=by)
    assert found.exhaustive
    assert [row.word for row in found.suggestions] == [" ".join(pair) for *_, pair in ranked[:top]]


@pytest.mark.parametrize(("by", "known"), [("blend", "stair clone"), ("average", "carse doilt")])
def test_a_short_search_matches_the_known_pairs(original, monkeypatch, by, known):
    monkeypatch.setattr(_pairs, "WORK_BUDGET", 900_000_000)
    found = opening_pairs(original, by=by, top=1)
    [best], rival = found.suggestions, rate(original, *known.split())
    assert not found.exhaustive
    assert order_value(by, best.average, best.worst, 0) <= order_value(
        by, rival.average, rival.worst, 0
    )


def test_threads_do_not_change_a_search_that_is_cut_short(monkeypatch):
    monkeypatch.setattr(_pairs, "WORK_BUDGET", 200_000)
    lists = random_lists(3, length=5, letters="abcdefgh", answers=200, guesses=400, weighted=True)
    one, three = (opening_pairs(Game(**lists, threads=threads)) for threads in (1, 3))
    assert one == three
    assert not one.exhaustive


def test_a_cropped_pool_is_not_called_exhaustive(monkeypatch):
    monkeypatch.setattr(_pairs, "MAX_POOL", 10)
    assert not opening_pairs(Game(**random_lists(0))).exhaustive


def test_best_means_blend():
    game = Game(**random_lists(0))
    assert opening_pairs(game, by="best") == opening_pairs(game, by="blend")


def test_there_may_be_fewer_pairs_than_asked_for():
    assert [row.word for row in opening_pairs(Game(words=["ab", "cd"])).suggestions] == ["ab cd"]
    assert opening_pairs(Game(words=["ab"])).suggestions == ()


def test_progress_rises_to_its_total_and_can_cancel():
    game = Game(**random_lists(0, length=4, answers=50, guesses=200))
    calls = []
    opening_pairs(game, progress=lambda done, total: calls.append((done, total)))
    assert len(calls) > 3
    assert calls == sorted(calls)
    assert calls[-1] == (19_900, 19_900)

    def cancel(done, _total):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        opening_pairs(game, progress=cancel)


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ({"mode": "hard"}, "blind in hard mode"),
        ({"mode": "consistent"}, "blind in consistent mode"),
        ({"boards": 2}, "one board"),
        ({"absurd": True}, "Absurdle"),
    ],
)
def test_other_rules_are_refused_with_a_reason(rules, reason):
    with pytest.raises(TilewiseError, match=reason):
        opening_pairs(Game(**random_lists(0), **rules))


def test_clues_that_nothing_fits_are_refused():
    with pytest.raises(NoCandidatesError):
        opening_pairs(Game(**random_lists(0)).after("zzz=G.."))
