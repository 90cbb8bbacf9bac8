"""What the list options mean, alone and together."""

import os
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import TYPE_CHECKING

from tilewise._reading.text import check_encoding
from tilewise._rules.languages import MAX_LENGTH, MIN_LENGTH, quoted
from tilewise._rules.spelling import Spelling
from tilewise._util.errors import TilewiseError, require_range
from tilewise._words import bundled, registry, ruled
from tilewise._words.assembly import Recipe, assemble, unguessable
from tilewise._words.lexicon import Lexicon
from tilewise._words.source import Reading, WordSet, WordSource

if TYPE_CHECKING:
    from tilewise._words.files.userlist import UserList

LIST_NAMES = (*bundled.ANSWER_NAMES, *ruled.TILES)  # A name always wins over a file's.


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
    tiles: str | Iterable[str] | None = None,
    key: str | None = None,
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
    spelling = _with_own_tiles(Spelling(language, tiles), answers, guesses, words)
    if answers is None and guesses is None and words is None:
        spelling = bundled_spelling(spelling)
    shelf = _Shelf(Reading(spelling, encoding, key, length))
    given = (shelf.open(answers), shelf.open(guesses if words is None else words, as_guesses=True))
    _check_named(given, spelling)
    length = length or _natural_length(given)
    shelf.expect(length)
    answer_set, guess_set = (shelf.pick(source, length) for source in given)
    excluded = shelf.pick(shelf.open(exclude, weighted=False, optional=True), length)
    shelf.require_key_used()
    guess_set = guess_set or _default_guesses(answer_set, length, spelling)
    recipe = Recipe(answer_set, guess_set, common, excluded, spelling, tuple(shelf.warnings))
    return assemble(_respelled(recipe))


