"""A position: its lists and rules, its candidates, and the table of suggestions."""

from collections.abc import Callable, Sequence

from tilewise._advice import remarks as sentences
from tilewise._advice.ranking import Order, Suggestion
from tilewise._cli.findings import FEW, used_line
from tilewise._cli.view.screen import Screen
from tilewise._cli.view.text import Line, Text, cells, fitted, flowed, odds, table, widest
from tilewise._game import Game
from tilewise._game.board import Board
from tilewise._game.frontend import (
    lexicon_of,
    rules_of,
)
from tilewise._rules import Clue
from tilewise._util.wording import counted, percent

NOTABLE_RISK = 0.001

Column = tuple[str, str, str, list[Line]]  # Upper heading, lower heading, alignment, cells.


def heading(game: Game) -> Text:
    """Name the lists in use, and every rule that is not the usual one."""
    return Text("Lists: " + "; ".join([game.lists, *rules_of(game).remarks()]), "quiet")


def candidates(screen: Screen, game: Game, everything: bool = False) -> list[Line]:
    """Count the candidates and, when they are few or `everything` is wanted, name them."""
    if len(game.boards) == 1:
        [board] = game.boards
        named = everything or len(board.likely or board.candidates) <= FEW
        used = used_line(game, board.candidates, everything) if named else None
        lines = _board_candidates(screen, game, board, everything)
        return [*lines, Text(f"  {used}", "quiet")] if used else lines
    lines = []
    for number, board in enumerate(game.boards, 1):
        label = Text(f"#{number:<2} ", "title")
        count = len(board.candidates)
        if everything and not board.solved:
            first, *rest = _board_candidates(screen, game, board, everything)
            lines += [label + first, *rest]
        elif count and len(board.likely) <= FEW and not board.solved:
            lines.append(label + fitted(board.candidates, count, screen.width - 4, screen.ellipsis))
    return lines or [Text(f"{counted(game.remaining, 'candidate')} in all", "title")]


def _board_candidates(screen: Screen, game: Game, board: Board, everything: bool) -> list[Line]:
    words, likely = board.candidates, board.likely
    title = Text(counted(len(words), "candidate"), "title")
    groups = [("", words, "")]
    rest = "unlikely" if lexicon_of(game).day else "obscure"  # A well-known word may be used up.
    if words and not likely:
        title += f", all {rest}" if len(words) > 1 else f", an {rest} one"
    elif len(likely) < len(words):
        title += f": {len(likely):,} likely, {len(words) - len(likely):,} {rest}"
        groups = [("likely   ", likely, ""), (rest.ljust(9), words[len(likely) :], "quiet")]
    lines: list[Line] = [title]
    if len(likely or words) > FEW and not everything:
        return lines
    for label, group, style in groups:
        room = screen.width - len(label) - 2
        texts = flowed(group, room)
        if style and len(texts) > 2 and not everything:
            texts = [fitted(group, len(group), room, screen.ellipsis)]
        for index, text in enumerate(texts):
            margin = " " * len(label) if index else label
            lines.append(Text(f"  {margin}", "quiet") + Text(text, style))
    return lines


def suggestions(
    screen: Screen, game: Game, rows: Sequence[Suggestion], by: str | None = None
) -> list[Line]:
    """Tabulate guesses, with only the columns that have something to say, and a legend."""
    columns = _figures(screen, game, rows, by)
    grid = [[Text(lower, "quiet") for _, lower, _, _ in columns]]
    grid += map(list, zip(*(column[3] for column in columns), strict=True))
    header, *lines = table(grid, "".join(column[2] for column in columns))
    room = screen.width - cells(header) - 2
    title, samples = "words", [(row.worst_words, row.worst) for row in rows]
    if len(game.boards) > 1:
        title = "worst by board"
        samples = [
            (tuple(str(b.worst) if b else "-" for b in row.boards), len(row.boards)) for row in rows
        ]
    beside = room >= widest([title, *(fitted(*each, 0, screen.ellipsis) for each in samples)])
    out: list[Line] = [
        _upper_headings(screen, columns, [widest(cell) for cell in zip(*grid, strict=True)]),
        header + Text(f"  {title}" * beside, "quiet"),
    ]
    for line, (words, total) in zip(lines, samples, strict=True):
        text = Text(
            fitted(words, total, room if beside else screen.width - 6, screen.ellipsis), "quiet"
        )
        out += [line + "  " + text] if beside else [line, "    " + text]
    possible = [row.word for row in rows if row.possible]
    notes = [*_legend(game, rows), *filter(None, [used_line(game, possible)])]
    return [*out, *(Text(f"  {line}", "quiet") for line in notes)]


