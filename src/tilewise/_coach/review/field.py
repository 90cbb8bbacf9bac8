"""The words that a lesson speaks of."""

from bisect import bisect_left
from collections import Counter
from itertools import chain

from tilewise._coach.review.choice import Choice
from tilewise._rules import is_win


class Field:
    """The words that a player has in mind: the likely candidates, or all if there are none."""

    def __init__(self, choice: Choice) -> None:
        self.choice = choice
        lexicon, ids = choice.position.lexicon, choice.position.boards[0].ids
        self._ids = ids[: bisect_left(ids, lexicon.likely)] or ids
        self._word = lexicon.secrets.__getitem__
        self._groups: dict[str, list[list[str]]] = {}
        self.words = list(map(self._word, self._ids))
        self.noun = "word" if len(self.words) == len(ids) else "likely word"

    def groups(self, guess: str) -> list[list[str]]:
        """Group the words by the marks that they give, largest first, leaving out a win."""
        if guess not in self._groups:
            split = self.choice.position.dictionary.split(guess, self._ids)
            groups = (
                list(map(self._word, ids)) for marks, ids in split.items() if not is_win(marks)
            )
            self._groups[guess] = sorted(groups, key=len, reverse=True)
        return self._groups[guess]

    def most_left(self, guess: str) -> int:
        return max(map(len, self.groups(guess)), default=0)

    def usually_left(self, guess: str) -> float:
        return sum(len(group) ** 2 for group in self.groups(guess)) / len(self.words)

    def holding(self) -> Counter[str]:
        """Count, for each letter, the words that have it."""
        split = self.choice.position.spelling.split
        return Counter(chain.from_iterable(map(set, map(split, self.words))))
