"""A group chat's table of players."""

from tilewise._cli.streams import printable
from tilewise._cli.view.review import paragraph
from tilewise._cli.view.screen import Screen
from tilewise._cli.view.text import Line, Text, table
from tilewise._coach.chat import Chat, Player
from tilewise._util.wording import sample

WEEKS = 8  # Shown unless all are asked for.
LONGEST_NAME = 24


def chat(screen: Screen, result: Chat, full: bool = False) -> list[Line]:
    titles = ["", "", "games", "mean", "rating", "streak", "longest", "weeks won"]
    rows: list[list[Line]] = [[Text(title, "quiet") for title in titles]]
    rows += [[str(place), *_figures(each)] for place, each in enumerate(result.players, 1)]
    if result.bot:
        rows.append([Text(cell, "quiet") for cell in ["", *_figures(result.bot)[:4], "", "", ""]])
    weeks = result.weeks if full else result.weeks[-WEEKS:]
    latest = f" (the last {WEEKS}; --full shows all)" * (weeks != result.weeks)
    winners = [
        [week.start, printable(sample(week.winners, 3)), f"{week.rating:.2f}"] for week in weeks
    ]
    return [
        *paragraph(screen, printable(result.summary), "title"),
        "",
        *table(rows, "><>>>>>>"),
        *paragraph(screen, result.legend, "quiet"),
        "",
        Text(f"Each week's winner{latest}", "title"),
        *table(winners, "<<>"),
    ]


def _figures(player: Player) -> list[str]:
    name = printable(player.name)
    name = name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 3]}..."
    counts = (player.streak, player.longest_streak, player.weeks_won)
    means = (f"{player.mean:.2f}", f"{player.rating:.2f}")
    return [name, f"{player.games:,}", *means, *map(str, counts)]
