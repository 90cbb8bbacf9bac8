"""The words of one game: what may be guessed, what may be the secret, and how likely each is."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from tilewise._lists.languages import alphabetical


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

    def __repr__(self) -> str:
        return f"<Lexicon: {self.description}>"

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
