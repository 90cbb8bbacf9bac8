"""The words of one game: what may be guessed, what may be the secret, and how likely each is."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import NamedTuple

from tilewise._rules import Constraint
from tilewise._rules.spelling import Spelling
from tilewise._words import bundled
from tilewise._words.registry import Bundle


class Narrowing(NamedTuple):
    """What `--refused` and `--like` took away."""

    whole: "Lexicon"
    refused: frozenset[str]
    given: tuple[Constraint, ...]


class Day(NamedTuple):
    """The daily puzzle that a lexicon's weights are for."""

    number: int
    date: str  # As in 2026-03-01.
    used: Mapping[str, str]  # Each answer of an earlier day, with the latest such date.
    note: str | None  # How old the history is, if days before this one are missing from it.
    undated: "Lexicon"  # The same lists, with weights that know nothing of the day.


@dataclass(frozen=True, eq=False, repr=False)
class Lexicon:
    """Compared and hashed by identity, so that data packed from it can be cached cheaply."""

    guesses: tuple[str, ...]  # Sorted; includes every secret and every excluded word.
    secrets: tuple[str, ...]  # Likeliest first, then alphabetical; never empty.
    weights: tuple[int, ...]  # Of the secrets: at least 1, all 1 when equal, under 2**40 in sum.
    likely: int  # The secrets before this index are likely answers, the rest obscure.
    length: int  # In tiles.
    spelling: Spelling
    description: str
    warnings: tuple[str, ...]
    _widen: "Callable[[], Lexicon] | None" = None
    day: Day | None = None
    bundle: Bundle | None = None  # None for a user's words, or a rule's.
    is_default: bool = False  # Whether it is the bundle with its own weights, less any exclusions.
    narrowing: Narrowing | None = None
    commutes: bool = False  # Whether a rearranged secret wins, as in Nerdle.
    _readmit: "Callable[[], Lexicon] | None" = None

    def __repr__(self) -> str:
        return f"<Lexicon: {self.description}>"

    @property
    def content(self) -> tuple[object, ...]:
        """All that results depend on: lexicons with equal content make equal games."""
        day = self.day and self.day.number
        return self.guesses, self.secrets, self.weights, self.likely, self.spelling, day

    @property
    def language(self) -> str | None:
        return self.spelling.language

    @cached_property
    def weight_of(self) -> Mapping[str, int]:
        """Each secret's weight."""
        return dict(zip(self.secrets, self.weights, strict=True))

    @cached_property
    def tiles(self) -> tuple[str, ...]:
        """The guesses' tiles, in display order."""
        return self.spelling.alphabet((self.narrowing.whole if self.narrowing else self).guesses)

    @property
    def alphabet(self) -> str:
        """The characters that the tiles are written with."""
        return "".join(dict.fromkeys("".join(self.tiles)))

    @property
    def right_to_left(self) -> bool:
        return self.spelling.right_to_left(self.guesses[len(self.guesses) // 2])

    @property
    def like(self) -> str:
        """The letters given at the start, as a pattern; empty if there are none."""
        from tilewise._rules.patterns import write_pattern

        given = self.narrowing.given if self.narrowing else ()
        return write_pattern(given, self.spelling, self.length)

    def spelled(self, word: str) -> str:
        """Return a word with the accents that its tiles lack, as élire for elire."""
        return bundled.true_spellings(self.bundle).get(word, word) if self.bundle else word

    def absence(self, word: str) -> str:
        """Say why a word of the right length is not among the guesses."""
        if self.narrowing and word in self.narrowing.refused:
            return f"{word} was set aside as refused"
        for given in self.narrowing.given if self.narrowing else ():
            if not given.allows(self.spelling.split(word)):
                return f"{word} does not keep the given letters: {given}"
        return f"{word} is not in the word list"

    def widened(self) -> "Lexicon | None":
        """Return the lexicon where every guess not excluded is a secret; None if this is it."""
        return self._widened

    def readmitted(self) -> "Lexicon | None":
        """Return the lexicon as it would be with no word excluded; None if this is it."""
        return self._readmitted

    def changed(self, change: "Callable[[Lexicon], Lexicon]") -> "Lexicon":
        """Return `change(self)`, whose widened and readmitted lexicons are changed too."""
        widen, readmit = (
            None if make is None else partial(_changed, make, change)
            for make in (self._widen, self._readmit)
        )
        return replace(change(self), _widen=widen, _readmit=readmit)

    @cached_property
    def _readmitted(self) -> "Lexicon | None":
        return None if self._readmit is None else self._readmit()

    @cached_property
    def _widened(self) -> "Lexicon | None":
        return None if self._widen is None else self._widen()


def levelled(weights: tuple[int, ...]) -> tuple[int, ...]:
    """Return sorted weights as a lexicon holds them: all 1 if they are equal."""
    return (1,) * len(weights) if weights[0] == weights[-1] else weights


def _changed(make: Callable[[], Lexicon], change: Callable[[Lexicon], Lexicon]) -> Lexicon:
    return make().changed(change)
