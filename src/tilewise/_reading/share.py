"""Share text: a header and a grid of coloured squares, as chat programs pass them on."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from tilewise._rules import GREEN, YELLOW, is_win
from tilewise._rules.notation import SQUARES, tidy
from tilewise._util.errors import TilewiseError
from tilewise._util.wording import counted

_FEWEST_SQUARES = 3  # Fewer in a row are a remark's decoration, unless they fill a word.
_LONGEST_HEADER = 500
_MOST_ROWS = 1_000

_SCORE = r"(?<=[\s*_(])(?P<used>\d{1,4}|X)/(?:\d{1,4}|∞)(?![^\W_]|[/+=]|-\d)(?P<stars>(?:\\?\*)*)"
_NAME = (
    r"(?i)\b(?:daily|practice|free) (?:\w+ )?\w*[ou]rdle\b"
    r"|\b(?:[wd]ordle #|(?:qu|oct|sedec)ordle #?)\d"
)
# In Sutom and its kin red is right, the yellow disc elsewhere, and blue absent.
_RED_IS_RIGHT = r"(?<![🟥🟡🟦🟩🟨🟧⬛⬜])[🟥🟡🟦]{3,}+(?![🟩🟨🟧⬛⬜])"
_TITLE = r"(?i)dle|tilewise|(?:[^\W\d_] #?|#[^\W\d_]+)\d[\d,. ]*\W*$"
_RATING = r"(?i)(?:skill|luck)\W*$"  # WordleBot's, as in "Skill 80/99".
_NUMBER = r"(?i)(?<![^\W_])wordle[*_]* +#?(\d{1,3}(?:[,.'’ ]\d{3})|\d{1,6})\W*$"


class Header(NamedTuple):
    """A line like `Wordle 1,234 3/6*`. Some games' headers say nothing of the outcome."""

    rows: int | None = None
    won: bool | None = None
    hard: bool = False
    puzzle: int | None = None  # Only Wordle's own number, which names a day.


@lru_cache(maxsize=1024)
def find_header(line: str, *, after_grid: bool = False) -> Header | None:
    """After a grid, a header must name a game or a number, as `I give it 9/10` does not."""
    if "/" not in line and "dle" not in line.lower():  # Most lines of a chat end here.
        return None
    score = _find_score(line)
    if score is None:
        return Header() if re.search(_NAME, line[:_LONGEST_HEADER]) else None
    before = " ".join(line[: score.start()].split())
    if after_grid and not re.search(_TITLE, before):
        return None
    number = re.search(_NUMBER, before)
    won = score["used"].isdigit()
    return Header(
        rows=int(score["used"]) if won else None,
        won=won,
        hard=score["stars"].count("*") > _open_stars(line[: score.start()]),
        puzzle=int(re.sub(r"\D", "", number[1])) if number else None,
    )


def split_header(line: str) -> tuple[str, str]:
    """Part a line where its header's score ends. Any other line is all second part."""
    score = _find_score(line)
    end = score.end() if score else 0
    return line[:end], line[end:]


def _find_score(line: str) -> re.Match[str] | None:
    """Of a line's scores, a chat's date comes before the game's, and a remark after its grid."""
    found = None
    for score in re.finditer(_SCORE, line[:_LONGEST_HEADER], re.IGNORECASE):
        before = line[: score.start()]
        if found and not SQUARES.keys().isdisjoint(tidy(before[found.end() :])):
            break
        if re.search(r"[^\W\d_][^=]*$", before) and not re.search(_RATING, before):
            found = score
    return found


def _open_stars(text: str) -> int:
    """Count the stars of Markdown's emphasis that are still to be closed. A bullet opens none."""
    count = 0
    for stars in re.findall(r"\*+", re.sub(r"\\\*|(?<!\S)\*+\s", "", text)):
        count += -len(stars) if len(stars) <= count else len(stars)
    return count


def is_red_right(text: str) -> bool:
    """Whether the text names such a game, or has a row that only such a game could have."""
    is_mixed = any(len(set(row)) > 1 for row in re.findall(_RED_IS_RIGHT, tidy(text)))
    return is_mixed or re.search(r"(?i)\b(?:sutom|tusmo)\b", text) is not None


def recoloured(text: str) -> str:
    """Give the rows of a game in which red is right their usual colours."""
    usual = str.maketrans("🟥🟦", "🟩⬛")
    return re.sub(_RED_IS_RIGHT, lambda row: row[0].translate(usual), tidy(text))


