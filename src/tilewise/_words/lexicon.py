"""The words of one game: what may be guessed, what may be the secret, and how likely each is."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Literal, NamedTuple

from tilewise._rules.spelling import Spelling

# "default": the bundled dictionary of a length with its own weights, whatever is excluded.
# "english": any other choice among the bundled English lists. "other": a user's words, or a rule's.
Origin = Literal["default", "english", "other"]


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
    origin: Origin = "other"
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
        return self.spelling.alphabet(self.guesses)

    @property
    def alphabet(self) -> str:
        """The characters that the tiles are written with."""
        return "".join(dict.fromkeys("".join(self.tiles)))

    @property
    def right_to_left(self) -> bool:
        return self.spelling.right_to_left(self.guesses[len(self.guesses) // 2])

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


def _changed(make: Callable[[], Lexicon], change: Callable[[Lexicon], Lexicon]) -> Lexicon:
    return make().changed(change)
