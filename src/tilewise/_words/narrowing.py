"""What one game takes away from its lists: refused words, and words without the given letters."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import compress

from tilewise._rules import Constraint
from tilewise._rules.patterns import fitting, read_pattern
from tilewise._util.errors import NoCandidatesError, TilewiseError
from tilewise._words.lexicon import Lexicon, Narrowing, levelled


def narrowed(
    lexicon: Lexicon, refused: str | Iterable[str] | None = None, like: str | None = None
) -> Lexicon:
    """Return the lexicon without those words, as guesses or as secrets."""
    words = frozenset(lexicon.spelling.word(text, lexicon.length) for text in _texts(refused))
    given = () if like is None else read_pattern(like, lexicon.spelling, lexicon.length)
    return _narrowed(lexicon, words, given, like) if words or given else lexicon


def _texts(refused: str | Iterable[str] | None) -> Sequence[str]:
    if isinstance(refused, str):
        return refused.replace(",", " ").split()
    if not isinstance(refused, Iterable | None):
        raise TilewiseError(f"refused must be words; got {type(refused).__name__}")
    return list(refused or ())


@lru_cache(maxsize=8)
def _narrowed(
    lexicon: Lexicon, refused: frozenset[str], given: tuple[Constraint, ...], like: str | None
) -> Lexicon:
    guesses = fitting(lexicon.guesses, given, lexicon.spelling)
    kept = frozenset(guesses) - refused
    if kept.isdisjoint(lexicon.secrets):
        if wider := lexicon.widened():
            return _narrowed(wider, refused, given, like)
        option = "--refused" if guesses and not given else f"--like {like}"
        raise NoCandidatesError(f"{option} leaves no possible secret ({lexicon.description})")
    return lexicon.changed(partial(_keeping, kept, refused, given, like))


def _keeping(
    kept: frozenset[str],
    refused: frozenset[str],
    given: tuple[Constraint, ...],
    like: str | None,
    lexicon: Lexicon,
) -> Lexicon:
    before = lexicon.narrowing or Narrowing(lexicon, frozenset(), ())
    narrowing = Narrowing(before.whole, before.refused | refused, before.given + given)
    stays = list(map(kept.__contains__, lexicon.secrets))
    weights, day = tuple(compress(lexicon.weights, stays)), lexicon.day
    description = re.sub(r", [\d,]+ refused", "", lexicon.description)
    description += f", like {like}" if given else ""
    description += f", {len(narrowing.refused):,} refused" if narrowing.refused else ""
    return replace(
        lexicon,
        guesses=tuple(filter(kept.__contains__, lexicon.guesses)),
        secrets=tuple(compress(lexicon.secrets, stays)),
        weights=levelled(weights),
        likely=sum(stays[: lexicon.likely]) or len(weights),
        description=description,
        day=day and day._replace(undated=_narrowed(day.undated, refused, given, like)),
        narrowing=narrowing,
    )
