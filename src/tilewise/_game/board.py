"""One secret to find."""

from functools import cached_property

from tilewise._game.position import BoardState
from tilewise._rules import GREEN, GREY, YELLOW, Clue
from tilewise._util.values import Frozen


class Board(Frozen):
    """One secret to find: its own clues, and the candidates that they leave."""

    _state: BoardState

    def __init__(self, state: BoardState) -> None:
        vars(self).update(_state=state)

    def __repr__(self) -> str:
        left = "solved" if self.solved else f"{len(self._state.ids):,} left"
        return f"<Board: {len(self.clues)} played, {left}>"

    @property
    def clues(self) -> tuple[Clue, ...]:
        return self._state.clues

    @property
    def candidates(self) -> tuple[str, ...]:
        """The possible secrets that fit every clue, likeliest first, then alphabetical."""
        return self._state.candidates

    @cached_property
    def chances(self) -> dict[str, float]:
        """Each candidate's chance of being the secret."""
        return dict(self._state.chances)  # A copy, so that changing it cannot mislead the engine.

    @property
    def likely(self) -> tuple[str, ...]:
        """The leading candidates, without the obscure ones."""
        return self._state.likely

    @property
    def solved(self) -> bool:
        return self._state.solved

    @property
    def letters(self) -> dict[str, str]:
        """The best mark that each letter played has had, as a keyboard shows it."""
        split = self._state.lexicon.spelling.split
        tiles = [
            tile for guess, marks in self.clues for tile in zip(split(guess), marks, strict=True)
        ]
        return dict(sorted(tiles, key=lambda tile: (GREY, YELLOW, GREEN).index(tile[1])))
