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
        ("equal", "normal", {"opener": "salet"}, 7920, 5678),
        ("equal", "hard", {"opener": "salet"}, 8122, 13054),
        ("equal", "strict", {"opener": "salet"}, 8125, 10972),
        ("weighted", "normal", {"opener": "salet"}, 8055, 3238),
        ("weighted", "hard", {"opener": "salet"}, 8229, 7017),
        ("a fifth", "normal", {}, 1362, 5216),
        ("equal", "normal", {"beam": 5}, 7924, 143389),
    ],
)
def test_nodes(answers, mode, options, total, nodes):
    guesses = G[::6] if answers == "a fifth" else G
    game = Game(answers=ANSWERS[answers], guesses=guesses, mode=mode, threads=1)
    result = optimal(game, **options)
    assert (result.total, result.nodes) == (total, nodes)
