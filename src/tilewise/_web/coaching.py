"""The routes that look back on games."""

from typing import Annotated, TypedDict

from tilewise._game import Game
from tilewise._play.review import review
from tilewise._util.parallel import Progress
from tilewise._web.limits import MAX_TURNS
from tilewise._web.questions import AboutGame, Word
from tilewise._web.replies import Row, copied
from tilewise._web.route import Lane, Route
from tilewise._web.shapes import Size


class ReviewQuestion(AboutGame):
    guesses: Annotated[tuple[Word, ...], Size(least=1, most=MAX_TURNS)]
    secret: Annotated[Word | None, "The last guess by default."] = None


class Turn(TypedDict):
    guess: str
    marks: str
    before: int
    after: int
    skill: int
    luck: int
    best: str
    ignored: str | None
    comment: str


class Review(TypedDict):
    secret: str
    won: bool
    turns: list[Turn]
    bot: list[Row]
    note: Annotated[str | None, "Says so if the answer list had to be widened."]


def reviewed(game: Game, question: ReviewQuestion, progress: Progress) -> Review:
    """Skill and luck of a finished game, and the bot's game for the same secret."""
    result = review(game, question.guesses, secret=question.secret, progress=progress)
    return Review(
        secret=result.secret,
        won=result.won,
        note=result.note,
        turns=[copied(Turn, turn) for turn in result.turns],
        bot=[
            Row(guess=clue.guess, marks=clue.marks, remaining=remaining)
            for clue, remaining in zip(result.bot.clues, result.bot.remaining, strict=True)
        ],
    )


ROUTES = (Route("review", reviewed, Lane.LONG),)
