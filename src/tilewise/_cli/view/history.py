"""A player's games over time."""

from collections.abc import Sequence

from tilewise._cli.view.report import BAR_WIDTH, bar
from tilewise._cli.view.review import indented, luck, paragraph, scores, skill
from tilewise._cli.view.screen import Screen
from tilewise._cli.view.text import Line, Text, table
from tilewise._coach.history.summary import CostlyHabit, History
from tilewise._coach.history.trend import Period
from tilewise._game import Game
from tilewise._game.setup import SPARE_TURNS
from tilewise._util.wording import sample

HABITS, PERIODS = 4, 12  # Shown unless all are asked for.


def history(screen: Screen, game: Game, result: History, full: bool = False) -> list[Line]:
    periods = result.trend if full else result.trend[-PERIODS:]
    by = "" if result.period == "games" else f", by {result.period}s"
    latest = f" (the last {PERIODS}; --full shows all)" * (periods != result.trend)
    sections = {
        "Guesses": _histogram(screen, result, len(game.boards), game.limit or 0),
        f"Trend{by}{latest}": _trend(periods),
        "Your openers": _openers(result),
        "What costs you most": _habits(screen, result.habits if full else result.habits[:HABITS]),
    }
    lines = _overview(screen, result)
    for title, section in sections.items():
        lines += ["", Text(title, "title"), *section] if section else []
    return lines


def _overview(screen: Screen, result: History) -> list[Line]:
    return [
        "",
        *paragraph(screen, result.improving, "title"),
        result.summary,
        scores(result.skill, result.luck),
        result.streak_summary,
    ]


def _histogram(screen: Screen, result: History, boards: int, limit: int) -> list[Line]:
    shown = [boards, min(limit, boards + SPARE_TURNS), *result.histogram]
    lengths = range(min(shown), max(shown) + 1)
    counts = {str(guesses): result.histogram.get(guesses, 0) for guesses in lengths}
    counts["lost"] = len(result.lost)
    scale = min(BAR_WIDTH, screen.width - 16) / max(counts.values())
    rows: list[list[Line]] = [
        [name, f"{games:,}", Text(bar(screen, games * scale), "bad" if name == "lost" else "good")]
        for name, games in counts.items()
    ]
    lost = f"Lost, and counted as {limit + 1} guesses: {sample(result.lost)}"
    return [*table(rows, ">><"), *[lost] * bool(result.lost)]


def _trend(periods: Sequence[Period]) -> list[Line]:
    rows: list[list[Line]] = [
        [
            period["start"],
            f"{period['games']:,}",
            f"{period['mean']:.2f}",
            f"{period['bot_mean']:.2f}",
            skill(period["skill"]),
            luck(period["luck"]),
        ]
        for period in periods
    ]
    return _titled("from,games,you,the bot,skill,luck", rows, "<>>>>>") if len(rows) > 1 else []


def _openers(result: History) -> list[Line]:
    rows: list[list[Line]] = [
        [opener["word"], f"{opener['games']:,}", f"{opener['mean']:.2f}", opener["verdict"]]
        for opener in result.openers
    ]
    return _titled(",games,guesses,", rows, "<>><")


def _habits(screen: Screen, habits: Sequence[CostlyHabit]) -> list[Line]:
    lines: list[Line] = []
    for number, habit in enumerate(habits, 1):
        lines.append(f"{number}. {habit['name']}: {habit['verdict']}")
        lines += indented(screen, habit["advice"])
        for example in habit["examples"]:
            lines += indented(screen, f"{example['game']} ({example['remark']})", "quiet")
    return lines


def _titled(titles: str, rows: list[list[Line]], aligns: str) -> list[Line]:
    return [*table([[Text(title, "quiet") for title in titles.split(",")], *rows], aligns)]
