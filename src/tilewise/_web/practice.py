"""The routes of practice. The caller keeps the records of what it has practised."""

from datetime import date
from typing import Annotated, TypedDict

from msgspec import Meta

from tilewise._coach.history.entries import read_entries
from tilewise._coach.history.records import Reviewer
from tilewise._coach.practice import AT_A_TIME, due, outline
from tilewise._coach.practice.exercise import set_again
from tilewise._coach.practice.schedule import Schedule
from tilewise._game.frontend import steps
from tilewise._util.errors import TilewiseError
from tilewise._util.parallel import Progress
from tilewise._web.coaching import (
    MAX_HISTORY_BYTES,
    HistoryQuestion,
    HistoryText,
    game_and_past,
    next_batch,
)
from tilewise._web.games import Games
from tilewise._web.questions import AboutGame, Word
from tilewise._web.replies import Row, about, copied
from tilewise._web.route import Lane, Route

Records = Annotated[str, Meta(max_length=1_000_000), about("Those of the last attempt's reply.")]
Today = Annotated[date | None, about("The player's own date.")]


class PracticeQuestion(HistoryQuestion, frozen=True):
    records: Records = ""
    today: Today = None


class Exercise(TypedDict):
    line: Annotated[str, about("Send it back with an attempt. It holds the secret.")]
    turn: int
    rows: list[Row]
    prompt: str
    hint: str
    best: str
    solution: str


class Practice(TypedDict):
    exercises: Annotated[list[Exercise], about("None until every game is reviewed.")]
    summary: str
    waiting: Annotated[int, about("The games still to review: ask again, with `notes`.")]
    notes: list[str]


def practice(games: Games, question: PracticeQuestion, progress: Progress) -> Practice:
    """The positions of a history that are due: those missed before, and the costliest others."""
    batch = next_batch(games, question, progress)
    schedule = Schedule(question.records, question.today)
    chosen = due(
        batch.notebook.reviewer, batch.records, schedule, 0 if batch.waiting else AT_A_TIME
    )
    return Practice(
        exercises=[
            copied(
                Exercise,
                exercise,
                rows=[
                    Row(guess=clue.guess, marks=clue.marks, remaining=step.remaining)
                    for clue, step in zip(
                        exercise.game.clues, steps(exercise.game)[1:], strict=True
                    )
                ],
            )
            for exercise in chosen
        ],
        summary="" if batch.waiting else outline(chosen, len(batch.games), schedule),
        waiting=batch.waiting,
        notes=batch.notebook.notes,
    )


class AttemptQuestion(AboutGame, frozen=True, kw_only=True):
    line: HistoryText
    turn: int
    guess: Annotated[Word | None, about("None gives up.")] = None
    hinted: bool = False
    records: Records = ""
    today: Today = None


class Attempt(TypedDict):
    accepted: bool
    skill: int | None
    comment: Annotated[str, about("Why the guess is good or not; after giving up, the solution.")]
    records: Annotated[str, about("Keep it: it says which positions come back, and when.")]


def attempt(games: Games, question: AttemptQuestion) -> Attempt:
    """Judge a try at an exercise. Only a day's first try counts in the records."""
    game, past = game_and_past(games, question)
    played, _ = read_entries(game, question.line, past)
    if len(played) != 1:
        raise TilewiseError("line must be the line of one exercise")
    exercise = set_again(Reviewer(game, past), played[0], question.turn)
    tried = None if question.guess is None else exercise.attempt(question.guess)
    schedule = Schedule(question.records, question.today)
    schedule.note(exercise.key, bool(tried and tried.accepted and not question.hinted))
    if tried is None:
        return Attempt(accepted=False, skill=None, comment=exercise.solution, records=str(schedule))
    return copied(Attempt, tried, records=str(schedule))


ROUTES = (
    Route("practice", practice, Lane.LONG, MAX_HISTORY_BYTES),
    Route("attempt", attempt, Lane.LONG, MAX_HISTORY_BYTES),
)
