"""One secret to find."""

from array import array
from functools import cached_property

from tilewise._lists import Lexicon
from tilewise._rules import GREEN, GREY, YELLOW, Clue, is_win


class Board:
    """One secret to find: its own clues, and the candidates that they leave."""

    def __init__(self, lexicon: Lexicon, clues: tuple[Clue, ...], ids: "array[int]") -> None:
        self._lexicon = lexicon
        self._ids = ids  # Ascending indices into the lexicon's secrets.
        self.clues = clues

    @cached_property
    def candidates(self) -> tuple[str, ...]:
        """The possible secrets that fit every clue, likeliest first, then alphabetical."""
        return tuple(map(self._lexicon.secrets.__getitem__, self._ids))

    @cached_property
    def chances(self) -> dict[str, float]:
        """Each candidate's chance of being the secret."""
        secrets, weights = self._lexicon.secrets, self._lexicon.weights
        return {secrets[index]: weights[index] / self._weight for index in self._ids}

    @cached_property
    def _weight(self) -> int:
        return sum(map(self._lexicon.weights.__getitem__, self._ids))

    @property
    def likely(self) -> tuple[str, ...]:
        """The leading candidates, without the obscure ones."""
        return self.candidates[: sum(index < self._lexicon.likely for index in self._ids)]

    @property
    def solved(self) -> bool:
        return bool(self.clues) and is_win(self.clues[-1].marks)

    @property
    def letters(self) -> dict[str, str]:
        """The best mark that each letter played has had, as a keyboard shows it."""
        tiles = [tile for clue in self.clues for tile in zip(*clue, strict=True)]
        return dict(sorted(tiles, key=lambda tile: (GREY, YELLOW, GREEN).index(tile[1])))
