"""The routes that look back on games: one game's review, and a history of many."""

from typing import Annotated, TypedDict

from msgspec import Meta
from msgspec.structs import replace

from tilewise._coach.history.entries import entry_of, read_entries, unseen
from tilewise._coach.history.notes import Notebook
from tilewise._coach.history.records import record_all
from tilewise._coach.history.summary import (
    CostlyHabit,
    Opener,
    Period,
    Streaks,
    in_order,
    summarise,
)
from tilewise._coach.review import review
from tilewise._coach.review.results import Kind
from tilewise._coach.review.rows import secret_of
from tilewise._game import Game
from tilewise._game.frontend import lexicon_of
from tilewise._reading.text import read_text
from tilewise._util.errors import TilewiseError
from tilewise._util.parallel import Progress
from tilewise._web.games import Games, require_rankable
from tilewise._web.limits import MAX_TURNS
from tilewise._web.questions import AboutGame, Word, whole
from tilewise._web.replies import Row, about, copied
from tilewise._web.route import Lane, Route

MAX_HISTORY_BYTES = 4 * 2**20
MAX_TEXT = 400_000  # Characters: some twenty years of daily games.
BATCH = 12  # Games reviewed for one request, so that a long history shows its figures early.

Marks = Annotated[str, whole(r"[.yG]{1,64}")]
HistoryText = Annotated[str, Meta(max_length=MAX_TEXT), about("The text of a history file.")]


class ReviewQuestion(AboutGame, frozen=True):
    guesses: Annotated[tuple[Word, ...], Meta(min_length=1, max_length=MAX_TURNS)]
    secret: Annotated[Word | None, about("The last guess by default.")] = None
    marks: Annotated[
        tuple[Marks, ...],
        Meta(max_length=MAX_TURNS),
        about("They check or find the secret."),
    ] = ()


class Turn(TypedDict):
    guess: str
    marks: str
    before: int
    after: int
    likely: int
    skill: int
    luck: int
    best: str
    kind: Kind
    ignored: str | None
    comment: str
    lesson: str | None
    remains: str | None


class Review(TypedDict):
    secret: str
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
    if len(marks) not in (0, len(guesses)) or any(len(row) != game.length for row in marks):
        raise TilewiseError(f"marks must have a row of {game.length} for each guess")
    if marks:
        secret = secret_of(game, guesses, marks, secret)
    result = review(game, guesses, secret=secret, progress=progress)
    day = lexicon_of(game).day
    return Review(
        secret=result.secret,
        won=result.won,
        finished=result.finished,
        skill=result.skill,
        luck=result.luck,
        summary=result.summary,
        key_turn=result.key_turn,
        turns=[copied(Turn, turn) for turn in result.turns],
        bot=[
            Row(guess=clue.guess, marks=clue.marks, remaining=remaining)
            for clue, remaining in zip(result.bot.clues, result.bot.remaining, strict=True)
        ],
        bot_won=result.bot.won,
        note=result.note,
        used=day.used.get(result.secret) if day else None,
        line=str(entry_of(game, result, day and day.number)) if result.finished else None,
    )


class Lines(TypedDict):
    lines: Annotated[list[str], about("Each game, as tilewise writes it.")]
    warnings: list[str]


class UnseenQuestion(AboutGame, frozen=True):
    text: HistoryText
    more: HistoryText


def unseen_games(game: Game, question: UnseenQuestion) -> Lines:
    """The games in `more` that the history in `text` does not have yet."""
    entries, warnings = read_entries(game, read_text(question.more.encode(errors="replace")))
    new = unseen(entries, read_entries(game, question.text)[0])
    return Lines(lines=list(map(str, new)), warnings=warnings)


class HistoryQuestion(AboutGame, frozen=True):
    text: HistoryText
    notes: Annotated[
        tuple[str, ...], Meta(max_length=20_000), about("Those of the last reply.")
    ] = ()


class PlayedGame(TypedDict):
    line: str
    label: Annotated[str, about("Its date or number, if it has one.")]
    guesses: list[str]
    secret: str
    hard: bool
    won: bool
    skill: int
    luck: int


class Figures(TypedDict):
    games: int
    mean: float
    bot_mean: float
    skill: int
    luck: int
    histogram: dict[str, int]
    lost: list[str]
    streaks: Streaks
    trend: list[Period]
    openers: list[Opener]
    habits: list[CostlyHabit]


class History(TypedDict):
    figures: Annotated[Figures | None, about("Of the games reviewed so far.")]
    games: Annotated[list[PlayedGame], about("Those games, oldest first.")]
    waiting: Annotated[int, about("The games still to review: ask again, with `notes`.")]
    notes: Annotated[list[str], about("The work done so far. Keep it, and it is not done again.")]
    warnings: list[str]


def history(games: Games, question: HistoryQuestion, progress: Progress) -> History:
    """A history's figures. Each request reviews a few more of its games, newest first."""
    setup = question.game
    past = games.content(setup.past) if setup.past else None
    # Each game brings its own day, so here the past answers need no puzzle beside them.
    game = games.of(AboutGame(game=replace(setup, past=None) if setup.puzzle is None else setup))
    require_rankable(game)
    entries, warnings = read_entries(game, question.text)
    notebook = Notebook(game, question.notes, setup.past)
    records = {entry: record for entry in entries if (record := notebook.recall(entry))}
    waiting = list(dict.fromkeys(entry for entry in reversed(entries) if entry not in records))
    batch = waiting[: BATCH + len(entries) // 50]
    records.update(zip(batch, record_all(game, batch, past, progress), strict=True))
    done = [entry for entry in entries if entry in records]
    results = [records[entry] for entry in done]
    return History(
        figures=copied(Figures, summarise(done, results, ())) if done else None,
        games=[
            PlayedGame(
                line=str(entry),
                label=entry.label,
                guesses=list(entry.guesses),
                secret=entry.secrets[0],
                hard=entry.mode == "hard",
                won=record.won,
                skill=record.skill,
                luck=record.luck,
            )
            for entry, record in in_order(done, results)
        ],
        waiting=len(entries) - len(done),
        notes=sorted(notebook.note(entry, record) for entry, record in records.items()),
        warnings=warnings,
    )


ROUTES = (
    Route("review", reviewed, Lane.LONG),
    Route("history", history, Lane.LONG, MAX_HISTORY_BYTES),
    Route("unseen", unseen_games, Lane.QUICK, MAX_HISTORY_BYTES),
)
