"""The figures of many games, as `simulate` and `verify` show them."""

from tilewise._cli.view.screen import Screen
from tilewise._cli.view.text import Line, Text, table
from tilewise._game import Game
from tilewise._trees.report import Report
from tilewise._util.wording import percent, sample

BAR_WIDTH = 40


def figures(total: int, mean: float, weighted_mean: float, worst: int) -> Text:
    weighted = f" ({weighted_mean:.4f} weighted)" if abs(weighted_mean - mean) > 1e-9 else ""
    return "mean " + Text(f"{mean:.4f}", "title") + f"{weighted}, total {total}, worst {worst}"


def report(screen: Screen, game: Game, result: Report) -> list[Line]:
    if not result.games:
        return []
    tallest = max(result.histogram.values())
    rows: list[list[Line]] = [[Text(title, "quiet") for title in ("guesses", "games", "", "")]]
    for guesses in range(min(result.histogram), result.worst + 1):
        games = result.histogram.get(guesses, 0)
        lost = game.turns_left is not None and guesses > game.turns_left
        share = Text(percent(games / result.games, 1), "quiet")
        length = min(BAR_WIDTH, screen.width - 28) * games / tallest
        drawn = Text(bar(screen, length), "bad" if lost else "good") + " lost" * (
            lost and games > 0
        )
        rows.append([str(guesses), f"{games:,}", share, drawn])
    summary = figures(result.total, result.mean, result.weighted_mean, result.worst)
    lines: list[Line] = ["", *table(rows, ">>><"), "", f"Games {result.games:,}, " + summary]
    if result.lost:
        return [*lines, Text(f"Lost {len(result.lost):,}: ", "bad") + sample(result.lost)]
    return [*lines, "None lost."]


def bar(screen: Screen, length: float) -> str:
    """Draw a bar of so many cells. Anything above zero shows."""
    if not screen.unicode:
        return "#" * max(round(length), length > 0)
    full, part = divmod(max(round(length * 8), length > 0), 8)
    return "█" * full + " ▏▎▍▌▋▊▉"[part].strip()
