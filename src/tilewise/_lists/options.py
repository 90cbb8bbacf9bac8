"""What the list options mean, alone and together."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import accumulate, compress
from operator import neg
from typing import TYPE_CHECKING

from tilewise._errors import TilewiseError, require_range
from tilewise._lists import bundled
from tilewise._lists.languages import MAX_LENGTH, MIN_LENGTH, check_language
from tilewise._lists.lexicon import Lexicon
from tilewise._lists.source import WordSet, WordSource

if TYPE_CHECKING:
    from tilewise._lists.reader import UserList

_LIKELY_SHARE = 0.99  # Of a user's weights: the words that hold the last hundredth are obscure.


def load_lexicon(
    *,
    answers: WordSource | None = None,
    guesses: WordSource | None = None,
    words: WordSource | None = None,
    length: int | None = None,
    language: str | None = None,
    common: int | None = None,
    exclude: WordSource | None = None,
    encoding: str | None = None,
) -> Lexicon:
    """Build the lexicon that the options describe. Bundled lists give the same object each time."""
    check_language(language)
    if length is not None:
        require_range("length", length, MIN_LENGTH, MAX_LENGTH)
    if common is not None:
        require_range("common", common, 1)
    if words is not None and (answers is not None or guesses is not None):
        raise TilewiseError(
            "--words gives both lists, so it cannot go with --answers, --solutions or --guesses"
        )
    if common is not None and answers is not None:
        raise TilewiseError(
            "--common chooses the answers, so it cannot go with --answers or --solutions"
        )
    shelf = _Shelf(language, encoding)
    given = (
        shelf.open(answers, "answers"),
        shelf.open(guesses if words is None else words, "guesses"),
    )
    length = _choose_length(length, given)
    answer_set, guess_set = (shelf.pick(source, length) for source in given)
    excluded = shelf.pick(shelf.open(exclude, "exclude"), length)
    if language not in (None, "en") and all(isinstance(s, WordSet | None) for s in given):
        raise TilewiseError(
            f"the bundled lists are English: give the words for --language {language} "
            "with --words FILE"
        )
    if guess_set is None:
        guess_set = _default_guesses(answer_set, length)
    build = _build if shelf.has_user_lists else _build_once
    return build(answer_set, guess_set, common, excluded, language, tuple(shelf.warnings))


def read_words(
    source: WordSource, *, length: int, language: str | None = None, encoding: str | None = None
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return one list's words of a length, sorted, and the warnings from reading it."""
    shelf = _Shelf(language, encoding)
    found = shelf.pick(shelf.open(source, "answers"), length)
    return (found.words if found else ()), tuple(shelf.warnings)


class _Shelf:
    """Opens the lists of one call and gathers their warnings."""

    def __init__(self, language: str | None, encoding: str | None) -> None:
        self.language, self.encoding = language, encoding
        self.warnings: dict[str, None] = {}  # A file may be named twice; it is reported once.
        self.has_user_lists = False

    def open(self, source: WordSource | None, role: str) -> "WordSet | UserList | None":
        if source is None:
            return None
        names = bundled.GUESS_NAMES if role == "guesses" else bundled.ANSWER_NAMES
        if isinstance(source, str) and source in names:
            return bundled.game_guesses(source) if role == "guesses" else bundled.original_answers()
        from tilewise._lists.reader import read_list

        self.has_user_lists = True
        return read_list(source, names, self.language, self.encoding, optional=role == "exclude")

    def pick(self, source: "WordSet | UserList | None", length: int) -> WordSet | None:
        if source is None:
            return None
        if not isinstance(source, WordSet):
            found, warnings = source.pick(length)
            self.warnings.update(dict.fromkeys(warnings))
            return found
        if length != bundled.DEFAULT_LENGTH:
            raise TilewiseError(f"the {source.named('words')} have 5 letters, not {length}")
        return source


def _choose_length(length: int | None, sources: "Sequence[WordSet | UserList | None]") -> int:
    """Take the length asked for, else that of the first list with only one, else five."""
    if length is not None:
        return length
    for source in filter(None, sources):
        if isinstance(source, WordSet):
            break
        if len(source.lengths) == 1:
            return source.lengths[0]
    return bundled.DEFAULT_LENGTH


def _default_guesses(answers: WordSet | None, length: int) -> WordSet:
    english = bundled.english(length) if length in bundled.LENGTHS else None
    if answers is None:
        if english is None:
            raise TilewiseError(
                f"the bundled lists have {bundled.LENGTHS[0]} to {bundled.LENGTHS[-1]} letters: "
                f"give the words for --length {length} with --words FILE"
            )
        return english
    return english if english and not _missing(answers, english) else answers


