"""The bodies of replies. Boards, rows and tiles count from 0."""

from pydantic import BaseModel, ConfigDict, Field


class Reply(BaseModel):
    model_config = ConfigDict(from_attributes=True, frozen=True)


class Problem(Reply):
    detail: str


class Upload(Reply):
    id: str = Field(description="Stands for the file in `game`. It depends on the content alone.")


class Candidate(Reply):
    word: str
    chance: float


class Board(Reply):
    solved: bool
    remaining: int
    likely: int = Field(description="How many of the leading candidates are not obscure.")
    candidates: list[Candidate]
    letters: dict[str, str] = Field(description="The best mark of each letter played.")


class Row(Reply):
    guess: str
    marks: str
    remaining: int


class Correction(Reply):
    row: int
    board: int
    tile: int
    marks: str = Field(description="The whole corrected row.")
    guess: str
    remaining: int
    words: list[str]


class Diagnosis(Reply):
    message: str
    impossible_row: int | None
    corrections: list[Correction]
    wider_words: list[str]


class Position(Reply):
    lists: str
    warnings: list[str]
    length: int
    limit: int | None
    keyboard: list[str]
    rows: list[Row]
    boards: list[Board]
    remaining: int
    won: bool
    other_fits: list[str] = Field(description="Words that fit but are not on the answer list.")
    diagnosis: Diagnosis | None = Field(description="Given when a board has no candidate.")


class Suggestion(Reply):
    word: str
    possible: bool
    average: float
    worst: int
    entropy: float
    win_chance: float
    expected_guesses: float | None
    risk: float | None = Field(description="The chance of running out of guesses.")
    exact: bool


class Suggestions(Reply):
    suggestions: list[Suggestion]


class Group(Reply):
    marks: str
    size: int
    chance: float
    words: list[str] = Field(description="The likeliest few.")


class Split(Reply):
    guess: str
    groups: list[Group]
    refusal: str | None = Field(description="Why the game would not accept this guess.")
    why_not: str | None = Field(description="Why it cannot be the secret.")
    adversary: str | None = Field(description="In Absurdle, the marks that it will get.")


class Branch(Group):
    next_guess: str | None
    expected_guesses: float = Field(description="Still to play after these marks.")
    worst: int


class Exploration(Reply):
    """The strategy from a position. Its figures count only the guesses still to play."""

    guess: str
    games: int
    mean: float
    weighted_mean: float
    worst: int
    histogram: dict[int, int]
    lost: list[str]
    groups: list[Branch]


class PastedRow(Reply):
    guess: str | None
    marks: str | None


class Pasted(Reply):
    rows: list[PastedRow]
    hard: bool


class Match(Reply):
    position: Position
    over: bool
    secrets: list[str] | None = Field(description="Withheld until the game is over.")
    share: str | None


class Turn(Reply):
    guess: str
    marks: str
    before: int
    after: int
    skill: int
    luck: int
    best: str
    ignored: str | None
    comment: str


class Review(Reply):
    secret: str
    won: bool
    turns: list[Turn]
    bot: list[Row]
    note: str | None = Field(description="Says so if the answer list had to be widened.")
