"""The routes that look back on games: one game's review, and a history of many."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple, TypedDict

from msgspec import Meta
from msgspec.structs import replace

from tilewise._coach.history import summary
from tilewise._coach.history.entries import read_entries
from tilewise._coach.history.notes import Notebook
from tilewise._coach.history.records import Record
from tilewise._coach.history.summary import in_order, summarise
from tilewise._coach.journal.calendar import record
from tilewise._coach.played import PlayedGame
from tilewise._coach.review import Turn, review
from tilewise._coach.review.rows import secret_of
from tilewise._game import Game
from tilewise._game.frontend import lexicon_of
from tilewise._util.errors import TilewiseError
from tilewise._util.parallel import Progress
from tilewise._web.games import Games, require_rankable
from tilewise._web.limits import MAX_TURNS
from tilewise._web.positions import used_on
from tilewise._web.questions import AboutGame, Word, whole
from tilewise._web.replies import Row, about, copied
from tilewise._web.route import Lane, Route
from tilewise._words import WordSource

MAX_HISTORY_BYTES = 4 * 2**20
MAX_TEXT = 400_000  # Characters: some twenty years of daily games.
BATCH = 12  # Games reviewed for one request, so that a long history shows its figures early.

Marks = Annotated[str, whole(r"[.yG,]{1,2100}")]
Secrets = Annotated[str, Meta(min_length=1, max_length=4000)]
HistoryText = Annotated[str, Meta(max_length=MAX_TEXT), about("The text of a history file.")]


class ReviewQuestion(AboutGame, frozen=True):
    guesses: Annotated[tuple[Word, ...], Meta(min_length=1, max_length=MAX_TURNS)]
    secret: Annotated[
        Secrets | None, about("The last guess by default. Commas part those of several boards.")
    ] = None
    marks: Annotated[
        tuple[Marks, ...],
        Meta(max_length=MAX_TURNS),
        about("They check or find the secret."),
    ] = ()


class Review(TypedDict):
    secret: str
    secrets: list[str]
    verdict: str
    lesson: Annotated[str | None, about("The one thing to learn, to show after the summary.")]
    bot_verdict: str
    share: Annotated[str, about("A few lines for a chat, which name no word and no letter.")]
    won: bool
    finished: bool
    skill: int
    luck: int
    summary: str
    key_turn: Annotated[int, about("The index of the turn that the summary is about.")]
    turns: list[Turn]
    bot: list[Row]
    bot_won: bool
    note: Annotated[str | None, about("Says so if the answer list had to be widened.")]
    used: Annotated[str | None, about("The date of an earlier puzzle that had the same secret.")]
    line: Annotated[str | None, about("The game as a line of a history file, if it is finished.")]


def reviewed(game: Game, question: ReviewQuestion, progress: Progress) -> Review:
    """Skill, luck and lessons of a game, and the bot's game for the same secret."""
    guesses, marks, secret = question.guesses, question.marks, question.secret
    rows = [row.split(",") for row in marks]
    sizes = {len(own) for row in rows for own in row if own}
    is_whole = all(len(row) == len(game.boards) and any(row) for row in rows)
    if len(marks) not in (0, len(guesses)) or not is_whole or sizes - {game.length}:
        boards = " on each board" * (len(game.boards) > 1)
        raise TilewiseError(f"marks must have a row of {game.length} for each guess{boards}")
    if marks:
        secret = secret_of(game, guesses, marks, secret)
    result = review(game, guesses, secret=secret, progress=progress)
    day = lexicon_of(game).day
    played = record(game, (turn.guess for turn in result.turns), result.secrets, day and day.number)
    return copied(
        Review,
        result,
        bot=[
            Row(guess=clue.guess, marks=clue.marks, remaining=remaining)
            for clue, remaining in zip(result.bot.clues, result.bot.remaining, strict=True)
        ],
        bot_won=result.bot.won,
        used=used_on(game, result.secret),
        line=str(played) if result.finished else None,
    )


class HistoryQuestion(AboutGame, frozen=True):
    text: HistoryText
    notes: Annotated[
        tuple[str, ...], Meta(max_length=20_000), about("Those of the last reply.")
    ] = ()


class ReviewedGame(TypedDict):
    line: str
    day: int | None
    practice: bool
    label: Annotated[str, about("Its date or number, if it has one.")]
    guesses: list[str]
    secret: str
    secrets: list[str]
    hard: bool
    won: bool
    skill: int
    luck: int


@dataclass(frozen=True)
class Figures(summary.History):
    """The library's result, under a name that the reply around it leaves free."""


class History(TypedDict):
    figures: Annotated[Figures | None, about("Of the games reviewed so far.")]
    games: Annotated[list[ReviewedGame], about("Those games, oldest first.")]
    waiting: Annotated[int, about("The games still to review: ask again, with `notes`.")]
    notes: Annotated[list[str], about("The work done so far. Keep it, and it is not done again.")]
    warnings: list[str]


class Batch(NamedTuple):
    games: list[PlayedGame]
    records: dict[PlayedGame, Record]
    warnings: list[str]
    notebook: Notebook

    @property
    def waiting(self) -> int:
        return sum(game not in self.records for game in self.games)


def game_and_past(games: Games, question: AboutGame) -> tuple[Game, WordSource | None]:
    """Each game of a history brings its own day, so the past answers need no puzzle here."""
    setup = question.game
    game = games.of(AboutGame(game=replace(setup, past=None) if setup.puzzle is None else setup))
    require_rankable(game)
    return game, games.past(setup)


def next_batch(games: Games, question: HistoryQuestion, progress: Progress) -> Batch:
    """Review a few more of a history's games, newest first."""
    game, past = game_and_past(games, question)
    played, warnings = read_entries(game, question.text, past)
    notebook = Notebook(game, past, question.notes)
    records = notebook.records(played, progress, BATCH + len(played) // 50)
    return Batch(played, records, warnings, notebook)


def history(games: Games, question: HistoryQuestion, progress: Progress) -> History:
    """A history's figures. Each request reviews a few more of its games, newest first."""
    played, records, warnings, notebook = batch = next_batch(games, question, progress)
    return History(
        figures=Figures(**vars(summarise(played, records, ()))) if records else None,
        games=[
            copied(
                ReviewedGame,
                game,
                line=str(game),
                secret=",".join(game.secrets),
                hard=game.mode == "hard",
                won=record.won,
                skill=record.skill,
                luck=record.luck,
            )
            for game, record in in_order(played, records)
        ],
        waiting=batch.waiting,
        notes=notebook.notes,
        warnings=warnings,
    )


ROUTES = (
    Route("review", reviewed, Lane.LONG),
    Route("history", history, Lane.LONG, MAX_HISTORY_BYTES),
)
