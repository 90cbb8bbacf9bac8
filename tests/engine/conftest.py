import pytest

from tilewise import Game


@pytest.fixture(scope="session")
def original():
    return Game(answers="original", guesses="original")


@pytest.fixture(scope="session")
def short_list():
    """The original answers with today's guesses, as `-s` gives."""
    return Game(answers="original")


@pytest.fixture(scope="session")
def some_answers(original):
    return original.candidates[::23]


@pytest.fixture(scope="session")
def small(original, some_answers):
    """Make a game of 101 answers and some 700 guesses, under any rules."""
    guesses = original.legal_guesses[::20]
    return lambda **rules: Game(answers=some_answers, guesses=guesses, **rules)
