"""A history's figures."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from statistics import fmean
from typing import TypedDict, TypeVar

from tilewise._coach.history.habits import ADVICE
from tilewise._coach.history.records import Record
from tilewise._coach.history.trend import Period, Reviewed, Span, improving, period, trend
from tilewise._coach.played import PlayedGame
from tilewise._coach.review.prose import guesses_worth
from tilewise._util.errors import TilewiseError
from tilewise._util.results import Result
from tilewise._util.wording import counted

OPENERS = 5
NEGLIGIBLE = 0.02  # Guesses a game.
EXAMPLES = 3  # Of each habit.
T = TypeVar("T")


class Streaks(TypedDict):
    current: int  # Games won in a row.
    longest: int
    days: int  # The most days in a row with a win; 0 if no game has a day.


class Opener(TypedDict):
    word: str
    games: int
    mean: float
    cost: float  # Guesses a game, beside the bot's opener.
    verdict: str  # That cost in words.


class Example(TypedDict):
    game: str  # Its line, as a history file has it.
    turn: int  # From 1.
    guess: str
    best: str
    remark: str  # The last three in words.


class CostlyHabit(TypedDict):
    name: str
    advice: str
    turns: int
    cost: float  # Guesses, in all.
    verdict: str  # The turns and the cost in words.
    examples: list[Example]


@dataclass(frozen=True, repr=False)
class History(Result):
    """The figures of a player's games. A lost game counts as one guess more than the limit."""

    games: int
    mean: float
    bot_mean: float  # On the same secrets.
    skill: int
    luck: int
    histogram: Mapping[int, int]  # The games won, by their number of guesses.
    lost: tuple[str, ...]
    streaks: Streaks
    trend: tuple[Period, ...]  # Oldest first.
    openers: tuple[Opener, ...]  # Most played first.
    habits: tuple[CostlyHabit, ...]  # Costliest first.
    warnings: tuple[str, ...]
    period: Span  # What each entry of `trend` covers.
    improving: str  # Whether skill has risen, if that can be told.
    summary: str  # The games and the means in words.
    streak_summary: str

    def __repr__(self) -> str:
        scores = f"mean {self.mean:.2f}, skill {self.skill}, luck {self.luck}"
        return f"<History: {counted(self.games, 'game')}; {scores}>"


def summarise(
    games: Sequence[PlayedGame], records: Mapping[PlayedGame, Record], warnings: Sequence[str]
) -> History:
    """Add up those of the games that have a record."""
    require_games(games, warnings)
    played = in_order(games, records)
    whole, streaks, (span, periods) = period(played), _streaks(played), trend(played)
    return History(
        games=len(played),
        mean=whole["mean"],
        bot_mean=whole["bot_mean"],
        skill=whole["skill"],
        luck=whole["luck"],
        histogram=dict(sorted(Counter(each.score for _, each in played if each.won).items())),
        lost=tuple(",".join(entry.secrets) for entry, record in played if not record.won),
        streaks=streaks,
        trend=periods,
        openers=_openers(played),
        habits=_habits(played),
        warnings=tuple(warnings),
        period=span,
        improving=improving(played),
        summary=f"{counted(len(played), 'game')}, {whole['mean']:.2f} guesses on average. "
        f"The bot takes {whole['bot_mean']:.2f} on the same secrets.",
        streak_summary=f"Wins in a row: {streaks['current']:,} now, {streaks['longest']:,} at best."
        + f" Most days in a row: {streaks['days']:,}." * (streaks["days"] > 0),
    )


def require_games(games: Sequence[PlayedGame], warnings: Sequence[str]) -> None:
    if not games:
        raise TilewiseError(
            f"the history has no game that can be read ({warnings[0]})"
            if warnings
            else "the history has no games: write one a line, as in 2026-03-01 stare cloud fluke"
        )


def in_order(
    entries: Sequence[PlayedGame], records: Mapping[PlayedGame, T]
) -> list[tuple[PlayedGame, T]]:
    """Sort by day, oldest first. A game with no day stays after the one above it."""
    days = [0]
    for entry in entries:
        days.append(days[-1] if entry.day is None else entry.day)
    order = sorted(range(len(entries)), key=lambda index: days[index + 1])
    return [(game, records[game]) for index in order if (game := entries[index]) in records]


def _streaks(played: Sequence[Reviewed]) -> Streaks:
    played = [each for each in played if not each[0].practice]
    runs = list(
        accumulate((record.won for _, record in played), lambda n, won: won * (n + 1), initial=0)
    )
    days: dict[int, int] = {}
    for entry, record in played:
        if entry.day is not None and record.won:
            days[entry.day] = days.get(entry.day - 1, 0) + 1
    return {"current": runs[-1], "longest": max(runs), "days": max(days.values(), default=0)}


def _openers(played: Sequence[Reviewed]) -> tuple[Opener, ...]:
    by_word = defaultdict(list)
    for entry, record in played:
        by_word[entry.guesses[0]].append(record)
    usual = sorted(by_word, key=lambda word: (-len(by_word[word]), word))[:OPENERS]
    return tuple(_opener(word, by_word[word]) for word in usual)


def _opener(word: str, records: Sequence[Record]) -> Opener:
    cost = fmean(record.opener_cost for record in records)
    [(best, _)] = Counter(record.bot_opener for record in records).most_common(1)
    verdict = f"{best} would save {guesses_worth(cost)}" if cost >= NEGLIGIBLE else "As good as any"
    mean = fmean(record.score for record in records)
    return Opener(word=word, games=len(records), mean=mean, cost=cost, verdict=verdict)


def _habits(played: Sequence[Reviewed]) -> tuple[CostlyHabit, ...]:
    cases = defaultdict(list)
    for entry, record in played:
        for habit, turn, best, cost in record.mistakes:
            guess = entry.guesses[turn - 1]
            remark = f"guess {turn}: {best} beats {guess}"
            example = Example(game=str(entry), turn=turn, guess=guess, best=best, remark=remark)
            cases[habit].append((cost, example))
    habits = []
    for habit in cases.keys() & ADVICE.keys():
        worst = sorted(cases[habit], key=lambda case: -case[0])
        examples: dict[str, Example] = {}
        for _, example in worst:
            examples.setdefault(example["game"], example)
        name, advice = ADVICE[habit]
        total = sum(cost for cost, _ in worst)
        habits.append(
            CostlyHabit(
                name=name,
                advice=advice,
                turns=len(worst),
                cost=total,
                verdict=f"{total:.1f} guesses in {counted(len(worst), 'turn')}",
                examples=list(examples.values())[:EXAMPLES],
            )
        )
    return tuple(sorted(habits, key=lambda habit: (-habit["cost"], habit["name"])))
