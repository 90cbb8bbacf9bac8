"""The one record of a game that somebody played."""

from typing import NamedTuple

from tilewise._rules import Mode


class PlayedGame(NamedTuple):
    """A finished game, with its words in normal form."""

    guesses: tuple[str, ...]
    secrets: tuple[str, ...]  # One for each board.
    mode: Mode = "normal"
    day: int | None = None  # The puzzle's number.
    label: str = ""  # The date or number, as it is written.
    practice: bool = False  # It was not its day's daily game, so it is in no streak.
    like: str = ""  # The letters that were given at the start, as a pattern.

    def __str__(self) -> str:
        """Write the game as a line of a history."""
        named = f"={','.join(self.secrets)}" * (self.secrets != self.guesses[-1:])
        practice = "(practice)" * self.practice
        mode = {"normal": "", "hard": "*"}.get(self.mode, f"({self.mode})")
        like = self.like and f"(like:{self.like})"
        return " ".join(filter(None, [self.label, practice, mode, like, *self.guesses, named]))
