"""Pinned effort, so that no change to the search goes unnoticed. A tuning updates these."""

import pytest

from tilewise import Game, optimal

ORIGINAL = Game(answers="original", guesses="original")
A, G = ORIGINAL.candidates, ORIGINAL.legal_guesses
ANSWERS = {
    "equal": A,
    "weighted": {word: 1 + index * 7919 % 1000 for index, word in enumerate(A)},
    "a fifth": A[::5],
}


@pytest.mark.parametrize(
    ("answers", "mode", "options", "total", "nodes"),
    [
        ("equal", "normal", {"opener": "salet"}, 7920, 4783),
        ("equal", "hard", {"opener": "salet"}, 8122, 14630),
        ("equal", "strict", {"opener": "salet"}, 8125, 11435),
        ("weighted", "normal", {"opener": "salet"}, 8055, 3101),
        ("weighted", "hard", {"opener": "salet"}, 8229, 7143),
        ("a fifth", "normal", {}, 1355, 28219),
        ("equal", "normal", {"beam": 5}, 7924, 5516),
    ],
)
def test_nodes(answers, mode, options, total, nodes):
    result = optimal(Game(answers=ANSWERS[answers], guesses=G, mode=mode, threads=1), **options)
    assert (result.total, result.nodes) == (total, nodes)
