"""The words of one game: what may be guessed, what may be the secret, and how likely each is."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from tilewise._rules.languages import alphabetical
from tilewise._rules.spelling import Spelling


class Day(NamedTuple):
    """The daily puzzle that a lexicon's weights are for."""

    number: int
    date: str  # As in 2026-03-01.
    used: Mapping[str, str]  # Each answer of an earlier day, with the latest such date.
    note: str | None  # How old the history is, if days before this one are missing from it.


@dataclass(frozen=True, eq=False, repr=False)
class Lexicon:
    """Compared and hashed by identity, so that data packed from it can be cached cheaply."""

    guesses: tuple[str, ...]  # Sorted; includes every secret and every excluded word.
    secrets: tuple[str, ...]  # Likeliest first, then alphabetical; never empty.
    weights: tuple[int, ...]  # Of the secrets: at least 1, all 1 when equal, under 2**40 in sum.
    likely: int  # The secrets before this index are likely answers, the rest obscure.
    length: int
    language: str | None
    description: str
    warnings: tuple[str, ...]
    _widen: "Callable[[], Lexicon] | None" = None
    day: Day | None = None

    def __repr__(self) -> str:
        return f"<Lexicon: {self.description}>"

    @property
    def content(self) -> tuple[object, ...]:
        """All that results depend on: lexicons with equal content make equal games."""
        return self.guesses, self.secrets, self.weights, self.likely, self.spelling

    @cached_property
    def spelling(self) -> Spelling:
        return Spelling(self.language)

    @cached_property
    def alphabet(self) -> str:
        """The guesses' letters, in display order."""
        return alphabetical(set("".join(self.guesses)))

    def widened(self) -> "Lexicon | None":
        """Return the lexicon where every guess not excluded is a secret; None if this is it."""
        return self._widened

    @cached_property
    def _widened(self) -> "Lexicon | None":
        return None if self._widen is None else self._widen()
