"""Share text: a header and a grid of coloured squares, as chat programs pass them on."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from tilewise._rules import GREEN, GREY, YELLOW, is_win
from tilewise._rules.notation import SQUARES, tidy
from tilewise._util.errors import TilewiseError
from tilewise._util.wording import counted

_FEWEST_SQUARES = 3  # Fewer in a row are a remark's decoration, unless words are that short.
_LONGEST_HEADER = 500

_SCORE = r"(?<=[\s*_])(?P<used>\d{1,4}|X)/(?:\d{1,4}|∞)(?![^\W_]|[/+=]|-\d)(?P<stars>(?:\\?\*)*)"
_NAME = r"(?i)\b(?:daily|practice|free) \w*[ou]rdle\b|\b(?:w|qu|d|oct|sedec)ordle #\d"
_NUMBER = r"(?i)(?<![^\W_])wordle[*_]* +#?(\d{1,3}(?:[,.'’ ]\d{3})|\d{1,6})\W*$"


class Header(NamedTuple):
    """A line like `Wordle 1,234 3/6*`. Some games' headers say nothing of the outcome."""

    rows: int | None = None
    won: bool | None = None
    hard: bool = False
    puzzle: int | None = None  # Only Wordle's own number, which names a day.


def find_header(line: str, *, after_grid: bool = False) -> Header | None:
    """After a grid, a header must name a game or a number, as `Skill 80/99` does not."""
    line = " ".join(line[:_LONGEST_HEADER].split())
    for score in reversed(list(re.finditer(_SCORE, line, re.IGNORECASE))):
        before = line[: score.start()]
        sure = re.search(r"(?i)dle|tilewise|[^\W\d_] #?\d[\d,. ]*\W*$", before)
        if re.search(r"[^\W\d_][^=]*$", before) and (sure or not after_grid):
            number = re.search(_NUMBER, before)
            won = score["used"].isdigit()
            return Header(
                rows=int(score["used"]) if won else None,
                won=won,
                hard=score["stars"].count("*") > _open_stars(before),
                puzzle=int(re.sub(r"\D", "", number[1])) if number else None,
            )
    return Header() if re.search(_NAME, line) else None


def after_header(line: str) -> str:
    """Return what follows a header on its line, or the whole of any other line."""
    return re.split(_SCORE, line, flags=re.IGNORECASE)[-1]


def _open_stars(text: str) -> int:
    """Count the stars of Markdown's emphasis that are still to be closed."""
    opened = sum(map(len, re.findall(r"(?<![\w*:\\])\*+(?=[^\s*])", text)))
    closed = sum(map(len, re.findall(r"(?<=[\w:])\*+", text)))
    return max(0, opened - closed)


def find_squares(line: str, length: int) -> tuple[list[str], str]:
    """Return the marks of each run of squares in a line, and the text beside them.

    Spaces may part the tiles of one row, and rows whose line breaks were lost may run together.
    """
    if line.isascii() and "square" not in line.lower() and ":" not in line:
        return [], line
    line = tidy(line)
    symbols = "".join(char if _is_symbol(char) else " " for char in line)
    runs = [run for run in symbols.split() if not SQUARES.keys().isdisjoint(run)]
    if runs and max(map(len, runs)) == 1:
        places = [place for place, char in enumerate(symbols) if char in SQUARES]
        runs = [symbols[places[0] : places[-1] + 1].replace(" ", "")]
    rows: list[str] = []
    for run in runs:
        if sum(char in SQUARES for char in run) >= min(length, _FEWEST_SQUARES):
            marks = _marks(run, length)
            whole = len(marks) % length == 0
            rows += re.findall("." * length, marks) if whole else [marks]
    return rows, "".join(" " if _is_symbol(char) else char for char in line)


def _is_symbol(char: str) -> bool:
    return char in SQUARES or unicodedata.category(char) == "So"


def _marks(run: str, length: int) -> str:
    strangers = [char for char in run if char not in SQUARES]
    core = run.strip("".join(strangers))
    if strangers and (len(core) % length or not SQUARES.keys() >= set(core)):
        name = unicodedata.name(strangers[0], "a symbol").lower()
        raise TilewiseError(f"{strangers[0]} ({name}) stands among the squares, but is no mark")
    return "".join(SQUARES[square] for square in core)


