"""Share text at a prompt, where it comes a line at a time and nothing marks its end."""

from collections import deque
from collections.abc import Iterator, Sequence

from tilewise._game import Game
from tilewise._game.rows import ShareReader, fitting_words
from tilewise._reading.pairing import Row
from tilewise._util.errors import TilewiseError


class Paste:
    """One grid, and the words that came with it: its guesses, or remarks such as "lucky"."""

    def __init__(self, game: Game, heading: str = "", lead: str | None = None) -> None:
        """`heading` is the header's line, and `lead` a word that came just before it."""
        self._share = ShareReader(game, heading)
        self._has_header = bool(heading)
        # With its header, a grid begins at the first row, which may be on the board already.
        self._repeats = deque(clue.marks for clue in game.clues if heading)
        self.is_broken = False
        self._lead = lead
        self._held = [lead] if lead else []

    @property
    def won(self) -> bool:
        return self._share.grid.won

    @property
    def is_numbered(self) -> bool:
        return self._share.header.puzzle is not None

    @property
    def holds_a_lone_remark(self) -> bool:
        """Whether one word followed the grid, and no other."""
        return len(self._held) == 1 and self._held != [self._lead]

    def rows(self, line: str | None) -> Iterator[Row]:
        """Yield the new rows that a line completes. None is a line after the grid."""
        if self.is_broken:
            return
        was_won = self.won
        try:
            rows = None if line is None else self._share.read(line)
            rows = self._share.rest() if rows is None else rows
        except TilewiseError as error:
            if was_won or not self._has_header:
                raise
            self.is_broken = True  # Later rows would go to the wrong words.
            raise TilewiseError(f"{error}; the rest of the grid is left out") from None
        yield from (
            row for row in rows if not self._repeats or self._repeats.popleft() != row.marks
        )
        if self.won and not was_won:
            self._share.check()

    def guesses(self, game: Game, words: Sequence[str], marks: Sequence[str]) -> list[Row]:
        """Hold the words back, until some of those held fit the waiting rows of marks."""
        self._held += words
        guesses = fitting_words(game, self._held, marks) or ()
        self._held = [word for word in self._held if word not in guesses]
        return [Row(guess, None) for guess in guesses]

    def release(self) -> list[str]:
        """Give up waiting for the held words to fit."""
        words, self._held = self._held, []
        return words
