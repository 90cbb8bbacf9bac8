"""Scoring words as people type them."""

from collections.abc import Iterable

from tilewise import _rules
from tilewise._rules import Clue, Scoring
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
    return clue_for(guess, secret, scoring, Spelling(language, tiles)).marks


def clue_for(
    guess: str, secret: str, scoring: Scoring, spelling: Spelling, length: int | None = None
) -> Clue:
    """Return the guess in normal form, with its marks."""
    try:
        guess, secret = spelling.word(guess, length), spelling.word(secret, length)
    except TilewiseError as error:
        texts = (spelling.normalise(text) for text in (guess, secret) if isinstance(text, str))
        raise TilewiseError(f"{error}{spelling.advice_on(''.join(texts))}") from None
    played, held = spelling.split(guess), spelling.split(secret)
    if len(played) != len(held):
        size = counted(len(played), spelling.unit)
        is_ij = spelling.language == "nl" and "ij" in spelling.groups and len(guess) == len(secret)
        advice = "; ij is one tile, unless you add --tiles i,j" * is_ij
        raise TilewiseError(f"{guess!r} has {size} but {secret!r} has {len(held)}{advice}")
    return Clue(guess, _rules.score(played, held, scoring))
