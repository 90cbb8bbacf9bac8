"""From lists of words to a lexicon: which are the secrets, in what order, and how likely."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cache, lru_cache, partial
from itertools import accumulate, compress
from operator import neg
from typing import NamedTuple

from tilewise._rules.spelling import Spelling
from tilewise._util.errors import TilewiseError
from tilewise._words import bundled, registry, ruled
from tilewise._words.lexicon import Lexicon, levelled
from tilewise._words.source import MAX_LETTERS, WordSet

_Weighted = tuple[tuple[str, ...], tuple[int, ...]]  # Words, likeliest first, and their weights.
_LIKELY_PERCENT = 99  # Of a user's weights; the words that share the rest are obscure.


class Recipe(NamedTuple):
    answers: WordSet | None
    guesses: WordSet
    common: int | None
    excluded: WordSet | None
    spelling: Spelling
    warnings: tuple[str, ...]
    wide: bool = False  # Every guess is a secret, whatever `answers` and `common` say.


def assemble(recipe: Recipe) -> Lexicon:
    """Return the recipe's lexicon, always the same object if none of its lists is a user's."""
    lists = filter(None, (recipe.answers, recipe.guesses, recipe.excluded))
    return (_build_once if all(one.name for one in lists) else _build)(recipe)


def unguessable(answers: WordSet, guesses: WordSet) -> set[str]:
    """Return the answers that the guess list lacks."""
    if answers is guesses or (answers.bundle and guesses.name == "nyt"):
        return set()
    return set(answers.words).difference(guesses.words)


def _build(recipe: Recipe) -> Lexicon:
    answers, guesses, common, excluded, spelling, warnings, wide = recipe
    added = unguessable(answers, guesses) if answers else set()
    allowed = tuple(sorted([*guesses.words, *added])) if added else guesses.words
    has_bundled_weights = bool(guesses.bundle) and (wide or not answers)
    if answers and answers is not guesses and not wide:
        secrets, weights = _by_own_weights(answers)
        description = f"{answers.named('answers')}, {guesses.named('guesses', len(added))}"
    elif common and not wide:
        secrets = tuple(sorted(_commonest(guesses, common)))
        weights = (1,) * len(secrets)
        description = (
            f"the {len(secrets):,} commonest of {guesses.named('words')}{guesses.by_column}"
        )
    else:
        weigh = _by_bundled_weights if guesses.bundle else _by_own_weights
        secrets, weights = _with_unlikely(*weigh(guesses), added)
        description = guesses.named("words", len(added))
    if weights[0] != weights[-1]:
        description += f", weighted{(guesses if wide else answers or guesses).by_column}"
    possible = len(allowed)
    if excluded:
        kept, before = set(allowed).difference(excluded.words), len(secrets)
        secrets, weights = _keep(secrets, weights, kept)
        if not secrets:
            raise TilewiseError(f"--exclude leaves no possible secret ({description})")
        possible = len(kept)
        description += f", {before - len(secrets):,} excluded"
    # Without needless details, the wider recipe is the one that the default lists use.
    is_own = added or (answers and not answers.bundle and guesses.bundle)
    wider = recipe._replace(wide=True) if is_own else recipe._replace(answers=None, common=None)
    bundle = guesses.bundle if answers is None or answers.bundle else None
    lexicon = Lexicon(
        guesses=allowed,
        secrets=secrets,
        weights=levelled(weights),
        likely=_count_likely(weights, has_bundled_weights),
        length=guesses.length,
        spelling=spelling,
        description=description,
        warnings=warnings,
        _widen=partial(assemble, wider) if len(secrets) < possible else None,
        _readmit=partial(assemble, recipe._replace(excluded=None)) if excluded else None,
        bundle=bundle,
        commutes=guesses.name in ruled.COMMUTING,
        is_default=bool(bundle) and not (answers or common or guesses.name == "original"),
    )
    if (added or not guesses.name) and len(lexicon.tiles) > MAX_LETTERS:
        raise TilewiseError(f"the words use more than the limit of {MAX_LETTERS:,} letters")
    return lexicon


_build_once = lru_cache(maxsize=64)(_build)


def _by_own_weights(source: WordSet) -> _Weighted:
    if source.weights is None:
        return source.words, (1,) * len(source.words)
    words = tuple(sorted(source.words, key=source.weights.__getitem__, reverse=True))
    return words, tuple(map(source.weights.__getitem__, words))


@cache
def _by_bundled_weights(source: WordSet) -> _Weighted:
    assert source.bundle
    words, weights = bundled.weighted(source.bundle)
    if len(words) == len(source.words):
        return words, weights
    return _keep(words, weights, set(source.words))


def _with_unlikely(words: tuple[str, ...], weights: tuple[int, ...], more: set[str]) -> _Weighted:
    """Add words of weight 1."""
    if not more:
        return words, weights
    heavier = bisect_right(weights, -2, key=neg)
    return (*words[:heavier], *sorted([*words[heavier:], *more])), weights + (1,) * len(more)


def _keep(words: tuple[str, ...], weights: tuple[int, ...], wanted: set[str]) -> _Weighted:
    kept = list(map(wanted.__contains__, words))
    return tuple(compress(words, kept)), tuple(compress(weights, kept))


def _commonest(source: WordSet, count: int) -> Sequence[str]:
    """Rank by the list's own weights, or else by frequency if it is bundled or mostly English."""
    if source.weights or count >= len(source.words):
        return _by_own_weights(source)[0][:count]
    bundle = source.bundle or registry.find("en", source.length)
    ranking = bundled.by_frequency(bundle) if bundle else ()
    if not source.bundle or len(ranking) != len(source.words):
        ranking = tuple(filter(set(source.words).__contains__, ranking))
    if len(ranking) < max(count, len(source.words) / 2):
        raise TilewiseError(
            f"--common needs frequencies, and the {source.named('words')} have none: "
            "add a column of counts"
        )
    return ranking[:count]


def _count_likely(weights: tuple[int, ...], are_bundled: bool) -> int:
    if are_bundled:
        least = bundled.LIKELY_WEIGHT if weights[0] >= bundled.LIKELY_WEIGHT else 1
    else:
        totals = list(accumulate(weights))
        least = weights[bisect_right(totals, totals[-1] * _LIKELY_PERCENT // 100)]
    return bisect_right(weights, -least, key=neg)
