"""The bodies of replies. Boards, rows and tiles count from 0."""

from typing import Annotated, TypedDict, TypeVar, cast

Reply = TypeVar("Reply")
Used = Annotated[str | None, "In a daily puzzle, the last earlier date with this answer."]


def copied(kind: type[Reply], source: object, **given: object) -> Reply:
    """Fill a reply from the attributes of the same names, apart from the keys that are given."""
    keys = kind.__annotations__
    return cast(Reply, {key: given[key] if key in given else getattr(source, key) for key in keys})


class Problem(TypedDict):
    detail: str


class Upload(TypedDict):
    id: Annotated[str, "Stands for the file in `game`. It depends on the content alone."]


class Candidate(TypedDict):
    word: str
    chance: float
    used: Used


class Board(TypedDict):
    solved: bool
    remaining: int
    likely: Annotated[int, "How many of the leading candidates are not obscure."]
    candidates: list[Candidate]
    letters: Annotated[dict[str, str], "The best mark of each letter played."]


class Row(TypedDict):
    guess: str
    marks: str
    remaining: int


class PlayedRow(Row):
    warning: Annotated[str | None, "Why the game would have refused this guess."]
    adversary: Annotated[str | None, "In Absurdle, the marks that the adversary gives it."]


class Correction(TypedDict):
    row: int
    board: int
    tile: int
    marks: Annotated[str, "The whole corrected row."]
    guess: str
    remaining: int
    words: list[str]


class Diagnosis(TypedDict):
    message: str
    impossible_row: int | None
    corrections: list[Correction]
    wider_words: list[str]


class Day(TypedDict):
    number: int
    date: str
    note: Annotated[str | None, "Says so if the past answers stop short of this day."]


class Position(TypedDict):
    lists: str
    warnings: list[str]
    day: Day | None
    length: int
    limit: int | None
    keyboard: list[str]
    keys: Annotated[list[list[str]], "The keyboard's rows, tile by tile."]
    tiles: list[str]
    parts: Annotated[dict[str, list[str]], "The characters that stand for other tiles."]
    rtl: Annotated[bool, "Whether words run from right to left."]
    rows: list[PlayedRow]
    boards: list[Board]
    remaining: int
    won: bool
    other_fits: Annotated[list[str], "Words that fit but are not on the answer list."]
    diagnosis: Annotated[Diagnosis | None, "Given when a board has no candidate."]
    doubt: Annotated[list[Correction], "If only obscure words fit, likely slips of one tile."]


class Suggestion(TypedDict):
    word: str
    possible: bool
    average: float
    worst: int
    entropy: float
    win_chance: float
    expected_guesses: float | None
    risk: Annotated[float | None, "The chance of running out of guesses."]
    exact: bool
    familiar: Annotated[bool, "Whether it is an everyday word."]
    used: Used


class Suggestions(TypedDict):
    suggestions: list[Suggestion]


class Notes(TypedDict):
    notes: list[str]


class Hints(TypedDict):
    hints: list[str]
    more: Annotated[bool, "Whether another step would say more."]
    word: Annotated[str | None, "The word that the last step names."]


class Group(TypedDict):
    marks: str
    size: int
    chance: float
    words: Annotated[list[str], "The likeliest few."]


class Split(TypedDict):
    guess: str
    groups: list[Group]
    refusal: Annotated[str | None, "Why the game would not accept this guess."]
    why_not: Annotated[str | None, "Why it cannot be the secret."]
    adversary: Annotated[str | None, "In Absurdle, the marks that it will get."]


class Branch(Group):
    next_guess: str | None
    expected_guesses: Annotated[float, "Still to play after these marks."]
    worst: int


class Exploration(TypedDict):
    """The strategy from a position. Its figures count only the guesses still to play."""

    guess: str
    games: int
    mean: float
    weighted_mean: float
    worst: int
    histogram: dict[int, int]
    lost: list[str]
    groups: list[Branch]


class PastedRow(TypedDict):
    guess: str | None
    marks: str | None


class Pasted(TypedDict):
    rows: list[PastedRow]
    hard: bool
    puzzle: Annotated[int | None, "The number in share text."]
    notes: Annotated[list[str], "What was left out."]


class PictureRow(TypedDict):
    guess: str
    marks: str


class Doubt(TypedDict):
    row: int
    tile: int
    message: str


class Picture(TypedDict):
    rows: list[PictureRow]
    doubts: Annotated[list[Doubt], "Tiles for the player to check. `rows` has the best reading."]


class Match(TypedDict):
    position: Position
    over: bool
    secrets: Annotated[list[str] | None, "Withheld until the game is over."]
    share: str | None
    sealed: Annotated[str | None, "With a daily puzzle's odds, a code that keeps this secret."]
