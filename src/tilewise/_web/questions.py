"""The bodies of requests. No field can hold a path: a list is a bundled name or an upload's id."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tilewise._advice.ranking import Order
from tilewise._game.setup import MAX_BOARDS
from tilewise._rules import Mode
from tilewise._web.limits import MAX_PICTURE_SIDE, MAX_SUGGESTIONS, MAX_TURNS, MAX_WORDS
from tilewise._web.replies import about

UPLOAD_ID = "[0-9a-f]{32}"
MAX_REFUSED = 1000


def whole(regex: str) -> Meta:
    """Ask that all of a text match."""
    return Meta(pattern=f"^(?:{regex})$")


UploadId = Annotated[str, whole(UPLOAD_ID)]
Language = Annotated[str, whole("[a-z]{2,3}")]
Encoding = Literal["cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp850", "koi8-r", "mac-roman"]
MAX_PLAYED = 30_000

Word = Annotated[str, Meta(max_length=200, examples=["crane"])]
ClueText = Annotated[str, Meta(max_length=2000, examples=["raise=..y.G"])]


class Question(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Setup(Question, frozen=True):
    """Lists and rules. Each key means what the command-line option of that name does."""

    answers: Annotated[str, whole(f"original|nyt|nyt-2309|{UPLOAD_ID}")] | None = None
    guesses: Annotated[str, whole(f"nyt|original|{UPLOAD_ID}")] | None = None
    words: Annotated[str, whole(f"nerdle|mini-nerdle|primel|{UPLOAD_ID}")] | None = None
    exclude: UploadId | None = None
    common: Annotated[int, Meta(ge=1, le=MAX_WORDS)] | None = None
    length: int | None = None
    language: Language | None = None
    encoding: Encoding | None = None
    mode: Mode = "normal"
    boards: Annotated[int, Meta(ge=1, le=MAX_BOARDS)] = 1
    absurd: bool = False
    familiar: bool = False
    puzzle: Annotated[str, Meta(max_length=40, examples=["2026-03-01"])] | int | None = None
    past: UploadId | None = None
    played: Annotated[
        tuple[tuple[int, Word], ...],
        Meta(max_length=MAX_PLAYED),
        about("The journal's puzzle numbers and secrets, which fill gaps in the past answers."),
    ] = ()
    tiles: Annotated[str, Meta(max_length=2000, examples=["ch,ll"])] | None = None
    key: Annotated[str, Meta(max_length=200)] | None = None
    like: Annotated[str, Meta(max_length=500, examples=["s.[^r].."])] | None = None
    refused: Annotated[tuple[Word, ...], Meta(max_length=MAX_REFUSED)] = ()


class AboutGame(Question, frozen=True, kw_only=True):
    game: Setup = Setup()


class AboutPosition(AboutGame, frozen=True, kw_only=True):
    clues: Annotated[tuple[ClueText, ...], Meta(max_length=MAX_TURNS)] = ()
    widen: Annotated[bool, about("Let every accepted word be the secret.")] = False


class PositionQuestion(AboutPosition, frozen=True):
    top: Annotated[int, Meta(ge=0, le=MAX_WORDS), about("Candidates to list for each board.")] = 100


class SuggestQuestion(AboutPosition, frozen=True):
    by: Order = "best"
    top: Annotated[int, Meta(ge=1, le=MAX_SUGGESTIONS)] = 10
    guess: Annotated[Word | None, about("Rate this word instead of searching.")] = None


class HintQuestion(AboutPosition, frozen=True):
    steps: Annotated[
        int, Meta(ge=1, le=MAX_TURNS), about("How many hints to give, from the first.")
    ] = 1


class SplitQuestion(AboutPosition, frozen=True):
    guess: Word
    board: Annotated[int, Meta(ge=0, le=MAX_BOARDS - 1)] = 0


class BoardRow(Struct, frozen=True, forbid_unknown_fields=True):
    """A row as it stands on a board, where it may still lack its word or its marks."""

    guess: Annotated[str, Meta(max_length=200)] | None = None
    marks: Annotated[str, Meta(max_length=1_000)] | None = None


class ReadQuestion(AboutPosition, frozen=True):
    text: Annotated[str, Meta(max_length=10_000, examples=["raise ..y.G"])]
    rows: Annotated[tuple[BoardRow, ...], Meta(max_length=MAX_TURNS)] = ()


class PictureQuestion(AboutGame, frozen=True):
    """The body is the picture's pixels, row after row from the top, each as RGB or RGBA."""

    width: Annotated[int, Meta(ge=1, le=MAX_PICTURE_SIDE)]
    height: Annotated[int, Meta(ge=1, le=MAX_PICTURE_SIDE)]


Sealed = Annotated[str, whole(r"(?:[0-9a-f]{2}){1,64}")]


class PlayQuestion(AboutGame, frozen=True):
    seed: Annotated[int, Meta(ge=0, le=2**53 - 1), about("The same seed draws the same secrets.")]
    guesses: Annotated[tuple[Word, ...], Meta(max_length=MAX_TURNS)] = ()
    sealed: Annotated[
        Sealed | None, about("From an earlier reply. It takes the place of the draw.")
    ] = None
    high_contrast: Annotated[bool, about("Use orange and blue in the share grid.")] = False
