"""A reviewed game, turn by turn."""

from textwrap import wrap

from tilewise._cli.view import tiles
from tilewise._cli.view.screen import Screen
from tilewise._cli.view.text import Line, Text, guess_count, table
from tilewise._game import Game
from tilewise._play.review import Review, Turn
from tilewise._rules import Clue

TITLES = ("", "", "candidates", "skill", "luck", "bot's pick")


def review(screen: Screen, game: Game, result: Review) -> list[Line]:
    clues = [Clue(turn.guess, turn.marks) for turn in result.turns]
    drawn = tiles.rows(screen, game, clues)
    arrow = screen.symbol("→", "->")
    grid: list[list[Line]] = [[Text(title, "quiet") for title in TITLES]]
    for number, (turn, clue, row) in enumerate(zip(result.turns, clues, drawn, strict=True), 1):
        grid.append(
            [
                Text(str(number), "quiet"),
                row + f"  {screen.marks(clue)}",
                f"{turn.before:,} {arrow} {turn.after:,}",
                _score(turn.skill),
                _score(turn.luck),
                turn.best + Text(f" saves {turn.saved:.2f}" * (turn.saved >= 0.005), "quiet"),
            ]
        )
    header, *rows = table(grid, "><>>><")
    lines: list[Line] = [*filter(None, [result.note]), "", header]
    for turn, row in zip(result.turns, rows, strict=True):
        lines += [row, *_remarks(screen, turn), ""]
    taken = guess_count(len(result.turns))
    verdict = f"You found {result.secret} in {taken}."
    if clues[-1].guess != result.secret:
        verdict = f"You did not find {result.secret} in {taken}."
    elif not result.won:
        verdict = f"You found {result.secret} in {taken}, past the limit."
    start = (result.note and game.widened()) or game
    bot = f" The bot takes {guess_count(len(result.bot.guesses))}:"
    return [
        *lines,
        Text(verdict, "title") + bot,
        *tiles.history(screen, start.after(*result.bot.clues)),
    ]


def _score(value: int) -> Text:
    return Text(str(value), "good" if value >= 80 else "warn" if value < 40 else "")


def _remarks(screen: Screen, turn: Turn) -> list[Line]:
    remarks = [(turn.comment, "")]
    if turn.ignored:
        remarks.append((f"It ignores a clue: {turn.ignored}.", "warn"))
    return [
        Text(f"   {line}", style)
        for text, style in remarks
        for line in (wrap(text, screen.width - 3) if screen.on_terminal else [text])
    ]
