"""Totals published by Alex Selby, or found with his solver."""

import pytest

from tilewise import Game, optimal, verify

ORIGINAL = Game(answers="original", guesses="original")
A, G = ORIGINAL.candidates, ORIGINAL.legal_guesses
T = [word for word in A if word.endswith(("ight", "atch", "ound")) or len(set(word)) <= 3]


@pytest.mark.parametrize(
    ("answers", "guesses", "mode", "opener", "limit", "total"),
    [
        (A[3::7], G[::5], "normal", None, 6, 929),
        (A[3::7], G[::5], "normal", None, 3, None),
        (A[::23], G, "normal", None, 6, 252),
        (A[1::3], G, "hard", "crane", 6, 2401),
        (A[1::3], G, "normal", "audio", 6, 2524),
        (A[1::3], G, "normal", "audio", 4, 2531),
        (A[::4], A[::4], "hard", None, 6, 1746),
        (A[::4], A[::4], "hard", None, 4, 1750),
        (T, G[::5], "normal", None, 6, 228),
        (T, G[::5], "hard", None, 6, 233),
        (T, G[::5], "hard", None, 4, 234),
        (T, G[::5], "hard", "light", 6, None),
        (A, G, "normal", "salet", 6, 7920),
        (A, G, "normal", "reast", 6, 7923),
        (A, G, "normal", "crate", 6, 7926),
        (A, G, "normal", "crane", 6, 7930),
        (A, G, "normal", "raise", 6, 8014),
        (A, G, "hard", "salet", 6, 8122),
        (A, G, "hard", "reast", 6, 8134),
        (A, G, "hard", "palet", 5, 8206),
    ],
    ids=lambda value: str(len(value)) if isinstance(value, list | tuple) else None,
)
def test_total(answers, guesses, mode, opener, limit, total):
    game = Game(answers=answers, guesses=guesses, mode=mode, limit=limit)
    result = optimal(game, opener=opener)
    assert (result.total, result.proved) == (total, True)
    if total:
        verdict = verify(game, result.tree)
        assert verdict.valid
        assert (verdict.report.total, verdict.report.worst) == (total, result.worst)


@pytest.mark.parametrize(("mode", "total"), [("normal", 7920), ("hard", 8122)])
def test_weights_too_close_to_matter_leave_the_total(mode, total):
    answers = {word: 10**6 + index % 7 for index, word in enumerate(A)}
    assert optimal(Game(answers=answers, guesses=G, mode=mode), opener="salet").total == total


@pytest.mark.parametrize("mode", ["normal", "hard"])
@pytest.mark.parametrize("options", [{"top": 4}, {"opener": "audio"}, {"beam": 3, "top": 2}])
def test_threads_and_memory_change_no_tree(mode, options):
    def trees(threads, memory):
        game = Game(answers=A[2::6], guesses=[*G[::9], "audio"], mode=mode, threads=threads)
        result = optimal(game, memory=memory, **options)
        return [each.tree.paths for each in result.ranking or [result]]

    assert trees(1, 1 << 28) == trees(4, 1 << 28) == trees(3, 1 << 16)


def test_a_beam_that_finds_nothing_is_widened():
    game = Game(answers="original", guesses="original", mode="hard")
    result = optimal(game, beam=1)
    assert not result.proved
    assert result.total >= 8122
    assert verify(game, result.tree).valid
