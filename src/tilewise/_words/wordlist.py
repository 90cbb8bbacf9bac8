"""An indexed set of words. A subset is one integer, with a bit for each word of the whole."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Set
from functools import reduce
from itertools import chain, compress, islice

from tilewise._rules import SCORINGS, Clue, Constraint, Kind, Scoring, constraints, score
from tilewise._rules.languages import check_language, normalise, parse_tiles, quoted, spelling_fault
from tilewise._rules.notation import parse_marks
from tilewise._util.errors import NoCandidatesError, TilewiseError, require_choice, require_range

_PAST_THE_END = " "
_SHOWN = 6


class _Index:
    """Sorted words, shared by all their subsets. A bitset is built when first asked for."""

    def __init__(self, words: list[str]) -> None:
        self.words = words
        self.everything = (1 << len(words)) - 1
        self._columns: dict[int, str] = {}
        self._bitsets: dict[tuple[str, int], int] = {}
        self._width = max(map(len, words), default=0)

    def at(self, letter: str, position: int) -> int:
        if position >= self._width:
            return self.everything if letter == _PAST_THE_END else 0
        if position not in self._columns:  # Last word first, as the digits of a number go.
            letters = (word[position : position + 1] or _PAST_THE_END for word in self.words[::-1])
            self._columns[position] = "".join(letters)
        if (letter, position) not in self._bitsets:
            gaps = self._columns[position].split(letter)
            self._bitsets[letter, position] = int("1".join("0" * len(gap) for gap in gaps), 2)
        return self._bitsets[letter, position]

    def of_length(self, length: int) -> int:
        return self.at(_PAST_THE_END, length) & ~self.at(_PAST_THE_END, length - 1)

    def with_copies(self, letter: str, copies: int) -> int:
        """The words with at least that many copies of the letter."""
        reached = [self.everything] + [0] * copies
        for position in range(self._width):
            here = self.at(letter, position)
            for count in range(copies, 0, -1):
                reached[count] |= reached[count - 1] & here
        return reached[copies]

    def allowed_by(self, constraint: Constraint) -> int:
        kind, letter, number = constraint
        match kind:
            case Kind.AT:
                return self.at(letter, number)
            case Kind.NOT_AT:
                return ~self.at(letter, number)
            case Kind.AT_LEAST:
                return self.with_copies(letter, number)
            case Kind.AT_MOST:
                return ~self.with_copies(letter, number + 1)


class WordList(Set[str]):
    """An immutable set of words, indexed by letter and position, in alphabetical order.

    Words may have any length and letter case; `language` applies that language's rules to them and
    to every argument. `|`, `&`, `-`, `^` and the comparisons work as they do on a `frozenset`.
    """

    def __init__(self, words: Iterable[str] = (), *, language: str | None = None) -> None:
        if isinstance(words, str | bytes):
            raise TilewiseError(f"a WordList is built from several words, not from {words[:40]!r}")
        check_language(language)
        self._language = language
        self._index = _Index(sorted(dict.fromkeys(parse_tiles(word, language) for word in words)))
        self._bits = self._index.everything

    def __len__(self) -> int:
        return self._bits.bit_count()

    def __iter__(self) -> Iterator[str]:
        return compress(self._index.words, map("1".__eq__, reversed(f"{self._bits:b}")))

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        word = normalise(word, self._language)
        place = bisect_left(self._index.words, word)
        return bool(self._bits >> place & 1) and self._index.words[place] == word

    def __hash__(self) -> int:
        return hash(frozenset(self))

    def __repr__(self) -> str:
        if len(self) > _SHOWN:
            return f"<WordList of {len(self):,}: {', '.join(islice(self, _SHOWN))}, ...>"
        language = f", language={self._language!r}" if self._language else ""
        return f"WordList({list(self)}{language})"

    def __and__(self, other: Iterable[object]) -> "WordList":
        return self._subset(self._bits_of(other))

    def __sub__(self, other: Iterable[object]) -> "WordList":
        return self._subset(~self._bits_of(other))

    def __or__(self, other: Iterable[str]) -> "WordList":  # type: ignore[override]  # Only words.
        if isinstance(other, WordList) and other._index is self._index:
            return self._with_bits(self._bits | other._bits)
        return self._from_iterable(chain(self, self._from_iterable(other)))

    def union(self, *others: Iterable[str]) -> "WordList":
        """Return the words that are here or in any of the others."""
        return reduce(WordList.__or__, others, self)

    def intersection(self, *others: Iterable[object]) -> "WordList":
        """Return the words that are in all of the others too."""
        return reduce(WordList.__and__, others, self)

    def difference(self, *others: Iterable[object]) -> "WordList":
        """Return the words that are in none of the others."""
        return reduce(WordList.__sub__, others, self)

    def at(self, letter: str, position: int) -> "WordList":
        """Return the words with `letter` at `position`, counted from 0."""
        require_range("position", position, 0)
        tile = self._letters(letter)
        if len(tile) != 1:
            raise TilewiseError(f"one letter is needed; got {quoted(letter)}")
        return self._subset(self._index.at(tile, position))

    def containing(self, letters: Iterable[str]) -> "WordList":
        """Return the words that have all the letters; `"ee"` asks for two e's."""
        bits = self._bits
        for letter, copies in Counter(self._letters(letters)).items():
            bits &= self._index.with_copies(letter, copies)
        return self._with_bits(bits)

    def containing_any(self, letters: Iterable[str]) -> "WordList":
        """Return the words that have at least one of the letters."""
        return self - self.without(letters)

    def without(self, letters: Iterable[str]) -> "WordList":
        """Return the words that have none of the letters."""
        bits = self._bits
        for letter in self._letters(letters):
            bits &= ~self._index.with_copies(letter, 1)
        return self._with_bits(bits)

    def narrow(self, guess: str, marks: str, scoring: Scoring = "standard") -> "WordList":
        """Return the words that, as the secret, would give `guess` these marks."""
        require_choice("scoring", scoring, SCORINGS)
        guess = parse_tiles(guess, self._language)
        clue = Clue(guess, parse_marks(marks, guess))
        bits = self._index.of_length(len(guess))
        for constraint in constraints(clue, "consistent", scoring):
            bits &= self._index.allowed_by(constraint)
        found = self._subset(bits)
        # These words all score alike, but perhaps not as claimed: some marks are impossible.
        is_possible = all(score(guess, word, scoring) == clue.marks for word in islice(found, 1))
        return found if is_possible else self._with_bits(0)

    def letter_counts(self) -> Counter[str]:
        """Count the words that have each letter: commonest letter first, then alphabetical."""
        counts = Counter(chain.from_iterable(map(set, self)))
        return Counter(dict(sorted(counts.items(), key=lambda item: (-item[1], item[0]))))

    def pick(self, seed: int | str | None = None) -> str:
        """Return a random word: the same one for the same words and seed."""
        import random

        if not self:
            raise NoCandidatesError("cannot pick a word from an empty list")
        return next(islice(self, random.Random(seed).randrange(len(self)), None))

    def _letters(self, letters: Iterable[str]) -> str:
        tiles = normalise("".join(letters), self._language)
        if fault := spelling_fault("a" + tiles):  # A vowel sign is a tile only after a letter.
            raise TilewiseError(f"{quoted(tiles)} must be letters: {fault}")
        return tiles

    def _from_iterable(self, words: Iterable[str]) -> "WordList":  # type: ignore[override]
        """Build the result of `Set`'s other operators."""
        return WordList(words, language=self._language)

    def _bits_of(self, words: Iterable[object]) -> int:
        if isinstance(words, WordList) and words._index is self._index:
            return words._bits
        if isinstance(words, str):
            raise TilewiseError(f"several words are needed, not {quoted(words)}")
        wanted = {normalise(word, self._language) for word in words if isinstance(word, str)}
        return int("0" + "".join("01"[word in wanted] for word in self._index.words[::-1]), 2)

    def _subset(self, bits: int) -> "WordList":
        return self._with_bits(self._bits & bits)

    def _with_bits(self, bits: int) -> "WordList":
        subset = object.__new__(WordList)
        subset._language, subset._index, subset._bits = self._language, self._index, bits
        return subset
