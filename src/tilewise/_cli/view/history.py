"""A player's games over time."""

from tilewise._cli.view.report import bar
from tilewise._cli.view.review import indented, luck, skill
from tilewise._cli.view.screen import Screen
from tilewise._cli.view.text import Line, Text, table
from tilewise._coach.history import History
from tilewise._game import Game
from tilewise._util.wording import counted, sample

BAR_WIDTH = 40
HABITS = 4


def history(screen: Screen, game: Game, result: History) -> list[Line]:
    sections = {
        "Guesses": _histogram(screen, result, game.limit or 0),
        "Trend": _trend(result),
        "Your openers": _openers(result),
        "What costs you most": _habits(screen, result),
    }
    lines = _overview(result)
    for title, section in sections.items():
        lines += ["", Text(title, "title"), *section] if section else []
    return lines


def _overview(result: History) -> list[Line]:
    streaks = result.streaks
    days = f" Most days in a row: {streaks['days']:,}." * (streaks["days"] > 0)
    return [
        "",
        Text(f"{counted(result.games, 'game')}, {result.mean:.2f} guesses on average.", "title")
        + f" The bot takes {result.bot_mean:.2f} on the same secrets.",
        "Skill " + skill(result.skill) + ", luck " + luck(result.luck) + ", each out of 100.",
        f"Wins in a row: {streaks['current']:,} now, {streaks['longest']:,} at best.{days}",
    ]


def _histogram(screen: Screen, result: History, limit: int) -> list[Line]:
    longest = max(min(limit, 6), *result.histogram, 1)
    counts = {str(guesses): result.histogram.get(guesses, 0) for guesses in range(1, longest + 1)}
    counts["lost"] = len(result.lost)
    scale = min(BAR_WIDTH, screen.width - 16) / max(counts.values())
    rows: list[list[Line]] = [
        [name, f"{games:,}", Text(bar(screen, games * scale), "bad" if name == "lost" else "good")]
        for name, games in counts.items()
    ]
    lost = f"Lost, and counted as {limit + 1} guesses: {sample(result.lost)}"
    return [*table(rows, ">><"), *[lost] * bool(result.lost)]


def _trend(result: History) -> list[Line]:
    rows: list[list[Line]] = [
        [
            period["start"],
            f"{period['games']:,}",
            f"{period['mean']:.2f}",
            f"{period['bot_mean']:.2f}",
            skill(period["skill"]),
            luck(period["luck"]),
        ]
        for period in result.trend
    ]
    return _titled("from,games,you,the bot,skill,luck", rows, "<>>>>>") if len(rows) > 1 else []


def _openers(result: History) -> list[Line]:
    rows: list[list[Line]] = [
        [opener["word"], f"{opener['games']:,}", f"{opener['mean']:.2f}", opener["verdict"]]
        for opener in result.openers
    ]
    return _titled(",games,guesses,", rows, "<>><")


def _habits(screen: Screen, result: History) -> list[Line]:
    lines: list[Line] = []
    for number, habit in enumerate(result.habits[:HABITS], 1):
        cost = f"{habit['cost']:.1f} guesses in {counted(habit['turns'], 'turn')}"
        lines += [f"{number}. {habit['name']}: {cost}", *indented(screen, habit["advice"])]
        for example in habit["examples"]:
            better = f"guess {example['turn']}: {example['best']} beats {example['guess']}"
            lines += indented(screen, f"{example['game']} ({better})", "quiet")
    return lines


def _titled(titles: str, rows: list[list[Line]], aligns: str) -> list[Line]:
    return [*table([[Text(title, "quiet") for title in titles.split(",")], *rows], aligns)]
