"""The table of suggestions."""

from collections.abc import Callable, Sequence

from tilewise._advice import remarks as sentences
from tilewise._advice.ranking import Order, Suggestion
from tilewise._cli.findings import used_line
from tilewise._cli.view.looks import Look, look_of
from tilewise._cli.view.screen import Screen
from tilewise._cli.view.text import Line, Text, cells, fitted, odds, table, widest
from tilewise._game import Game
from tilewise._game.frontend import lexicon_of
from tilewise._rules import Clue
from tilewise._util.wording import percent

NOTABLE_RISK = 0.001

Column = tuple[str, str, str, list[Line]]  # Upper heading, lower heading, alignment, cells.


def suggestions(
    screen: Screen, game: Game, rows: Sequence[Suggestion], by: str | None = None
) -> list[Line]:
    """Tabulate guesses, with only the columns that have something to say, and a legend."""
    look = look_of(screen, game)
    columns = _figures(look, rows, by)
    grid = [[Text(lower, "quiet") for _, lower, _, _ in columns]]
    grid += map(list, zip(*(column[3] for column in columns), strict=True))
    header, *lines = table(grid, "".join(column[2] for column in columns))
    room = screen.width - cells(header) - 2
    title, samples = look.worst_title, list(map(look.worst_sample, rows))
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
    notes = [*_legend(look, rows), *filter(None, [used_line(game, possible)])]
    return [*out, *(Text(f"  {line}", "quiet") for line in notes)]


def remarks(game: Game, rows: Sequence[Suggestion], by: Order | None) -> list[Line]:
    """Say what the advice owes to keeping to everyday words, and what its figures are for."""
    return [Text(f"  {line}", "quiet") for line in sentences.remarks(game, rows, by or "best")]


def _legend(look: Look, rows: Sequence[Suggestion]) -> list[str]:
    star = "* can win now" if look.has_luck else "* a candidate"
    expected = [round(row.expected_guesses, 3) for row in rows if row.expected_guesses is not None]
    if not expected:
        return [f"{star}   cut: share of the candidates ruled out"]
    lines = [f"{star}   expect: guesses to finish (~ estimated)   cut: ruled out"]
    if any(row.risk for row in rows):
        order = "; a guess that is safer for some words can rank higher"
        lines.append("risk: chance of losing" + order * (expected != sorted(expected)))
    return lines


def _figures(look: Look, rows: Sequence[Suggestion], by: str | None) -> list[Column]:
    screen, game = look.screen, look.game
    spelled = lexicon_of(game).spelled

    def column(upper: str, lower: str, show: Callable[[Suggestion], Line]) -> Column:
        return upper, lower, ">", [show(row) for row in rows]

    def cut(left: float) -> Text:
        return Text(percent(1 - left / game.remaining, 1), "quiet")

    names: list[Line] = [
        Text("* " if row.possible else "  ", "good")
        + Text(spelled(row.word), "" if place else "title")
        for place, row in enumerate(rows)
    ]
    columns: list[Column] = [("", "  guess", "<", names)]
    if any(row.expected_guesses is not None for row in rows):
        columns.append(column("", "expect", _expected))
    if look.has_luck:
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
    if not rows[0].boards:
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
