"""A reviewed game: the verdict, the board and one lesson, or in full every turn."""

from collections.abc import Sequence
from textwrap import wrap

from tilewise._cli.view import tiles
from tilewise._cli.view.looks import look_of
from tilewise._cli.view.screen import Screen
from tilewise._cli.view.text import Line, Text, table
from tilewise._coach.review import Review, Turn
from tilewise._coach.review.scores import FAIR, LUCKY, STRONG, UNLUCKY
from tilewise._game import Game
from tilewise._rules import Clue


def review(screen: Screen, game: Game, result: Review, full: bool = False) -> list[Line]:
    clues = [Clue(turn.guess, turn.marks) for turn in result.turns]
    lines: list[Line] = [
        *filter(None, [result.note]),
        "",
        Text(result.verdict, "title") + " " + scores(result.skill, result.luck),
        "",
    ]
    if len(game.boards) > 1:
        boards = look_of(screen, game.after(*clues)).board(counts=False)
        lines += [*boards, ""]
    header, *rows = _table(result, _guesses(screen, game, clues), full)
    if not full:
        lesson = paragraph(screen, " ".join(filter(None, [result.summary, result.lesson])))
        return [*lines, header, *rows, "", *lesson, result.bot_verdict]
    lines.append(header)
    for turn, row in zip(result.turns, rows, strict=True):
        lines += [row, *_remarks(screen, turn), ""]
    bots = (Text("   ") + row for row in _guesses(screen, game, result.bot.clues))
    return [*lines, *paragraph(screen, result.summary), result.bot_verdict, *bots]


def _guesses(screen: Screen, game: Game, clues: Sequence[Clue]) -> list[Text]:
    if len(game.boards) > 1:
        return [Text(clue.guess) for clue in clues]
    return tiles.rows(screen, game, clues)


def _table(result: Review, guesses: Sequence[Text], full: bool) -> list[Text]:
    titles = ("", "", "skill", "luck", "bot's pick" * full)
    grid: list[list[Line]] = [[Text(title, "quiet") for title in titles]]
    for number, (turn, guess) in enumerate(zip(result.turns, guesses, strict=True), 1):
        figures = skill(turn.skill), luck(turn.luck)
        grid.append([Text(str(number), "quiet"), guess, *figures, turn.best * full])
    return table(grid, "><>><")


def scores(of_skill: int, of_luck: int) -> Text:
    return "Skill " + skill(of_skill) + ", luck " + luck(of_luck) + ", out of 100."


def skill(value: int) -> Text:
    return Text(str(value), "good" if value >= STRONG else "warn" if value < FAIR else "")


def luck(value: int) -> Text:
    return Text(str(value), "good" if value >= LUCKY else "warn" if value <= UNLUCKY else "")


def _remarks(screen: Screen, turn: Turn) -> list[Line]:
    style = "warn" if turn.kind == "slip" else ""
    remarks = [(turn.comment, style), (turn.lesson, ""), (turn.remains, "quiet")]
    return [line for text, style in remarks if text for line in indented(screen, text, style)]


def indented(screen: Screen, text: str, style: str = "") -> list[Line]:
    return paragraph(screen, text, style, "   ")


def paragraph(screen: Screen, text: str, style: str = "", margin: str = "") -> list[Line]:
    """Break text between words. A pipe gets it as one line."""
    width = screen.width - len(margin)
    lines = wrap(text, width, break_on_hyphens=False) if screen.on_terminal else [text]
    return [Text(margin + line, style) for line in lines]
