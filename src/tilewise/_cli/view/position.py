"""A position: its lists and rules, and its candidates."""

from tilewise._cli.findings import FEW, used_line
from tilewise._cli.view.screen import Screen
from tilewise._cli.view.text import Line, Text, fitted, flowed
from tilewise._game import Game
from tilewise._game.board import Board
from tilewise._game.frontend import lexicon_of, rules_of
from tilewise._game.kinds import kinds, tally
from tilewise._util.wording import counted


def heading(game: Game) -> Text:
    """Name the lists in use, and every rule that is not the usual one."""
    return Text("Lists: " + "; ".join([game.lists, *rules_of(game).remarks()]), "quiet")


def candidates(screen: Screen, game: Game, board: Board, everything: bool) -> list[Line]:
    """Count a board's candidates and, when they are few or `everything` is wanted, name them."""
    spelled = lexicon_of(game).spelled
    words, likely = board.candidates, board.likely
    title, groups = Text(counted(len(words), "candidate"), "title"), kinds(game, board)
    if counts := tally(groups):
        title += f"{':' if len(groups) > 1 else ','} {counts}"
    lines: list[Line] = [title]
    if len(likely or words) > FEW and not everything:
        return lines
    for kind, group in groups.items():
        label = kind.ljust(9) if len(groups) > 1 else ""
        style = "quiet" if likely and kind != "likely" else ""
        room, group = screen.width - len(label) - 2, tuple(map(spelled, group))
        texts = flowed(group, room)
        if style and len(texts) > 2 and not everything:
            texts = [fitted(group, len(group), room, screen.ellipsis)]
        for index, text in enumerate(texts):
            margin = " " * len(label) if index else label
            lines.append(Text(f"  {margin}", "quiet") + Text(text, style))
    used = used_line(game, words if everything else likely or words, everything)
    return [*lines, Text(f"  {used}", "quiet")] if used else lines
