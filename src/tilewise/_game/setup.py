"""The rules that a game is set up with, checked once, and the variant that they make."""

from enum import Enum
from typing import NamedTuple

from tilewise._rules import MODES, SCORINGS, Mode, Scoring
from tilewise._util.errors import TilewiseError, require_choice, require_range

MAX_BOARDS = 32
MAX_LIMIT = 1000
MAX_THREADS = 1024
SPARE_TURNS = 5  # The usual limit is a turn for each board, and these.


class Variant(Enum):
    """Each value names the package of `_advice` that knows how to play it."""

    PLAIN = "plain"
    BOARDS = "boards"
    ABSURDLE = "absurdle"


class Rules(NamedTuple):
    variant: Variant
    mode: Mode
    scoring: Scoring
    limit: int | None
    boards: int
    familiar: bool  # Whether the bot keeps to everyday words.

    @property
    def secrets(self) -> int:
        """How many secrets the host holds. The adversary has none."""
        return 0 if self.variant is Variant.ABSURDLE else self.boards

    def require_plain(self, job: str) -> None:
        if self.variant is Variant.BOARDS:
            raise TilewiseError(f"{job} works on one board, not {self.boards}")
        if self.variant is Variant.ABSURDLE:
            raise TilewiseError(f"{job} needs a fixed secret, and Absurdle has none")

    def remarks(self) -> list[str]:
        """Name every rule that is not the usual one."""
        names = {Variant.ABSURDLE: "Absurdle", Variant.BOARDS: f"{self.boards} boards"}
        parts = [
            names.get(self.variant),
            self.mode != "normal" and f"{self.mode} mode",
            self.scoring != "standard" and f"{self.scoring} scoring",
            self.limit not in (None, self.boards + SPARE_TURNS) and f"limit {self.limit}",
        ]
        return [part for part in parts if part]


def make_rules(
    mode: Mode, scoring: Scoring, limit: int | None, boards: int, absurd: bool, familiar: bool
) -> Rules:
    """Check the options, and choose the variant."""
    require_choice("mode", mode, MODES)
    require_choice("scoring", scoring, SCORINGS)
    require_range("boards", boards, 1, MAX_BOARDS)
    if limit is not None:
        require_range("limit", limit, 1, MAX_LIMIT)
    if absurd and limit is not None:
        raise TilewiseError("Absurdle has no limit on guesses")
    if absurd and boards > 1:
        raise TilewiseError("Absurdle is played on one board")
    if mode != "normal" and boards > 1:
        raise TilewiseError(f"{mode} mode needs one board: the clues of several would conflict")
    if absurd:
        return Rules(Variant.ABSURDLE, mode, scoring, None, boards, bool(familiar))
    variant = Variant.BOARDS if boards > 1 else Variant.PLAIN
    return Rules(variant, mode, scoring, limit or boards + SPARE_TURNS, boards, bool(familiar))
