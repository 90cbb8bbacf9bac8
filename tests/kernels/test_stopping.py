"""Work stops once nobody waits for it, and gets done with whatever threads there are."""

import random
import threading
import time

import pytest

from tilewise import Game, opening_pairs, optimal, review, simulate, suggest
from tilewise._game.game import position_of
from tilewise._search.cache import Cache
from tilewise._search.pose import pose
from tilewise._search.problem import NO_STRATEGY
from tilewise._search.searcher import Searcher
from tilewise._util.parallel import Cancelled, check_wanted, parallel_map, while_wanted


def searcher_of(game):
    return Searcher(pose(position_of(game)), Cache(1 << 24))


WORK = {
    "suggest": lambda threads: suggest(Game(threads=threads).after("fuzzy=.....")),
    "entropy": lambda threads: suggest(Game(threads=threads), by="entropy"),
    "boards": lambda threads: suggest(Game(threads=threads, boards=3, length=6)),
    "absurdle": lambda threads: suggest(Game(threads=threads, absurd=True)),
    "review": lambda threads: review(Game(threads=threads), ["fuzzy", "mamma", "crane"]),
    "simulate": lambda threads: simulate(Game(threads=threads), opener="fuzzy"),
    "pairs": lambda threads: opening_pairs(Game(threads=threads)),
    "proof": lambda threads: searcher_of(Game()).cost("fuzzy", NO_STRATEGY),
}


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("name", WORK)
def test_work_stops_when_it_is_no_longer_wanted(name, threads):
    asked = []

    def wanted():
        asked.append(time.process_time())
        return len(asked) < 6

    before = threading.active_count()
    with pytest.raises(Cancelled), while_wanted(wanted):
        WORK[name](threads)
    assert time.process_time() - asked[4] < 0.5
    assert threading.active_count() <= before


def test_a_search_goes_on_unharmed_after_an_interruption():
    def interrupt():
        raise KeyboardInterrupt

    searcher = searcher_of(Game(answers="original", guesses="original"))
    time.sleep(0.03)
    with pytest.raises(KeyboardInterrupt), while_wanted(interrupt):
        searcher.cost("raise", NO_STRATEGY)
    assert searcher.cost("raise", NO_STRATEGY) == 8014


def test_an_error_stops_the_other_threads():
    def work(item):
        if item:
            raise ZeroDivisionError
        while True:
            check_wanted()

    with pytest.raises(ZeroDivisionError):
        parallel_map(work, [0, 1], threads=2)


def test_advice_is_the_same_where_no_thread_can_start(monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    game = Game(threads=4).after("audio=y...y")
    expected = suggest(game)
    monkeypatch.setattr(threading.Thread, "start", refuse)
    with while_wanted(lambda: True):
        assert suggest(game) == expected


def test_what_threads_had_no_memory_for_is_done_without_them():
    refused = set()

    def work(item):
        if item < 3 and item not in refused:
            refused.add(item)
            raise MemoryError
        return -item

    assert parallel_map(work, range(9), threads=3) == [-item for item in range(9)]


@pytest.mark.parametrize("top", [999_999_999, 10**30])
def test_a_huge_count_does_not_overflow(top):
    game = Game(words=["crane", "moist"])
    assert optimal(game, beam=1, top=top).total == 3
    for by in ("best", "blend"):
        assert len(suggest(game, top=top, by=by)) == 2


def test_the_work_is_bounded_on_a_list_that_no_guess_splits_well():
    chance, symbols = random.Random(1), [chr(0x4E00 + index) for index in range(390)]
    words = {"".join(chance.choices(symbols, k=2)) for _ in range(9000)}
    deadline = time.process_time() + 25  # It takes a few seconds, and once took over a minute.
    with while_wanted(lambda: time.process_time() < deadline):
        [best] = suggest(Game(words=words), top=1)
    assert best.expected_guesses < 75
