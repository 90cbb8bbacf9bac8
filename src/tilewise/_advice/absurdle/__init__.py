"""Absurdle: there is no secret, only an adversary who keeps as many candidates as it can."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from tilewise._advice.absurdle.shortest import Search, adversary_marks
from tilewise._advice.ranking import Suggestion
from tilewise._advice.variant import Adviser


class AbsurdleAdviser(Adviser):
    """A guess's `expected_guesses` is the length of the shortest win that starts with it."""

    def weigh(self, top: int) -> list[Suggestion]:
        lengths, proved = self._search.first_moves(top)
        words = self.position.lexicon.guesses
        return [
            replace(
                self.describe(words[guess]),
                expected_guesses=float(length),
                exact=proved and not self.position.repertoire,
            )
            for guess, length in lengths.items()
        ]

    def runners_up(self, top: int) -> list[str]:
        """Return the guesses that leave the fewest."""
        guesses, _, _ = self._search.survey(self._search.start)
        return [self.position.lexicon.guesses[guess] for guess in guesses[:top]]

    def mark(self, guess: str, secrets: Sequence[str]) -> str:
        return adversary_marks(self.position, guess)

    @cached_property
    def _search(self) -> Search:
        return Search(self.position)


ADVISER = AbsurdleAdviser
