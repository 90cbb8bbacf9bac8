"""The bodies of requests. No field can hold a path: a list is a bundled name or an upload's id."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from tilewise._advice.ranking import Order
from tilewise._game.setup import MAX_BOARDS
from tilewise._rules import Mode
from tilewise._web.limits import MAX_SUGGESTIONS, MAX_TURNS, MAX_WORDS

UploadId = Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]
Word = Annotated[str, Field(max_length=200, examples=["crane"])]
ClueText = Annotated[str, Field(max_length=2000, examples=["raise=..y.G"])]
Encoding = Literal["cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp850", "koi8-r", "mac-roman"]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)


class Setup(Body):
    """Lists and rules. Each key means what the command-line option of that name does."""

    answers: Literal["original"] | UploadId | None = None
    guesses: Literal["nyt", "original"] | UploadId | None = None
    words: UploadId | None = None
    exclude: UploadId | None = None
    common: int | None = Field(default=None, ge=1, le=MAX_WORDS)
    length: int | None = None
    language: str | None = Field(default=None, pattern=r"^[a-z]{2,3}$")
    encoding: Encoding | None = None
    mode: Mode = "normal"
    boards: int = Field(default=1, ge=1, le=MAX_BOARDS)
    absurd: bool = False


class AboutGame(Body):
    game: Setup = Setup()


class AboutPosition(AboutGame):
    clues: list[ClueText] = Field(default=[], max_length=MAX_TURNS)
    widen: bool = Field(default=False, description="Let every accepted word be the secret.")


class PositionQuestion(AboutPosition):
    top: int = Field(
        default=100, ge=0, le=MAX_WORDS, description="Candidates to list for each board."
    )


class SuggestQuestion(AboutPosition):
    by: Order = "best"
    top: int = Field(default=10, ge=1, le=MAX_SUGGESTIONS)
    guess: Word | None = Field(default=None, description="Rate this word instead of searching.")


class SplitQuestion(AboutPosition):
    guess: Word
    board: int = Field(default=0, ge=0, lt=MAX_BOARDS)


class ExploreQuestion(AboutPosition):
    by: Order = "best"
    guess: Word | None = Field(
        default=None, description="Play this word next, then follow the strategy."
    )


class ReadQuestion(AboutGame):
    text: str = Field(max_length=10_000, examples=["raise ..y.G"])


class PlayQuestion(AboutGame):
    seed: int = Field(ge=0, lt=2**53, description="The same seed draws the same secrets.")
    guesses: list[Word] = Field(default=[], max_length=MAX_TURNS)
    high_contrast: bool = Field(default=False, description="Use orange and blue in the share grid.")


class ReviewQuestion(AboutGame):
    guesses: list[Word] = Field(min_length=1, max_length=MAX_TURNS)
    secret: Word | None = Field(default=None, description="The last guess by default.")
