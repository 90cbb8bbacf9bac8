"""Where Wordle tools commonly go wrong, through the public API."""

import pytest

from tilewise import Game, TilewiseError, score


@pytest.mark.parametrize(
    ("guess", "secret", "marks"),
    [
        ("civic", "topic", "...GG"),
        ("sassy", "bliss", "y..G."),
        ("llama", "hotel", "y...."),
        ("eerie", "crane", "..y.G"),
        ("paper", "place", "Gy.y."),
        ("CRANE", "Crank", "GGGG."),
        ("cafe\u0301", "CAFÉ", "GGGG"),
        ("cafe", "café", "GGG."),
        ("𐑐𐑑𐑒𐑓𐑔", "𐑐𐑒𐑑𐑓𐑔", "GyyGG"),
    ],
)
def test_marks(guess, secret, marks):
    assert score(guess, secret) == marks


def test_naive_scoring_marks_every_copy():
    assert score("paper", "place", "naive") == "Gyyy."


def test_spanish_folds_accents_and_keeps_its_own_letter():
    assert score("canon", "cañón", language="es") == "GG.GG"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("crane", "cranes"), "5 letters but 'cranes' has 6"),
        (("cr4ne", "crane"), "not a word"),
        (("crane", "crane", "fancy"), "scoring must be one of"),
    ],
)
def test_score_refuses(arguments, cause):
    with pytest.raises(TilewiseError, match=cause):
        score(*arguments)


def test_hard_mode_counts_copies():
    game = Game(mode="hard").after("otter=yyy..")
    assert "must contain 't' twice" in game.refusal("float")
    assert game.refusal("toast") is None


@pytest.mark.parametrize(("mode", "legal"), [("hard", 3909), ("consistent", 487)])
def test_hard_mode_is_looser_than_being_a_candidate(mode, legal):
    game = Game(answers="original", guesses="original", mode=mode).after("crane=.y...")
    assert len(game.legal_guesses) == legal
    assert ("brick" in game.legal_guesses) == (game.refusal("brick") is None) == (mode == "hard")
