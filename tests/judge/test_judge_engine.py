"""The compiled judge against its plain twin, on whole inputs."""

from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from plain_judge import SYMBOLS, damaged, random_input, run_compiled, run_plain, split

from tilewise import Judge

seeds = st.integers(0, 2**32)


@settings(max_examples=200)
@given(seeds, st.integers(1, 20), st.sampled_from([1, 2, 3, 4, 8, 64]), st.integers(1, 400))
def test_valid_input_split_anywhere(seed, length, symbols, words):
    rng = Random(seed)
    data = random_input(rng, length, symbols, words)
    output, fault = run_plain(data)
    assert fault is None
    assert run_compiled(split(rng, data)) == (output, None)


@settings(max_examples=500)
@given(seeds, st.integers(1, 4), st.integers(1, 12))
def test_damaged_input_stops_at_the_same_line(seed, length, words):
    rng = Random(seed)
    data = damaged(rng, random_input(rng, length, 3, words, games=2))
    assert run_compiled(split(rng, data)) == run_plain(data)


@pytest.mark.parametrize(
    "shape",
    [
        pytest.param({"length": 5, "symbols": 13, "words": 35_000}, id="several shelves"),
        pytest.param({"length": 17, "symbols": 2, "words": 17_000}, id="binary"),
        pytest.param({"length": 1, "symbols": 64, "words": 500}, id="one symbol"),
        pytest.param({"length": 1000, "symbols": 64, "words": 70}, id="long"),
        pytest.param({"length": 1030, "symbols": 3, "words": 150, "varied": 9}, id="long stem"),
        pytest.param({"length": 100_000, "symbols": 2, "words": 2, "games": 0}, id="longest"),
    ],
)
def test_large_shapes(shape):
    rng = Random(1)
    data = random_input(rng, **{"games": 2, **shape}) + b"+stampa_filtrate\n"
    output, _ = run_plain(data)
    assert run_compiled(split(rng, data)) == (output, None)


def test_a_dictionary_too_big_to_index_whole():
    alphabet = SYMBOLS[:39]
    halves = ["".join(pair) for pair in product(alphabet, repeat=2)]
    blocks = ("".join(f"{first}{second}\n" for second in halves).encode() for first in halves)
    game = b"+nuova_partita\nwxyz\n5\nabcd\nwefg\nxhij\n"
    # After the third clue, x is in at least one of the last three places.
    counts = 35**4, 32**3, 29**3 - 28**3
    expected = b"////\n%d\n+///\n%d\n|///\n%d\n" % counts
    assert run_compiled([b"4\n", *blocks, game]) == (expected, None)


def test_sorting_words_that_part_one_place_at_a_time():
    words = ["a" * place + "b" + "a" * (2999 - place) for place in range(3000)]
    assert Judge(3000, words).candidates() == sorted(words)
