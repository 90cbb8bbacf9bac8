"""The bodies of replies. Boards, rows and tiles count from 0."""

from dataclasses import dataclass
from typing import Annotated, TypedDict, TypeVar, cast

from msgspec import Meta

from tilewise._advice.ranking import Suggestion

Reply = TypeVar("Reply")


def about(description: str) -> Meta:
    """Describe a key, for /openapi.json and the page's types."""
    return Meta(description=description)


Used = Annotated[str | None, about("In a daily puzzle, the last earlier date with this answer.")]
Spelled = Annotated[str, about("The word with the accents that its tiles lack, as élire.")]


def copied(kind: type[Reply], source: object, **given: object) -> Reply:
    """Fill a reply from the attributes of the same names, apart from the keys that are given."""
    keys = kind.__annotations__
    return cast(Reply, {key: given[key] if key in given else getattr(source, key) for key in keys})


class Problem(TypedDict):
    detail: str


class Upload(TypedDict):
    id: Annotated[str, about("Stands for the file in `game`. It depends on the content alone.")]


class Candidate(TypedDict):
    word: str
    spelled: Spelled
    chance: float
    used: Used


class Board(TypedDict):
    solved: bool
    remaining: int
    likely: Annotated[int, about("How many of the leading candidates are likely.")]
    tally: Annotated[str | None, about("Such as `2 likely, 6 used`; null if all are likely.")]
    candidates: list[Candidate]
    letters: Annotated[dict[str, str], about("The best mark of each letter played.")]


class Row(TypedDict):
    guess: str
    marks: str
    remaining: int


class PlayedRow(Row):
    warning: Annotated[str | None, about("Why the game would have refused this guess.")]
    adversary: Annotated[str | None, about("In Absurdle, the marks that the adversary gives it.")]


class Correction(TypedDict):
    row: int
    board: int
    tile: int
    marks: Annotated[str, about("The whole corrected row.")]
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
    note: Annotated[str | None, about("Says so if many past answers are missing.")]


class Spelling(TypedDict):
    """How to cut a word into tiles."""

    tiles: list[str]
    parts: Annotated[dict[str, list[str]], about("The characters that stand for other tiles.")]
    rtl: Annotated[bool, about("Whether words run from right to left.")]


class Position(Spelling):
    lists: str
    warnings: list[str]
    day: Day | None
    length: int
    limit: int | None
    keyboard: list[str]
    keys: Annotated[list[list[str]], about("The keyboard's rows, tile by tile.")]
    rows: list[PlayedRow]
    boards: list[Board]
    remaining: int
    won: bool
    other_fits: Annotated[list[str], about("Words that fit but are not on the answer list.")]
    diagnosis: Annotated[Diagnosis | None, about("Given when a board has no candidate.")]
    doubt: Annotated[
        list[Correction], about("Slips of one tile, if they are likelier than the words left.")
    ]
    doubt_question: Annotated[str, about("What to ask, if there is a doubt.")]


@dataclass(frozen=True, kw_only=True, repr=False)
class Advice(Suggestion):
    familiar: Annotated[bool, about("Whether it is an everyday word.")]
    spelled: Spelled
    used: Used


class Suggestions(TypedDict):
    suggestions: list[Advice]


class Notes(TypedDict):
    notes: list[str]


class Hints(TypedDict):
    hints: list[str]
    more: Annotated[bool, about("Whether another step would say more.")]
    word: Annotated[str | None, about("The word that the last step names.")]


class Group(TypedDict):
    marks: str
    size: int
    chance: float
    words: Annotated[list[str], about("The likeliest few.")]


class Split(TypedDict):
    guess: str
    groups: list[Group]
    refusal: Annotated[str | None, about("Why the game would not accept this guess.")]
    why_not: Annotated[str | None, about("Why it cannot be the secret.")]
    adversary: Annotated[str | None, about("In Absurdle, the marks that it will get.")]


class PastedRow(TypedDict):
    guess: str | None
    marks: str | None


class Pasted(TypedDict):
    rows: Annotated[list[PastedRow], about("The question's rows, with the text's among them.")]
    replaced: Annotated[bool, about("Whether a word or marks of the question's rows had to go.")]
    hard: bool
    puzzle: Annotated[int | None, about("The number in share text.")]
    notes: Annotated[list[str], about("What was left out.")]


class PictureRow(TypedDict):
    guess: str
    marks: str


class Doubt(TypedDict):
    row: int
    tile: int
    message: str


class Picture(TypedDict):
    rows: list[PictureRow]
    doubts: Annotated[
        list[Doubt], about("Tiles for the player to check. `rows` has the best reading.")
    ]


class Match(TypedDict):
    position: Position
    over: bool
    secrets: Annotated[list[str] | None, about("Withheld until the game is over.")]
    spelled: Annotated[list[str] | None, about("The secrets, with their accents.")]
    share: str | None
    sealed: Annotated[
        str | None, about("With a daily puzzle's odds, a code that keeps this secret.")
    ]