def read_words(
    source: WordSource,
    *,
    length: int,
    language: str | None = None,
    encoding: str | None = None,
    tiles: str | Iterable[str] | None = None,
    key: str | None = None,
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return one list's words of a length, sorted, and the warnings from reading it."""
    spelling = _with_own_tiles(Spelling(language, tiles), source)
    shelf = _Shelf(Reading(spelling, encoding, key, length))
    found = shelf.pick(shelf.open(source, weighted=False), length)
    return (found.words if found else ()), tuple(shelf.warnings)


def bundled_length(
    like: str, language: str | None, tiles: str | Iterable[str] | None
) -> int | None:
    """Return the length of the bundled words that a pattern is for, if it is a word's length."""
    from tilewise._rules.patterns import pattern_length

    length = pattern_length(like, bundled_spelling(Spelling(language, tiles)))
    return length if MIN_LENGTH <= length <= MAX_LENGTH else None


def _respelled(recipe: Recipe) -> Recipe:
    """Where the same tiles can be written in two ways, keep to the lists' own way."""
    answers, guesses, _, excluded, *_ = recipe
    spelling = recipe.spelling.knowing(chain((answers or guesses).words, guesses.words))
    if spelling == recipe.spelling:
        return recipe
    new = {one: one.respelled(spelling) for one in (answers, guesses, excluded) if one}
    return recipe._replace(
        answers=answers and new[answers],
        guesses=new[guesses],
        excluded=excluded and new[excluded],
        spelling=spelling,
    )


def _with_own_tiles(spelling: Spelling, *sources: WordSource | None) -> Spelling:
    """Add the tiles of any list that a rule makes."""
    own = "".join(ruled.TILES.get(source, "") for source in sources if isinstance(source, str))
    return Spelling(spelling.language, (*spelling.tiles, *own)) if own else spelling


def bundled_spelling(spelling: Spelling) -> Spelling:
    """Return the spelling of the language's bundled words, which `--tiles` cannot change."""
    code = spelling.language or "en"
    if (language := registry.LANGUAGES.get(code)) is None:
        return spelling
    own = Spelling(spelling.language, (*spelling.tiles, *language.tiles))
    plain = Spelling(spelling.language, language.tiles)
    if not own.is_simple or (code != "en" and own != plain):
        raise TilewiseError(
            f"the bundled {language.name} words have one letter on each tile, and take no others: "
            "give the words for these tiles with --words FILE"
        )
    return own


def _check_named(given: "Sequence[WordSet | UserList | None]", spelling: Spelling) -> None:
    """Refuse Wordle's lists where the words are not English, or not spelled letter by letter."""
    named = [one for one in given if isinstance(one, WordSet) and one.bundle]
    is_all = len(named) + given.count(None) == len(given)
    if named and is_all and spelling.language not in (None, "en"):
        raise TilewiseError(
            f"the {named[0].named('words')} are English, "
            f"so they cannot go with --language {spelling.language}"
        )
    if named and not spelling.is_simple:
        raise TilewiseError(
            "the bundled lists are English, with one letter on each tile: "
            "give the words for these tiles with --words FILE"
        )


class _Shelf:
    """Opens the lists of one call and gathers their warnings."""

    def __init__(self, reading: Reading) -> None:
        check_encoding(reading.encoding)
        if not isinstance(reading.key, str | None):
            raise TilewiseError(f"key must be text; got {type(reading.key).__name__}")
        self._reading = reading
        self._used_key = False
        self.warnings: dict[str, None] = {}  # A file that is named twice is reported once.

    def open(
        self,
        source: WordSource | None,
        *,
        as_guesses: bool = False,
        weighted: bool = True,
        optional: bool = False,
    ) -> "WordSet | UserList | None":
        if source is None:
            return None
        if isinstance(source, str) and (named := _named(source, as_guesses)):
            return named
        from tilewise._words.files.reader import read_list

        found = read_list(source, self._reading._replace(weighted=weighted, optional=optional))
        self._used_key |= found.used_key
        return found

    def expect(self, length: int) -> None:
        self._reading = self._reading._replace(length=length)

    def require_key_used(self) -> None:
        if self._reading.key is not None and not self._used_key:
            raise TilewiseError(
                "--key picks one of several lists in a file, and no file given has a list "
                f"named {quoted(self._reading.key)}"
            )

    def pick(self, source: "WordSet | UserList | None", length: int) -> WordSet | None:
        if source is None:
            return None
        if not isinstance(source, WordSet):
            found, warnings = source.pick(length)
            self.warnings.update(dict.fromkeys(warnings))
            return found
        if length != source.length:
            raise TilewiseError(
                f"the {source.named('words')} have {source.length} {self._reading.spelling.unit}s, "
                f"not {length}"
            )
        return source


def _named(name: str, as_guesses: bool) -> WordSet | None:
    """Return the list that needs no file, or None if the name is that of a file."""
    if as_guesses and name in bundled.GUESS_NAMES:
        return bundled.game_guesses(name)
    if name in bundled.ANSWER_NAMES:
        return bundled.game_answers(name)
    if name in ruled.TILES:
        return ruled.made(name)
    if name.replace("-", "").isalnum() and not os.path.lexists(name):
        names = ", ".join(LIST_NAMES)
        raise TilewiseError(f"cannot read {name}: no such file, nor a bundled list ({names})")
    return None


def _natural_length(sources: "Iterable[WordSet | UserList | None]") -> int:
    """Return the length of the first list that has only one, or else five."""
    for source in filter(None, sources):
        if length := source.length if isinstance(source, WordSet) else source.sole_length:
            return length
    return bundled.DEFAULT_LENGTH


def _default_guesses(answers: WordSet | None, length: int, spelling: Spelling) -> WordSet:
    """A user's answers keep the English guesses if those include them all."""
    if answers is None:
        return bundled.dictionary(registry.require(spelling.language or "en", length))
    bundle = registry.find("en", length) if spelling.is_simple else None
    english = bundle and bundled.dictionary(bundle)
    return english if english and not unguessable(answers, english) else answers
