"""Where an opener is likeliest to lose a game. Nothing here is a bound.

A *family* is a set of candidates that differ in one place, such as the nineteen that end in
"ills". Telling them apart takes nearly every turn, and leaves none for the rest of their group.
So the group that is hardest to finish holds much of a family, and many other words too.
"""

from array import array
from collections import defaultdict

from tilewise._game.position import Position
from tilewise._rules import is_win

FAMILIES = 12
HARDEST = 3
PER_MEMBER = 6  # One more of a family does the harm of a group so many times the size.


class Hazards:
    def __init__(self, position: Position) -> None:
        self._dictionary, self._ids = position.dictionary, position.boards[0].ids
        words = [position.spelling.split(word) for word in position.candidates]
        families: list[list[int]] = []
        for place in range(position.length):
            kin = defaultdict(list)
            for id_, word in zip(self._ids, words, strict=True):
                kin[word[:place], word[place + 1 :]].append(id_)
            families = sorted([*families, *kin.values()], key=len, reverse=True)[:FAMILIES]
        self._families = [array("i", family) for family in families]

    def risk(self, opener: str) -> int:
        """Return a figure that is least for the openers likeliest to lose no game."""
        groups = self._dictionary.split(opener, self._ids)
        return sum(
            len(groups[marks]) * PER_MEMBER ** len(members)
            for marks, members in self._remnants(opener)
        )

    def hardest(self, opener: str) -> tuple[tuple[int, int], ...]:
        """Return the opener's hardest groups, the hardest first, each as a secret and its size."""
        groups = self._dictionary.split(opener, self._ids)
        found: dict[str, tuple[int, int]] = {}
        for marks, members in sorted(self._remnants(opener), key=lambda each: -len(each[1])):
            if not is_win(marks):
                found.setdefault(marks, (members[0], len(groups[marks])))
        return tuple(found.values())[:HARDEST]

    def _remnants(self, opener: str) -> "list[tuple[str, array[int]]]":
        """Return the most of each family that the opener leaves together, with their marks."""
        return [
            max(self._dictionary.split(opener, family).items(), key=lambda each: len(each[1]))
            for family in self._families
        ]
