"""A reviewed game: the verdict first, then turn by turn."""

from textwrap import wrap

from tilewise._cli.view import tiles
from tilewise._cli.view.screen import Screen
from tilewise._cli.view.text import Line, Text, guess_count, table
from tilewise._coach.review import Review, Turn
from tilewise._coach.review.scores import FAIR, LUCKY, STRONG, UNLUCKY
from tilewise._game import Game
from tilewise._rules import Clue

TITLES = ("", "", "skill", "luck", "bot's pick")


def review(screen: Screen, game: Game, result: Review) -> list[Line]:
    scores = "Skill " + skill(result.skill) + ", luck " + luck(result.luck) + ", each out of 100."
    lines: list[Line] = [
        *filter(None, [result.note]),
        "",
        Text(result.summary, "title"),
        f"{_verdict(result)} " + scores,
        "",
    ]
    drawn = tiles.rows(screen, game, [Clue(turn.guess, turn.marks) for turn in result.turns])
    grid: list[list[Line]] = [[Text(title, "quiet") for title in TITLES]]
    for number, (turn, row) in enumerate(zip(result.turns, drawn, strict=True), 1):
        grid.append(
            [Text(str(number), "quiet"), row, skill(turn.skill), luck(turn.luck), turn.best]
        )
    header, *rows = table(grid, "><>><")
    lines.append(header)
    for turn, row in zip(result.turns, rows, strict=True):
        lines += [row, *_remarks(screen, turn), ""]
    late = "" if result.bot.won else ", past the limit"
    return [
        *lines,
        f"The bot takes {guess_count(len(result.bot.guesses))}{late}:",
        *("   " + row for row in tiles.rows(screen, game, result.bot.clues)),
    ]


def _verdict(result: Review) -> str:
    taken = guess_count(len(result.turns))
    if result.won:
        return f"You found {result.secret} in {taken}."
    if not result.finished:
        return f"The game is unfinished after {taken}."
    if result.turns[-1].guess == result.secret:
        return f"You lost: {result.secret} took {taken}, past the limit."
    return f"You did not find {result.secret} in {taken}."


def skill(value: int) -> Text:
    return Text(str(value), "good" if value >= STRONG else "warn" if value < FAIR else "")


def luck(value: int) -> Text:
    return Text(str(value), "good" if value >= LUCKY else "warn" if value <= UNLUCKY else "")


def _remarks(screen: Screen, turn: Turn) -> list[Line]:
    style = "warn" if turn.kind == "slip" else ""
    remarks = [(turn.comment, style), (turn.lesson, ""), (turn.remains, "quiet")]
    return [line for text, style in remarks if text for line in indented(screen, text, style)]


def indented(screen: Screen, text: str, style: str = "") -> list[Line]:
    """Set a paragraph in from the margin. A pipe gets it as one line."""
    lines = wrap(text, screen.width - 3, break_on_hyphens=False) if screen.on_terminal else [text]
    return [Text(f"   {line}", style) for line in lines]
