"""Tiles, boards and keyboards. Without colour, green is [A], yellow is (A) and grey is a."""

from collections.abc import Mapping, Sequence

from tilewise._cli.view.screen import Screen
from tilewise._cli.view.text import (
    Line,
    Text,
    cells,
    in_place,
    join,
    pad,
    table,
    widest,
)
from tilewise._game import Game
from tilewise._game.frontend import lexicon_of, steps
from tilewise._rules import GREEN, GREY, YELLOW, Clue

BRACKETS = {GREEN: "[]", YELLOW: "()", GREY: "  "}


def tile(screen: Screen, letter: str, mark: str, width: int = 1) -> Text:
    face = screen.spelling.capital(letter) if screen.colour or mark != GREY else letter
    face += " " * (width - cells(face))
    left, right = (screen.painted(bracket, "rim", mark) for bracket in BRACKETS[mark])
    return _fixed(screen, letter, left + screen.painted(face, "tile", mark) + right)


def _fixed(screen: Screen, letter: str, drawn: Text) -> Text:
    return in_place(drawn) if screen.spelling.right_to_left(letter) else drawn


def _faces(screen: Screen, clue: Clue) -> list[tuple[str, str]]:
    """Return each tile with its mark, from left to right."""
    faces = list(zip(screen.spelling.shown(clue.guess), clue.marks, strict=True))
    return faces[::-1] if screen.spelling.right_to_left(clue.guess) else faces


def _tile_width(game: Game) -> int:
    return widest(lexicon_of(game).tiles)


def row(screen: Screen, clue: Clue, width: int = 1) -> Text:
    return join("", (tile(screen, *each, width) for each in _faces(screen, clue)))


def rows(screen: Screen, game: Game, clues: Sequence[Clue], height: int = 0) -> list[Text]:
    """Draw one board's clues, with empty rows below them up to `height`."""
    width = _tile_width(game)
    empty = Text(f" {screen.symbol('·', '_'):<{width}} " * game.length, "quiet")
    return [row(screen, clue, width) for clue in clues] + [empty] * (height - len(clues))


def large_rows(screen: Screen, game: Game, height: int) -> list[Text]:
    """Draw the only board in square tiles, three lines high. It takes colour and Unicode."""
    width = _tile_width(game)
    lines: list[Text] = []
    for clue in game.clues:
        top, bottom = (
            join(
                " ",
                (
                    screen.painted(half * (width + 4), "edge", mark)
                    for _, mark in _faces(screen, clue)
                ),
            )
            for half in "▄▀"
        )
        faces = []
        for letter, mark in _faces(screen, clue):
            margin = screen.painted(" ", "tile", mark)
            faces.append(margin + tile(screen, letter, mark, width) + margin)
        lines += [top, join(" ", faces), bottom]
    for _ in range(height - len(game.clues)):
        for left, middle, right in ("╭─╮", "│ │", "╰─╯"):
            lines.append(
                Text(" ".join([left + middle * (width + 2) + right] * game.length), "quiet")
            )
    return lines


def history(screen: Screen, game: Game, height: int = 0, counts: bool = True) -> list[Text]:
    """Draw the only board, with its marks spelled out."""
    notes: list[tuple[Line, Line]] = [
        (screen.marks(step.clues[-1]), Text(f"{step.remaining:,} left", "quiet"))
        if counts and not step.won
        else (screen.marks(step.clues[-1]), "")
        for step in steps(game)[1:]
    ]
    drawn = rows(screen, game, game.clues, height)
    notes += [("", "")] * (len(drawn) - len(notes))
    numbered = enumerate(zip(drawn, notes, strict=True), 1)
    return table([(Text(str(n), "quiet"), tiles, *note) for n, (tiles, note) in numbered], "><<>")


def keyboard(screen: Screen, game: Game) -> list[Text]:
    """Draw each letter with its best mark on the boards still open; a ruled-out one is a dot."""
    marks = _letter_marks(game)
    width = _tile_width(game)

    def key(letter: str) -> Text:
        if letter not in marks:
            face = screen.spelling.capital(letter) if screen.colour else letter
            return _fixed(screen, letter, " " + pad(face, width + 1))
        if marks[letter] == GREY:
            return " " + pad(Text(screen.symbol("·", "."), "quiet"), width + 1)
        return tile(screen, letter, marks[letter], width)

    layout = screen.spelling.keyboard(lexicon_of(game).tiles)
    longest = max(map(len, layout))
    if len(layout) > 6 or longest * (width + 2) > screen.width:
        # An alphabet too large to draw: only the letters played say anything.
        return [join("", (tile(screen, letter, mark, width) for letter, mark in marks.items()))]
    return [
        " " * ((longest - len(keys)) * (width + 2) // 2) + join("", map(key, keys))
        for keys in layout
    ]


def _letter_marks(game: Game) -> Mapping[str, str]:
    boards = [board for board in game.boards if not board.solved] or game.boards
    seen = [entry for board in boards for entry in board.letters.items()]
    return dict(sorted(seen, key=lambda entry: (GREY, YELLOW, GREEN).index(entry[1])))