def split_games(lines: Sequence[str], length: int) -> Iterator[tuple[str, Sequence[str]]]:
    """Yield each game's header line and all its lines. A header with no grid is a remark."""
    start, heading, has_grid = 0, "", False
    latest: int | None = None  # The last header since the last squares.
    for number, line in enumerate(lines):
        if find_header(line, after_grid=has_grid or latest is not None):
            latest = number
        if has_squares(line, length):
            if latest is not None:
                if has_grid:
                    yield heading, lines[start:latest]
                    start = latest
                heading = lines[latest]
            latest, has_grid = None, True
    yield heading, lines[start:]


def has_squares(line: str, length: int) -> bool:
    try:
        return bool(find_squares(line, length)[0])
    except TilewiseError:  # Whoever reads them will name the fault.
        return True


@lru_cache(maxsize=1024)  # A chat has the same few rows again and again.
def find_squares(line: str, length: int) -> tuple[Sequence[str], str]:
    """Return the marks of each run of squares in a line, and the text beside them.

    Spaces may part the tiles of one row, and rows whose line breaks were lost may run together.
    """
    if line.isascii() and not re.search("(?i):|square|circle|heart", line):
        return [], line
    line = tidy(line)
    symbols = "".join(char if _is_symbol(char) else " " for char in line)
    runs = [run for run in symbols.split() if not SQUARES.keys().isdisjoint(run)]
    if runs and max(map(len, runs)) == 1:
        places = [place for place, char in enumerate(symbols) if char in SQUARES]
        runs = [symbols[places[0] : places[-1] + 1].replace(" ", "")]
    rows: list[str] = []
    for run in runs:
        squares = sum(char in SQUARES for char in run)
        if squares >= _FEWEST_SQUARES or len(run) == length:
            marks = _marks(run, length)
            whole = len(marks) % length == 0
            rows += re.findall("." * length, marks) if whole else [marks]
    return rows, "".join(" " if _is_symbol(char) else char for char in line)


def _is_symbol(char: str) -> bool:
    return char in SQUARES or unicodedata.category(char) == "So"


def _marks(run: str, length: int) -> str:
    strangers = [char for char in run if char not in SQUARES]
    core = run.strip("".join(strangers))
    if strangers and (len(core) % length or set(core) - SQUARES.keys()):
        name = unicodedata.name(strangers[0], "a symbol").lower()
        raise TilewiseError(f"{strangers[0]} ({name}) stands among the squares, but is no mark")
    for mark in (YELLOW, GREEN):
        if len(alike := sorted({square for square in core if SQUARES[square] == mark})) > 1:
            raise TilewiseError(f"a row has both {' and '.join(alike)}, so it is another game's")
    return "".join(SQUARES[square] for square in core)


class Grid:
    """Each board's rows. Boards stand side by side in bands, which blank lines part."""

    def __init__(self, boards: int, length: int, limit: int | None) -> None:
        self._count, self._length, self._limit = boards, length, limit
        self._boards: list[list[str]] = []
        self._band: list[list[str]] = []
        self._ran_together = self._double_spaced = False

    def __len__(self) -> int:
        return max(map(len, self._boards), default=0)

    @property
    def won(self) -> bool:
        return len(self._boards) == self._count and all(map(_is_solved, self._boards))

    def add(self, runs: Sequence[str]) -> None:
        """Take the runs of one line."""
        width = len(runs)
        if width > self._count:  # Line breaks were lost, unless it recurs.
            if self._ran_together:
                raise TilewiseError(
                    f"the share text has {width} boards side by side, "
                    f"but this game has {self._count}"
                )
            self._ran_together = True
            if self._count == 1 or self._count % 2 == width % 2 == 0:
                width = min(self._count, 2)  # Games of several boards show them in pairs.
        for start in range(0, len(runs), width):
            self._add_line(runs[start : start + width])

    def end_band(self) -> None:
        """Take a blank line."""
        self._double_spaced |= len(self) == 1
        if len(self._boards) < self._count and not self._double_spaced:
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
        if len(self) == _MOST_ROWS:
            raise TilewiseError(f"the share text has more than the limit of {_MOST_ROWS:,} rows")
        at_limit = any(len(board) == self._limit for board in self._band)
        is_lost = at_limit and len(self._boards) < self._count
        is_new_band = is_lost or all(map(_is_solved, self._band))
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