def remarks(game: Game, rows: Sequence[Suggestion], by: Order | None) -> list[Line]:
    """Say what the advice owes to keeping to everyday words, and what its figures are for."""
    return [Text(f"  {line}", "quiet") for line in sentences.remarks(game, rows, by or "best")]


def _legend(game: Game, rows: Sequence[Suggestion]) -> list[str]:
    star = "* a candidate" if game.absurd else "* can win now"
    expected = [round(row.expected_guesses, 3) for row in rows if row.expected_guesses is not None]
    if not expected:
        return [f"{star}   cut: share of the candidates ruled out"]
    lines = [f"{star}   expect: guesses to finish (~ estimated)   cut: ruled out"]
    if any(row.risk for row in rows):
        order = "; a guess that loses on fewer words can rank higher"
        lines.append("risk: chance of losing" + order * (expected != sorted(expected)))
    return lines


def _figures(
    screen: Screen, game: Game, rows: Sequence[Suggestion], by: str | None
) -> list[Column]:
    def column(upper: str, lower: str, show: Callable[[Suggestion], Line]) -> Column:
        return upper, lower, ">", [show(row) for row in rows]

    def cut(left: float) -> Text:
        return Text(percent(1 - left / game.remaining, 1), "quiet")

    names: list[Line] = [
        Text("* " if row.possible else "  ", "good") + Text(row.word, "" if place else "title")
        for place, row in enumerate(rows)
    ]
    columns: list[Column] = [("", "  guess", "<", names)]
    if any(row.expected_guesses is not None for row in rows):
        columns.append(column("", "expect", _expected))
    if not game.absurd:
        columns.append(column("", "win", _win))
    if any(row.risk is not None for row in rows):
        columns.append(column("", "risk", _risk))
    if by == "entropy":
        columns.append(column("", "bits", lambda row: f"{row.entropy:.3f}"))
    places = 1 if any(row.average >= 100 for row in rows) else 2
    columns += [
        column("average", "left", lambda row: f"{row.average:,.{places}f}"),
        column("average", "cut", lambda row: cut(row.average)),
        column("worst case", "left", lambda row: f"{row.worst:,}"),
        column("worst case", "cut", lambda row: cut(row.worst)),
    ]
    if len(game.boards) == 1:
        columns.append(("worst case", "marks", "<", [_worst_marks(screen, row) for row in rows]))
    return columns


def _upper_headings(screen: Screen, columns: Sequence[Column], widths: Sequence[int]) -> Text:
    spans: dict[str, int] = {}
    for (upper, *_), width in zip(columns, widths, strict=True):
        spans[upper] = spans.get(upper, -2) + width + 2
    rule = screen.symbol("─", "-")
    titles = (
        f"{upper} ".ljust(span, rule) if upper else " " * span for upper, span in spans.items()
    )
    return Text("  ".join(titles), "quiet")


def _expected(row: Suggestion) -> str:
    if row.expected_guesses is None:
        return ""
    return f"{'' if row.exact else '~'}{row.expected_guesses:.3f}"


def _win(row: Suggestion) -> Line:
    return percent(row.win_chance) if row.win_chance else Text("-", "quiet")


def _risk(row: Suggestion) -> Line:
    if not row.risk:
        return "" if row.risk is None else Text("-", "quiet")
    return Text(odds(row.risk), "warn" if row.risk >= NOTABLE_RISK else "quiet")


def _worst_marks(screen: Screen, row: Suggestion) -> Line:
    clues = map(Clue, row.word.split(), row.worst_marks.split())
    return " ".join(map(screen.marks, clues))
