"""What every variant must know: how to rank, choose, rate and mark a guess.

`Adviser` holds what they share, and each variant's package states only what differs.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from importlib import import_module

from tilewise._advice.familiar import everyday_only
from tilewise._advice.ranking import Order, Suggestion, describe, rank
from tilewise._game.position import Position


class Adviser(ABC):
    """Advice on one position, which has candidates and is not won."""

    def __init__(self, position: Position) -> None:
        self._given = position

    @cached_property
    def position(self) -> Position:
        """The position as the bot sees it, with only the guesses that it will play."""
        return everyday_only(self._given)

    def rank(self, by: Order, top: int) -> list[Suggestion]:
        """Return the `top` guesses: by `best`, those that were weighed, and then the runners-up."""
        rows = self.weigh(top)[:top] if by == "best" else []
        if len(rows) < top:
            listed = {row.word for row in rows}
            more = self.runners_up(top) if by == "best" else self.leaders(by, top)
            spare = [word for word in more if word not in listed]
            rows += map(self.describe, spare[: top - len(rows)])
        return rows

    def choose(self, by: Order) -> str:
        """Return the word that `rank` puts first, without the work of describing it."""
        self._given.require_candidates()
        if self._given.remaining == 1:
            return self._given.candidates[0]
        return self.best() if by == "best" else self.leaders(by, 1)[0]

    def rate(self, word: str) -> Suggestion:
        """Measure any word of the right length, with a forecast if the variant makes one."""
        return self.describe(word)

    def glance(self) -> Suggestion:
        """Return the best guess or one nearly as good, in bounded time: a review asks often."""
        return self.weigh(1)[0]

    def rate_beside(self, word: str, best: Suggestion) -> Suggestion:
        """Measure any word by the yardstick that `glance` used for `best`."""
        return self.rate(word)

    def rate_blind(self, words: Sequence[str]) -> Suggestion:
        return describe(self.position, *words)

    def mark(self, guess: str, secrets: Sequence[str]) -> str:
        """Return the host's marks, with those of several boards joined by commas."""
        return ",".join(
            "" if board.solved else self._given.score(guess, secret)
            for board, secret in zip(self._given.boards, secrets, strict=True)
        )

    @abstractmethod
    def weigh(self, top: int) -> list[Suggestion]:
        """Return the guesses that the variant's own search looked at, best first."""

    def best(self) -> str:
        return self.weigh(1)[0].word

    def runners_up(self, top: int) -> list[str]:
        """Return the guesses that fill up a table."""
        return self.leaders("entropy", top)

    def leaders(self, by: Order, top: int) -> list[str]:
        """Rank by looking one move ahead."""
        return rank(self.position, by, top)

    def describe(self, word: str) -> Suggestion:
        return describe(self.position, word)


def adviser(position: Position) -> Adviser:
    """Load only the position's own variant, since most commands need no other."""
    package = import_module(f"tilewise._advice.{position.rules.variant.value}")
    kind: type[Adviser] = package.ADVISER
    return kind(position)
