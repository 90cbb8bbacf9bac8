"""What the list options mean, alone and together."""

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING

from tilewise._rules.languages import MAX_LENGTH, MIN_LENGTH, check_language
from tilewise._util.errors import TilewiseError, require_range
from tilewise._words import bundled
from tilewise._words.assembly import Recipe, assemble, unguessable
from tilewise._words.files.text import check_encoding, name_of
from tilewise._words.lexicon import Lexicon
from tilewise._words.source import WordSet, WordSource

if TYPE_CHECKING:
    from tilewise._words.files.userlist import UserList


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
    given = (shelf.open(answers), shelf.open(guesses if words is None else words, as_guesses=True))
    if language not in (None, "en") and all(isinstance(one, WordSet | None) for one in given):
        raise TilewiseError(
            f"the bundled lists are English: give the words for --language {language} "
            "with --words FILE"
        )
    length = length or _natural_length(given)
    answer_set, guess_set = (shelf.pick(source, length) for source in given)
    excluded = shelf.pick(shelf.open(exclude, optional=True), length)
    guess_set = guess_set or _default_guesses(answer_set, length)
    return assemble(
        Recipe(answer_set, guess_set, common, excluded, language, tuple(shelf.warnings))
    )


def read_words(
    source: WordSource, *, length: int, language: str | None = None, encoding: str | None = None
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return one list's words of a length, sorted, and the warnings from reading it."""
    shelf = _Shelf(language, encoding)
    found = shelf.pick(shelf.open(source), length)
    return (found.words if found else ()), tuple(shelf.warnings)


class _Shelf:
    """Opens the lists of one call and gathers their warnings."""

    def __init__(self, language: str | None, encoding: str | None) -> None:
        check_language(language)
        check_encoding(encoding)
        self._language, self._encoding = language, encoding
        self.warnings: dict[str, None] = {}  # A file that is named twice is reported once.

    def open(
        self, source: WordSource | None, *, as_guesses: bool = False, optional: bool = False
    ) -> "WordSet | UserList | None":
        if source is None:
            return None
        if isinstance(source, str):
            names = bundled.GUESS_NAMES if as_guesses else bundled.ANSWER_NAMES
            if source in names:
                return bundled.game_guesses(source) if as_guesses else bundled.original_answers()
            if source.isalpha() and not os.path.lexists(source):
                raise TilewiseError(
                    f"cannot read {name_of(source)}: no such file, nor a bundled list "
                    f"({', '.join(names)})"
                )
        from tilewise._words.files.reader import read_list

        return read_list(source, self._language, self._encoding, optional=optional)

    def pick(self, source: "WordSet | UserList | None", length: int) -> WordSet | None:
        if source is None:
            return None
        if not isinstance(source, WordSet):
            found, warnings = source.pick(length)
            self.warnings.update(dict.fromkeys(warnings))
            return found
        if length != source.length:
            raise TilewiseError(
                f"the {source.named('words')} have {source.length} letters, not {length}"
            )
        return source


def _natural_length(sources: "Iterable[WordSet | UserList | None]") -> int:
    """Return the length of the first list that has only one, or else five."""
    for source in filter(None, sources):
        if length := source.length if isinstance(source, WordSet) else source.sole_length:
            return length
    return bundled.DEFAULT_LENGTH


def _default_guesses(answers: WordSet | None, length: int) -> WordSet:
    english = bundled.english(length) if length in bundled.LENGTHS else None
    if answers:
        return english if english and not unguessable(answers, english) else answers
    if english is None:
        raise TilewiseError(
            f"the bundled lists have {bundled.LENGTHS[0]} to {bundled.LENGTHS[-1]} letters: "
            f"give the words for --length {length} with --words FILE"
        )
    return english