class Grid:
    """Each board's rows. Boards stand side by side in bands, which blank lines part."""

    def __init__(self, boards: int, length: int) -> None:
        self._count, self._length = boards, length
        self._boards: list[list[str]] = []
        self._band: list[list[str]] = []
        self._ran_together = False

    def __len__(self) -> int:
        return max(map(len, self._boards), default=0)

    @property
    def won(self) -> bool:
        return len(self._boards) == self._count and all(map(_is_solved, self._boards))

    def add(self, runs: Sequence[str]) -> None:
        """Take the runs of one line."""
        if self._count == 1 and len(runs) > 1:  # Line breaks were lost, unless it recurs.
            if self._ran_together:
                raise TilewiseError("the share text has boards side by side, but this game has 1")
            self._ran_together = True
        for part in [[run] for run in runs] if self._count == 1 else [runs]:
            self._add_line(part)

    def end_band(self) -> None:
        if len(self._boards) < self._count and len(self) > 1:  # Else the lines are double-spaced.
            self._band = []

    def rows(self) -> list[str]:
        """Return each turn's marks, joined by commas, with a solved board's left empty."""
        if self._boards and len(self._boards) != self._count:
            raise self._wrong_count(len(self._boards))
        for number, board in enumerate(self._boards, 1):
            if len(board) < len(self) and not _is_solved(board):
                raise TilewiseError(
                    f"board {number} of the share text has {counted(len(board), 'row')} "
                    f"and no win, but another has {len(self)}"
                )
        turns = range(len(self))
        return [",".join("".join(own[turn : turn + 1]) for own in self._boards) for turn in turns]

    def _add_line(self, runs: Sequence[str]) -> None:
        if self.won:
            raise TilewiseError(f"the share text goes on after the win in row {len(self)}")
        is_new_band = all(map(_is_solved, self._band))
        if is_new_band and len(self._boards) + len(runs) > self._count:
            raise self._wrong_count(len(self._boards) + len(runs))
        for run in runs:
            if len(run) != self._length:
                row = 1 if is_new_band else max(map(len, self._band)) + 1
                raise TilewiseError(
                    f"row {row} of the share text has {len(run)} squares, not {self._length}"
                )
        if is_new_band:
            self._band = [[] for _ in runs]
            self._boards += self._band
        # Under a solved board, some games pad with grey squares and others leave a gap.
        unsolved = [board for board in self._band if not _is_solved(board)]
        boards = self._band if len(runs) == len(self._band) else unsolved
        if len(runs) != len(boards):
            raise TilewiseError(
                f"a line of the share text has squares for {counted(len(runs), 'board')}, "
                f"but the line above it leaves {len(unsolved)} open"
            )
        for board, marks in zip(boards, runs, strict=True):
            if not _is_solved(board):
                board.append(marks)

    def _wrong_count(self, found: int) -> TilewiseError:
        return TilewiseError(
            f"the share text shows {counted(found, 'board')}, but this game has {self._count}"
        )


def _is_solved(rows: list[str]) -> bool:
    return bool(rows) and is_win(rows[-1])


def check_header(header: Header, grid: Grid) -> None:
    """Refuse a grid that was cut short, or that its header does not describe."""
    if not len(grid):
        raise TilewiseError("the share text has no rows of coloured squares")
    if header.rows not in (None, len(grid)):
        raise TilewiseError(
            f"the share text's header counts {header.rows} rows, but it has {len(grid)}"
        )
    if header.won not in (None, grid.won):
        raise TilewiseError(
            f"the share text's header says the game was {'won' if header.won else 'lost'}, "
            f"but its last row is {grid.rows()[-1]}"
        )


def format_share(
    rows: Sequence[str],
    *,
    limit: int | None,
    won: bool,
    hard: bool = False,
    high_contrast: bool = False,
) -> str:
    """Write a game's share text. Several boards stand side by side, a solved one left blank."""
    squares = str.maketrans(GREY + YELLOW + GREEN, "⬛🟦🟧" if high_contrast else "⬛🟨🟩")
    lines = [f"Tilewise {len(rows) if won else 'X'}/{limit or '∞'}{'*' * hard}", ""]
    for row in rows:
        boards = row.split(",")
        blank = "\u3000" * max(map(len, boards))  # A space as wide as a square.
        lines.append(" ".join(marks.translate(squares) or blank for marks in boards).rstrip())
    return "\n".join(lines)
