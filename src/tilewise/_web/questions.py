"""The bodies of requests. No field can hold a path: a list is a bundled name or an upload's id."""

from typing import Annotated, Literal

from tilewise._advice.ranking import Order
from tilewise._game.setup import MAX_BOARDS
from tilewise._rules import Mode
from tilewise._web.limits import MAX_PICTURE_SIDE, MAX_SUGGESTIONS, MAX_TURNS, MAX_WORDS
from tilewise._web.shapes import Example, Pattern, Range, Shape, Size

UPLOAD_ID = Pattern("[0-9a-f]{32}", "the id of an uploaded file")

UploadId = Annotated[str, UPLOAD_ID]
Language = Annotated[str, Pattern("[a-z]{2,3}", "a language's code, such as es")]
Encoding = Literal["cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp850", "koi8-r", "mac-roman"]
Word = Annotated[str, Size(most=200), Example("crane")]
ClueText = Annotated[str, Size(most=2000), Example("raise=..y.G")]


class Setup(Shape):
    """Lists and rules. Each key means what the command-line option of that name does."""

    answers: Literal["original", "nyt", "nyt-2309"] | UploadId | None = None
    guesses: Literal["nyt", "original"] | UploadId | None = None
    words: Literal["nerdle", "mini-nerdle", "primel"] | UploadId | None = None
    exclude: UploadId | None = None
    common: Annotated[int, Range(1, MAX_WORDS)] | None = None
    length: int | None = None
    language: Language | None = None
    encoding: Encoding | None = None
    mode: Mode = "normal"
    boards: Annotated[int, Range(1, MAX_BOARDS)] = 1
    absurd: bool = False
    familiar: bool = False
    puzzle: Annotated[str, Size(most=40), Example("2026-03-01")] | int | None = None
    past: UploadId | None = None
    tiles: Annotated[str, Size(most=2000), Example("ch,ll")] | None = None
    key: Annotated[str, Size(most=200)] | None = None


class FileQuestion(Shape):
    content: bytes


class AboutGame(Shape):
    game: Setup = Setup()


class AboutPosition(AboutGame):
    clues: Annotated[tuple[ClueText, ...], Size(most=MAX_TURNS)] = ()
    widen: Annotated[bool, "Let every accepted word be the secret."] = False


class PositionQuestion(AboutPosition):
    top: Annotated[int, Range(0, MAX_WORDS), "Candidates to list for each board."] = 100


class SuggestQuestion(AboutPosition):
    by: Order = "best"
    top: Annotated[int, Range(1, MAX_SUGGESTIONS)] = 10
    guess: Annotated[Word | None, "Rate this word instead of searching."] = None


class HintQuestion(AboutPosition):
    steps: Annotated[int, Range(1, MAX_TURNS), "How many hints to give, from the first."] = 1


class SplitQuestion(AboutPosition):
    guess: Word
    board: Annotated[int, Range(0, MAX_BOARDS - 1)] = 0


class ExploreQuestion(AboutPosition):
    by: Order = "best"
    guess: Annotated[Word | None, "Play this word next, then follow the strategy."] = None


class ReadQuestion(AboutPosition):
    text: Annotated[str, Size(most=10_000), Example("raise ..y.G")]


class PictureQuestion(AboutGame):
    """The body is the picture's pixels, row after row from the top, each as RGB or RGBA."""

    content: bytes
    width: Annotated[int, Range(1, MAX_PICTURE_SIDE)]
    height: Annotated[int, Range(1, MAX_PICTURE_SIDE)]


Sealed = Annotated[str, Pattern(r"(?:[0-9a-f]{2}){1,64}", "the code that a reply gave")]


class PlayQuestion(AboutGame):
    seed: Annotated[int, Range(0, 2**53 - 1), "The same seed draws the same secrets."]
    guesses: Annotated[tuple[Word, ...], Size(most=MAX_TURNS)] = ()
    sealed: Annotated[Sealed | None, "From an earlier reply. It takes the place of the draw."] = (
        None
    )
    high_contrast: Annotated[bool, "Use orange and blue in the share grid."] = False
