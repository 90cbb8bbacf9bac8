"""The rules in plain Python: how a guess is marked, and what a clue asks of later words."""

from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from typing import Literal, NamedTuple, get_args

from tilewise._util.errors import TilewiseError, require_choice

GREY, YELLOW, GREEN = ".", "y", "G"

Scoring = Literal["standard", "naive"]
Mode = Literal["normal", "hard", "strict", "consistent"]
SCORINGS: tuple[Scoring, ...] = get_args(Scoring)
MODES: tuple[Mode, ...] = get_args(Mode)

Tiles = Sequence[str]  # A word, tile by tile. Where each tile is one letter, the word itself.
Splitter = Callable[[str], Tiles]


class Clue(NamedTuple):
    """A guess and its marks. With several boards the marks are joined by commas."""

    guess: str
    marks: str

    def __str__(self) -> str:
        return f"{self.guess}={self.marks}"


def score(guess: Tiles, secret: Tiles, scoring: Scoring = "standard") -> str:
    """Return the marks of `guess`: `G` green, `y` yellow, `.` grey. Letters must match exactly."""
    require_choice("scoring", scoring, SCORINGS)
    if len(guess) != len(secret):
        raise TilewiseError(f"{guess!r} has {len(guess)} letters but {secret!r} has {len(secret)}")
    pairs = list(zip(guess, secret, strict=True))
    naive = scoring == "naive"
    unclaimed = [held for played, held in pairs if naive or played != held]
    marks = ""
    for played, held in pairs:
        if played == held:
            marks += GREEN
        elif played in unclaimed:
            marks += YELLOW
            if not naive:
                unclaimed.remove(played)
        else:
            marks += GREY
    return marks


def is_win(marks: str) -> bool:
    return set(marks) == {GREEN}


class Kind(IntEnum):
    AT = 0
    AT_LEAST = 1
    NOT_AT = 2
    AT_MOST = 3


class Constraint(NamedTuple):
    """One thing asked of a word. `number` is a place from 0, or a count of copies."""

    kind: Kind
    letter: str
    number: int

    def allows(self, word: Tiles) -> bool:
        match self.kind:
            case Kind.AT:
                return word[self.number] == self.letter
            case Kind.NOT_AT:
                return word[self.number] != self.letter
            case Kind.AT_LEAST:
                return word.count(self.letter) >= self.number
            case Kind.AT_MOST:
                return word.count(self.letter) <= self.number

    def __str__(self) -> str:
        letter, number = repr(self.letter), self.number
        times = {1: "once", 2: "twice"}.get(number, f"{number} times")
        match self.kind:
            case Kind.AT:
                return f"letter {number + 1} must be {letter}"
            case Kind.NOT_AT:
                return f"letter {number + 1} cannot be {letter}"
            case Kind.AT_LEAST:
                return f"it must contain {letter}" + (f" {times}" if number > 1 else "")
            case Kind.AT_MOST:
                return f"it cannot contain {letter}" + (f" more than {times}" if number else "")


def constraints(clue: Clue, mode: Mode, scoring: Scoring, split: Splitter = str) -> set[Constraint]:
    """Return what one board's clue asks of later guesses.

    Those of `consistent` are all that the clue says about the secret.
    """
    found: set[Constraint] = set()
    if mode == "normal":
        return found
    tiles = list(zip(split(clue.guess), clue.marks, strict=True))
    for place, (letter, mark) in enumerate(tiles):
        shown = tiles.count((letter, YELLOW)) + tiles.count((letter, GREEN))
        if mark == GREEN:
            found.add(Constraint(Kind.AT, letter, place))
        elif mark == YELLOW:
            # Naive marks repeat for every copy played, so they reveal only one.
            counted = scoring == "standard" and mode != "strict"
            found.add(Constraint(Kind.AT_LEAST, letter, shown if counted else 1))
            if mode != "hard":
                found.add(Constraint(Kind.NOT_AT, letter, place))
        elif mode == "consistent" or (mode == "strict" and not shown):
            found.add(Constraint(Kind.AT_MOST, letter, shown))
            if shown:
                found.add(Constraint(Kind.NOT_AT, letter, place))
    return found


def violation(
    word: str, clues: Iterable[Clue], mode: Mode, scoring: Scoring, split: Splitter = str
) -> str | None:
    """Say what `word` breaks first, as in "letter 2 must be 'r' (crane=.G...)", if anything."""
    tiles = split(word)
    for clue in clues:
        for constraint in sorted(constraints(clue, mode, scoring, split)):
            if not constraint.allows(tiles):
                return f"{constraint} ({clue})"
    return None
