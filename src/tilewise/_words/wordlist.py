"""An indexed set of words. A subset is one integer, with a bit for each word of the whole."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence, Set
from functools import reduce
from itertools import chain, compress, islice

from tilewise._rules import SCORINGS, Clue, Constraint, Kind, Scoring, constraints, score
from tilewise._rules.languages import quoted
from tilewise._rules.notation import parse_marks
from tilewise._rules.spelling import Spelling
from tilewise._util.errors import NoCandidatesError, TilewiseError, require_choice, require_range

_PAST_THE_END = " "
_PRIVATE_USE = 0xF0000
_SHOWN = 6


class _Index:
    """Sorted words, shared by all their subsets. A bitset is built when first asked for."""

    def __init__(self, words: list[str], spelling: Spelling) -> None:
        self.words = words
        self.everything = (1 << len(words)) - 1
        self._rows = list(map(spelling.split, reversed(words)))  # As the digits of a number go.
        # So that a column is a string, a group of letters goes by a private-use character.
        groups = enumerate(spelling.groups, _PRIVATE_USE)
        self._stand_ins = {group: chr(code) for code, group in groups}
        self._columns: dict[int, str] = {}
        self._bitsets: dict[tuple[str, int], int] = {}
        self._width = max(map(len, self._rows), default=0)

    def at(self, letter: str, position: int) -> int:
        if position >= self._width:
            return self.everything if letter == _PAST_THE_END else 0
        if position not in self._columns:
            tiles = [row[position] if position < len(row) else _PAST_THE_END for row in self._rows]
            self._columns[position] = "".join(map(self._stand_ins.get, tiles, tiles))
        if (letter, position) not in self._bitsets:
            gaps = self._columns[position].split(self._stand_ins.get(letter, letter))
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

    Words may have any length and letter case; `language` and `tiles` apply to them and to every
    argument, and a letter is then whatever fills one tile. `|`, `&`, `-`, `^` and the comparisons
    work as they do on a `frozenset`.
    """

    def __init__(
        self,
        words: Iterable[str] = (),
        *,
        language: str | None = None,
        tiles: str | Iterable[str] | None = None,
    ) -> None:
        if isinstance(words, str | bytes):
            raise TilewiseError(f"a WordList is built from several words, not from {words[:40]!r}")
        spelling = Spelling(language, tiles)
        normal = list(map(spelling.any_word, words))
        self._spelling = spelling.knowing(normal)
        if self._spelling is not spelling:
            normal = list(map(self._spelling.normalise, normal))
        self._index = _Index(sorted(dict.fromkeys(normal)), self._spelling)
        self._bits = self._index.everything

    def __len__(self) -> int:
        return self._bits.bit_count()

    def __iter__(self) -> Iterator[str]:
        return compress(self._index.words, map("1".__eq__, reversed(f"{self._bits:b}")))

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        word = self._spelling.normalise(word)
        place = bisect_left(self._index.words, word)
        return bool(self._bits >> place & 1) and self._index.words[place] == word

    def __hash__(self) -> int:
        return hash(frozenset(self))

    def __repr__(self) -> str:
        if len(self) > _SHOWN:
            return f"<WordList of {len(self):,}: {', '.join(islice(self, _SHOWN))}, ...>"
        options = {"language": self._spelling.language, "tiles": self._spelling.option}
        given = "".join(f", {name}={value!r}" for name, value in options.items() if value)
        return f"WordList({list(self)}{given})"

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
        return self._subset(self._index.at(tile[0], position))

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
        guess, split = self._spelling.any_word(guess), self._spelling.split
        played = split(guess)
        clue = Clue(guess, parse_marks(marks, guess, spelling=self._spelling))
        bits = self._index.of_length(len(played))
        for constraint in constraints(clue, "consistent", scoring, split):
            bits &= self._index.allowed_by(constraint)
        found = self._subset(bits)
        # These words all score alike, but perhaps not as claimed: some marks are impossible.
        first = map(split, islice(found, 1))
        is_possible = all(score(played, held, scoring) == clue.marks for held in first)
        return found if is_possible else self._with_bits(0)

    def letter_counts(self) -> Counter[str]:
        """Count the words that have each letter: commonest letter first, then alphabetical."""
        counts = Counter(chain.from_iterable(map(set, map(self._spelling.split, self))))
        return Counter(dict(sorted(counts.items(), key=lambda item: (-item[1], item[0]))))

    def pick(self, seed: int | str | None = None) -> str:
        """Return a random word: the same one for the same words and seed."""
        import random

        if not self:
            raise NoCandidatesError("cannot pick a word from an empty list")
        return next(islice(self, random.Random(seed).randrange(len(self)), None))

    def _letters(self, letters: Iterable[str]) -> Sequence[str]:
        """Return the tiles of a text, or of several texts."""
        texts = [letters] if isinstance(letters, str) else list(letters)
        tiles = [tile for text in texts for tile in self._spelling.partial(text)]
        for tile in set(tiles).difference(self._spelling.tiles):
            if fault := self._spelling.fault("a" + tile):  # A vowel sign needs a letter before it.
                raise TilewiseError(f"{quoted(''.join(texts))} must be letters: {fault}")
        return tiles

    def _from_iterable(self, words: Iterable[str]) -> "WordList":  # type: ignore[override]
        """Build the result of `Set`'s other operators."""
        return WordList(words, language=self._spelling.language, tiles=self._spelling.tiles)

    def _bits_of(self, words: Iterable[object]) -> int:
        if isinstance(words, WordList) and words._index is self._index:
            return words._bits
        if isinstance(words, str):
            raise TilewiseError(f"several words are needed, not {quoted(words)}")
        wanted = {self._spelling.normalise(word) for word in words if isinstance(word, str)}
        return int("0" + "".join("01"[word in wanted] for word in self._index.words[::-1]), 2)

    def _subset(self, bits: int) -> "WordList":
        return self._with_bits(self._bits & bits)

    def _with_bits(self, bits: int) -> "WordList":
        subset = object.__new__(WordList)
        subset._spelling, subset._index, subset._bits = self._spelling, self._index, bits
        return subset
