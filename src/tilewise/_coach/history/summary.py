"""A history's figures."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from statistics import fmean
from typing import TypedDict

from tilewise._coach.history.habits import ADVICE
from tilewise._coach.history.records import Record
from tilewise._coach.played import PlayedGame
from tilewise._coach.review.prose import guesses_worth
from tilewise._util.errors import TilewiseError
from tilewise._util.wording import counted

PERIODS = 10  # In the trend.
OPENERS = 5
NEGLIGIBLE = 0.02  # Guesses a game.
EXAMPLES = 3  # Of each habit.

Played = tuple[PlayedGame, Record]


class Streaks(TypedDict):
    current: int  # Games won in a row.
    longest: int
    days: int  # The most days in a row with a win; 0 if no game has a day.


class Period(TypedDict):
    start: str  # The first game's date or number, or else its place, as in "game 31".
    games: int
    mean: float
    bot_mean: float
    skill: int
    luck: int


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


class CostlyHabit(TypedDict):
    name: str
    advice: str
    turns: int
    cost: float  # Guesses, in all.
    examples: list[Example]


@dataclass(frozen=True, repr=False)
class History:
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

    def __repr__(self) -> str:
        scores = f"mean {self.mean:.2f}, skill {self.skill}, luck {self.luck}"
        return f"<History: {counted(self.games, 'game')}; {scores}>"

    def to_json(self) -> dict[str, object]:
        fields = {
            name: list(value) if isinstance(value, tuple) else value
            for name, value in vars(self).items()
        }
        return {**fields, "histogram": {str(key): games for key, games in self.histogram.items()}}


def summarise(
    entries: Sequence[PlayedGame], records: Sequence[Record], warnings: Sequence[str]
) -> History:
    if not entries:
        raise TilewiseError(
            f"the history has no game that can be read ({warnings[0]})"
            if warnings
            else "the history has no games: write one a line, as in 2026-03-01 stare cloud fluke"
        )
    played = in_order(entries, records)
    whole = _period(played, 0)
    return History(
        games=len(played),
        mean=whole["mean"],
        bot_mean=whole["bot_mean"],
        skill=whole["skill"],
        luck=whole["luck"],
        histogram=dict(sorted(Counter(each.score for each in records if each.won).items())),
        lost=tuple(",".join(entry.secrets) for entry, record in played if not record.won),
        streaks=_streaks(played),
        trend=_trend(played),
        openers=_openers(played),
        habits=_habits(played),
        warnings=tuple(warnings),
    )


def in_order(entries: Sequence[PlayedGame], records: Sequence[Record]) -> list[Played]:
    """Sort by day, oldest first. A game with no day stays after the one above it."""
    days = [0]
    for entry in entries:
        days.append(days[-1] if entry.day is None else entry.day)
    order = sorted(range(len(entries)), key=lambda index: days[index + 1])
    return [(entries[index], records[index]) for index in order]


def _streaks(played: Sequence[Played]) -> Streaks:
    runs = list(
        accumulate((record.won for _, record in played), lambda n, won: won * (n + 1), initial=0)
    )
    days: dict[int, int] = {}
    for entry, record in played:
        if entry.day is not None and record.won:
            days[entry.day] = days.get(entry.day - 1, 0) + 1
    return {"current": runs[-1], "longest": max(runs), "days": max(days.values(), default=0)}


def _trend(played: Sequence[Played]) -> tuple[Period, ...]:
    count = min(PERIODS, len(played))
    cuts = [len(played) * part // count for part in range(count + 1)]
    return tuple(_period(played[start:end], start) for start, end in pairwise(cuts))


def _period(played: Sequence[Played], earlier: int) -> Period:
    records = [record for _, record in played]
    return {
        "start": played[0][0].label or f"game {earlier + 1:,}",
        "games": len(records),
        "mean": fmean(record.score for record in records),
        "bot_mean": fmean(record.bot_score for record in records),
        "skill": round(fmean(record.skill for record in records)),
        "luck": round(fmean(record.luck for record in records)),
    }


def _openers(played: Sequence[Played]) -> tuple[Opener, ...]:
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


def _habits(played: Sequence[Played]) -> tuple[CostlyHabit, ...]:
    cases = defaultdict(list)
    for entry, record in played:
        for habit, turn, best, cost in record.mistakes:
            example = Example(game=str(entry), turn=turn, guess=entry.guesses[turn - 1], best=best)
            cases[habit].append((cost, example))
    habits = []
    for habit in cases.keys() & ADVICE.keys():
        worst = sorted(cases[habit], key=lambda case: -case[0])
        examples: dict[str, Example] = {}
        for _, example in worst:
            examples.setdefault(example["game"], example)
        name, advice = ADVICE[habit]
        habits.append(
            CostlyHabit(
                name=name,
                advice=advice,
                turns=len(worst),
                cost=sum(cost for cost, _ in worst),
                examples=list(examples.values())[:EXAMPLES],
            )
        )
    return tuple(sorted(habits, key=lambda habit: (-habit["cost"], habit["name"])))
