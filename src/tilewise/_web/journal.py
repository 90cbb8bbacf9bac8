"""The routes of the journal, whose lines the browser stores."""

from collections.abc import Iterable, Mapping
from itertools import zip_longest
from typing import Annotated, TypedDict

from msgspec import Meta

from tilewise._coach.history.entries import Problem, Reading, read_history
from tilewise._coach.history.summary import in_order
from tilewise._coach.history.whole import decoded
from tilewise._coach.journal.calendar import Calendar, answers_of, on_date
from tilewise._coach.journal.rules import Decision, Journal, Outcome, report
from tilewise._coach.played import PlayedGame
from tilewise._game import Game
from tilewise._reading.text import decode
from tilewise._rules import Mode
from tilewise._util.errors import TilewiseError
from tilewise._web.coaching import MAX_HISTORY_BYTES, MAX_TEXT, HistoryText, game_and_past
from tilewise._web.games import Games
from tilewise._web.limits import Refusal
from tilewise._web.questions import AboutGame, UploadId, whole
from tilewise._web.replies import about
from tilewise._web.route import Route
from tilewise._words import WordSource
from tilewise._words.daily.dates import date_of, puzzle_number

Date = Annotated[str, whole(r"\d{4}-\d\d-\d\d"), Meta(examples=["2026-03-01"])]


class JournalQuestion(AboutGame, frozen=True):
    text: HistoryText


class KeptGame(TypedDict):
    line: Annotated[str, about("As it is stored.")]
    written: Annotated[str, about("As tilewise writes it, and other replies name it.")]
    day: Annotated[str, about("Its date, or else its number, or nothing.")]
    guesses: list[str]
    secrets: list[str]
    mode: Mode
    like: str
    won: bool
    practice: bool
    misdated: Annotated[bool, about("Its day had another answer.")]


class LineProblem(TypedDict):
    line: Annotated[int, about("From 1.")]
    cause: str


class UnreadLine(TypedDict):
    text: str
    cause: str


class Contents(TypedDict):
    games: Annotated[list[KeptGame], about("Oldest first.")]
    unread: list[UnreadLine]
    offers: Annotated[list[str], about("Undated games, each on the day that had its secret.")]
    answers: Annotated[dict[int, str], about("Daily answers that only the journal knows.")]


def contents(games: Games, question: JournalQuestion) -> Contents:
    """The games in a journal's text."""
    game, past = game_and_past(games, question)
    calendar = Calendar.of(game, past)
    stored, unread = _stored(game, question.text, past)
    kept = [played for played, _ in stored]
    journal = Journal(kept)
    offers = [
        str(journal.keep(offer).game)
        for played in kept
        if (offer := calendar.offer(played)) and journal.has_room_for(offer)
    ]
    return Contents(
        games=[_described(played, line, calendar) for played, line in in_order(kept, dict(stored))],
        unread=unread,
        offers=offers,
        answers=calendar.gaps(answers_of(kept)),
    )


class KeepQuestion(JournalQuestion, frozen=True):
    more: Annotated[HistoryText, about("The games to add.")] = ""
    file: Annotated[UploadId | None, about("A history file, in place of `more`.")] = None
    replaces: Annotated[HistoryText | None, about("A stored line that `more` corrects.")] = None
    corrects: Annotated[
        bool | None, about("Whether a day's second game replaces its first; null to be asked.")
    ] = False
    today: Annotated[
        Date | None, about("A new game with no day gets that of its secret, or else this.")
    ] = None
    sort: Annotated[bool, about("The games are in no order: go by their secrets' days.")] = False


class Change(TypedDict):
    old: Annotated[str | None, about("A stored line to take out.")]
    new: Annotated[str | None, about("The line to put in its place, or else at the end.")]


class Keeping(TypedDict):
    lines: Annotated[list[str], about("The games that are new, as tilewise writes them.")]
    warnings: list[str]
    changes: list[Change]
    outcome: Annotated[Outcome | None, about("That of the last game.")]
    game: Annotated[KeptGame | None, about("The last game, as it is kept.")]
    rival: Annotated[KeptGame | None, about("The kept game that it met.")]
    summary: str
    unread: list[LineProblem]
    remarks: Annotated[list[LineProblem], about("On games that were read.")]


