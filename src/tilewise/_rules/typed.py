"""Scoring words as people type them."""

from collections.abc import Iterable

from tilewise import _rules
from tilewise._rules import Scoring
from tilewise._rules.spelling import Spelling
from tilewise._util.errors import TilewiseError
from tilewise._util.wording import counted


def score(
    guess: str,
    secret: str,
    scoring: Scoring = "standard",
    *,
    language: str | None = None,
    tiles: str | Iterable[str] | None = None,
) -> str:
    """Return the marks of `guess` against `secret`: `G` green, `y` yellow, `.` grey.

    Letter case does not matter, and accents follow the rules of `language`. `tiles` declares
    further tiles, such as `"0123456789+-*/="` or `"ch,ll"`.
    """
    spelling = Spelling(language, tiles)
    guess, secret = spelling.word(guess), spelling.word(secret)
    played, held = spelling.split(guess), spelling.split(secret)
    if len(played) != len(held):
        size = counted(len(played), spelling.unit)
        raise TilewiseError(f"{guess!r} has {size} but {secret!r} has {len(held)}")
    return _rules.score(played, held, scoring)