def _missing(answers: WordSet, guesses: WordSet) -> set[str]:
    if answers is guesses or (guesses.bundled and answers is bundled.original_answers()):
        return set()
    return set(answers.words).difference(guesses.words)


def _build(
    answers: WordSet | None,
    guesses: WordSet,
    common: int | None,
    excluded: WordSet | None,
    language: str | None,
    warnings: tuple[str, ...],
    added: frozenset[str] = frozenset(),
) -> Lexicon:
    """Assemble a lexicon. `added` holds answers that the guess list lacks, when widening."""
    pool = answers or guesses
    if answers:
        added = frozenset(_missing(answers, guesses))
    allowed = tuple(sorted([*guesses.words, *added])) if added else guesses.words
    if common is not None:
        secrets = tuple(sorted(_commonest(guesses, common)))
        weights = (1,) * len(secrets)
        description = f"the {len(secrets):,} commonest of {guesses.named('words')}"
    else:
        secrets, weights = _weigh(pool, frozenset() if answers else added)
        description = pool.named("words", len(allowed))
        if pool is not guesses:
            description = f"{pool.named('answers')}, {guesses.named('guesses', len(allowed))}"
        elif weights[0] != weights[-1]:
            description += ", weighted"
    is_wide = len(secrets) == len(allowed)
    if excluded:
        before = len(secrets)
        secrets, weights = _keep(secrets, weights, set(allowed).difference(excluded.words))
        if not secrets:
            raise TilewiseError(f"--exclude leaves no possible secret ({description})")
        is_wide = len(secrets) == len(set(allowed).difference(excluded.words))
        description += f", {before - len(secrets):,} excluded"
    likely = _count_likely(weights, pool.bundled)
    if weights[0] == weights[-1]:
        weights = (1,) * len(weights)
    build = _build if warnings or added or excluded or not guesses.bundled else _build_once
    widen = partial(build, None, guesses, None, excluded, language, warnings)
    return Lexicon(
        guesses=allowed,
        secrets=secrets,
        weights=weights,
        likely=likely,
        length=len(allowed[0]),
        language=language,
        description=description,
        warnings=warnings,
        _widen=None if is_wide else partial(widen, added) if added else widen,
    )


_build_once = lru_cache(maxsize=32)(_build)


def _weigh(pool: WordSet, added: frozenset[str]) -> tuple[tuple[str, ...], tuple[int, ...]]:
    """Return the words, likeliest first, and their weights. Added words are the least likely."""
    if pool.bundled:
        secrets, weights = bundled.weighted(len(pool.words[0]))
        if len(secrets) != len(pool.words):
            secrets, weights = _keep(secrets, weights, set(pool.words))
    elif pool.weights:
        secrets = tuple(sorted(pool.words, key=pool.weights.__getitem__, reverse=True))
        weights = tuple(map(pool.weights.__getitem__, secrets))
    else:
        secrets, weights = pool.words, (1,) * len(pool.words)
    if added:
        last = weights.index(weights[-1])
        secrets = (*secrets[:last], *sorted([*secrets[last:], *added]))
        weights += weights[-1:] * len(added)
    return secrets, weights


def _keep(
    secrets: tuple[str, ...], weights: tuple[int, ...], wanted: set[str]
) -> tuple[tuple[str, ...], tuple[int, ...]]:
    kept = list(map(wanted.__contains__, secrets))
    return tuple(compress(secrets, kept)), tuple(compress(weights, kept))


def _commonest(guesses: WordSet, count: int) -> Sequence[str]:
    """Rank by the list's own weights, or else by English frequency if it is an English list."""
    if guesses.weights:
        return _weigh(guesses, frozenset())[0][:count]
    if count >= len(guesses.words):
        return guesses.words
    length = len(guesses.words[0])
    ranking: Sequence[str] = bundled.by_frequency(length) if length in bundled.LENGTHS else ()
    if not guesses.bundled or len(ranking) != len(guesses.words):
        ranking = list(filter(set(guesses.words).__contains__, ranking))
    if len(ranking) < max(count, len(guesses.words) / 2):
        raise TilewiseError(
            f"--common needs frequencies, and the {guesses.named('words')} have none: "
            "add a column of counts"
        )
    return ranking[:count]


def _count_likely(weights: tuple[int, ...], is_bundled: bool) -> int:
    if weights[0] == weights[-1]:
        return len(weights)
    if is_bundled:
        least = min(bundled.LIKELY_WEIGHT, weights[0])
    else:
        totals = list(accumulate(weights))
        least = weights[bisect_right(totals, _LIKELY_SHARE * totals[-1])]
    return bisect_right(weights, -least, key=neg)