def keep(games: Games, question: KeepQuestion) -> Keeping:
    """The games that the journal in `text` lacks, and what keeping them does to its lines."""
    game, past = game_and_past(games, question)
    calendar = Calendar.of(game, past)
    stored, _ = _stored(game, question.text, past)
    journal = Journal(played for played, _ in stored)
    line_of = dict(stored)
    for played in [played for played, line in stored if line == question.replaces][:1]:
        journal.remove(played)
    if question.file:
        text, _, note = decoded(game, games.content(question.file), question.game.encoding)
    else:
        text, _, note = decode(question.more.encode(errors="replace"), "utf-8")
    reading = read_history(game, text, past)
    if note and reading.games:
        reading.problems.insert(0, Problem(reading.lines[0], note))
    more = reading.games
    if question.sort:
        more = sorted(more, key=lambda played: (calendar.offer(played) or played).day or 10**9)
    if question.today:
        more = [_dated(played, journal, calendar, question.today) for played in more]
    decisions = [journal.keep(played, question.corrects) for played in more]
    if question.replaces and [each.outcome for each in decisions] == ["added"]:
        decisions = [decisions[0]._replace(outcome="corrected")]
    changes = _changes(decisions, line_of, question.replaces)
    if len(question.text) + sum(len(each["new"] or "") + 1 for each in changes) > MAX_TEXT:
        raise Refusal(413, f"a journal on the page holds at most {MAX_TEXT:,} characters")
    last = decisions[-1] if decisions else None
    unread, remarks = _problems(reading)
    return Keeping(
        lines=[each["new"] for each in changes if each["new"] and not each["old"]],
        warnings=reading.warnings,
        changes=changes,
        outcome=last and last.outcome,
        game=last and _described(last.game, line_of.get(last.game, str(last.game)), calendar),
        rival=last and last.rival and _described(last.rival, str(last.rival), calendar),
        summary=report(decisions),
        unread=unread,
        remarks=remarks,
    )


def _stored(
    game: Game, text: str, past: WordSource | None
) -> tuple[list[tuple[PlayedGame, str]], list[UnreadLine]]:
    """Return each game with its line, and the lines that hold none."""
    lines = text.split("\n")
    try:
        reading = read_history(game, text, past)
    except TilewiseError as error:
        return [], [UnreadLine(text=line, cause=str(error)) for line in lines if line]
    stored = [(each, lines[at - 1]) for each, at in zip(reading.games, reading.lines, strict=True)]
    unread, _ = _problems(reading)
    return stored, [UnreadLine(text=lines[at["line"] - 1], cause=at["cause"]) for at in unread]


def _problems(reading: Reading) -> tuple[list[LineProblem], list[LineProblem]]:
    """Part the problems of lines that were left out from remarks on the others."""
    read = set(reading.lines)
    problems = [LineProblem(line=line, cause=cause) for line, cause in reading.problems]
    unread = [each for each in problems if each["line"] not in read]
    return unread, [each for each in problems if each["line"] in read]


def _dated(played: PlayedGame, journal: Journal, calendar: Calendar, today: str) -> PlayedGame:
    twin = journal.twin_of(played)
    if played.label or (twin and twin.label):
        return played
    return calendar.offer(played) or on_date(played, puzzle_number(today))


def _changes(
    decisions: Iterable[Decision], line_of: Mapping[PlayedGame, str], replaces: str | None
) -> list[Change]:
    changes = []
    for decision in decisions:
        old = [line_of.get(played, str(played)) for played in decision.replaced]
        if decision.outcome != "question" and replaces is not None:
            old.insert(0, replaces)
            replaces = None
        new = [str(decision.game)] * decision.is_change
        changes += [Change(old=out, new=into) for out, into in zip_longest(old, new)]
    return changes


def _described(played: PlayedGame, line: str, calendar: Calendar) -> KeptGame:
    is_dated = calendar.is_daily and played.day is not None
    return KeptGame(
        line=line,
        written=str(played),
        day=str(date_of(played.day or 0)) if is_dated else played.label,
        guesses=list(played.guesses),
        secrets=list(played.secrets),
        mode=played.mode,
        like=played.like,
        won=set(played.secrets) <= set(played.guesses),
        practice=played.practice,
        misdated=calendar.is_misdated(played),
    )


ROUTES = (
    Route("journal", contents, max_bytes=MAX_HISTORY_BYTES),
    Route("unseen", keep, max_bytes=MAX_HISTORY_BYTES),
)
