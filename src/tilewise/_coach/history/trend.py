"""How a player's figures change over time, and whether the change is more than chance."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from math import sqrt
from statistics import fmean, variance
from typing import Literal, TypedDict

from tilewise._coach.history.records import Record
from tilewise._coach.played import PlayedGame
from tilewise._util.wording import counted
from tilewise._words.daily.dates import date_of

MOST_WEEKS = 16  # A longer history goes by months.
PARTS = 10  # Of a history without days.
FEWEST_GAMES = 10  # From fewer, not even the error can be told.

Reviewed = tuple[PlayedGame, Record]
Span = Literal["week", "month", "games"]


class Period(TypedDict):
    start: str  # The first game's date or number, or else its place, as in "game 31".
    games: int
    mean: float
    bot_mean: float
    skill: int
    luck: int


def trend(played: Sequence[Reviewed]) -> tuple[Span, tuple[Period, ...]]:
    """Part games that are in order by the calendar or, if most have no day, into equal parts."""
    days = [game.day for game, _ in played if game.day is not None]
    if 2 * len(days) <= len(played):
        count = min(PARTS, len(played))
        span: Span = "games"
        cuts = [len(played) * part // count for part in range(count + 1)]
    else:
        span = "week" if days[-1] - days[0] < 7 * MOST_WEEKS else "month"
        dated = ((index, game.day) for index, (game, _) in enumerate(played))
        keys = ((index, _period_of(day, span)) for index, day in dated if day is not None)
        firsts = [next(group)[0] for _, group in groupby(keys, key=lambda each: each[1])]
        cuts = [0, *firsts[1:], len(played)]
    return span, tuple(period(played[start:end], start) for start, end in pairwise(cuts))


def _period_of(day: int, span: Span) -> tuple[int, ...]:
    date = date_of(day)
    return date.isocalendar()[:2] if span == "week" else (date.year, date.month)


def period(played: Sequence[Reviewed], earlier: int = 0) -> Period:
    records = [record for _, record in played]
    return {
        "start": played[0][0].label or f"game {earlier + 1:,}",
        "games": len(records),
        "mean": fmean(record.score for record in records),
        "bot_mean": fmean(record.bot_score for record in records),
        "skill": round(fmean(record.skill for record in records)),
        "luck": round(fmean(record.luck for record in records)),
    }


def improving(played: Sequence[Reviewed]) -> str:
    """Compare the two halves by skill, which unlike the guesses taken has no luck in it."""
    asked = "It is too early to tell whether you are improving"
    if len(played) < FEWEST_GAMES:
        return f"{asked}: that takes at least {FEWEST_GAMES} games."
    half = len(played) // 2
    skills = [record.skill for _, record in played]
    first, last = skills[:half], skills[-half:]
    change = fmean(last) - fmean(first)
    # Student's t for 95%, to within 0.02.
    margin = (1.96 + 1.35 / (half - 1)) * sqrt((variance(first) + variance(last)) / half)
    figures = (
        f"your skill was {fmean(first):.0f} in your first {counted(half, 'game')} "
        f"and {fmean(last):.0f} in your last {half:,}"
    )
    if abs(change) <= max(margin, 1):
        return f"{asked}: {figures}, and chance alone could explain that."
    return f"{'You are improving' if change > 0 else 'You have slipped'}: {figures}."
