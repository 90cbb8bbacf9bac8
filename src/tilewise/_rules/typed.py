"""Scoring words as people type them."""

from tilewise import _rules
from tilewise._rules import Scoring
from tilewise._rules.languages import parse_word


def score(
    guess: str, secret: str, scoring: Scoring = "standard", *, language: str | None = None
) -> str:
    """Return the marks of `guess` against `secret`: `G` green, `y` yellow, `.` grey.

    Letter case does not matter, and accents follow the rules of `language`.
    """
    return _rules.score(parse_word(guess, language), parse_word(secret, language), scoring)
