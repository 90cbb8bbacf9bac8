"""Reading tree files: one path a line, or the indented form of Alex Selby's solver."""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from itertools import dropwhile
from typing import NamedTuple

from tilewise._game.setup import MAX_LIMIT
from tilewise._reading.text import decode
from tilewise._rules import GREEN, GREY, YELLOW
from tilewise._rules.spelling import Spelling
from tilewise._util.errors import TilewiseError
from tilewise._util.files import FilePath

_SEPARATORS = ",;|\t"
_PADDING = " \u00a0\"'“”‘’"
_SELBY_MARKS = r"([BYGbyg]{2,})([0-9]{1,4})"  # The marks, then the turn.
_FROM_SELBY = str.maketrans("BYG", GREY + YELLOW + GREEN)


class Line(NamedTuple):
    """A path, its place in the file, and the marks if the file states them."""

    number: int
    guesses: tuple[str, ...]
    marks: tuple[str, ...] = ()


class _Row(NamedTuple):
    number: int
    fields: list[str]


def read_lines(
    source: FilePath | bytes, spelling: Spelling, encoding: str | None
) -> tuple[list[Line], tuple[str, ...]]:
    """Return a file's paths, and any warning. Only their form is checked here, not their words."""
    name = "the tree" if isinstance(source, bytes) else os.fspath(source)
    text, _, note = decode(source, encoding, spelling.language)
    rows = list(_rows(text, spelling.tiles))
    word = cache(spelling.normalise)
    first_marked = next((at for at, row in enumerate(rows) if _states_marks(row, spelling)), None)
    if first_marked is None:
        found = _plain_lines(rows, word, spelling)
    else:
        found = _selby_lines(rows[first_marked:], word)
    lines = []
    try:
        for line in found:
            if len(line.guesses) > MAX_LIMIT:
                raise TilewiseError(f"line {line.number} has more than {MAX_LIMIT:,} guesses")
            lines.append(line)
    except TilewiseError as error:
        raise TilewiseError(f"{name}: {error}") from None
    if not lines:
        raise TilewiseError(f"{name} has no line of guesses such as salet,courd,nymph")
    return lines, (f"{name}: {note}",) if note else ()


def _rows(text: str, tiles: tuple[str, ...]) -> Iterator[_Row]:
    """Split the lines into fields, without comments, code fences, quotes and empty cells.

    A symbol that is on a tile loses its usual meaning.
    """
    used = "".join(tiles)
    separator = re.compile(f"[{''.join(mark for mark in _SEPARATORS if mark not in used)}]")
    padding = "".join(mark for mark in _PADDING if mark not in used)
    for number, line in enumerate(text.split("\n"), 1):
        line = line.partition("# " if "#" in used else "#")[0].strip()
        fields = [field for cell in separator.split(line) if (field := cell.strip(padding))]
        if len(fields) == 1:
            fields = fields[0].split()
        if fields and not line.startswith("```"):
            yield _Row(number, fields)


def _plain_lines(
    rows: list[_Row], word: Callable[[str], str], spelling: Spelling
) -> Iterator[Line]:
    lines = [Line(number, tuple(map(word, fields))) for number, fields in rows]
    played = Counter(guess for line in lines for guess in line.guesses)
    sizes = {guess: spelling.size(guess) for guess in played if _is_word(guess, spelling)}
    counts = Counter[int]()
    for guess, size in sizes.items():
        counts[size] += played[guess]
    openers = Counter(line.guesses[0] for line in lines)
    shared = next((word for word, n in openers.items() if n > max(1, len(lines) / 2)), None)
    usual = spelling.size(shared) if shared else max(counts, key=counts.__getitem__, default=0)

    def is_heading(line: Line) -> bool:
        """A path with a typo is still mostly words, and stays to be reported.

        A line that opens as most others do is a path even if its tiles were not declared.
        """
        if line.guesses[0] == shared:
            return False
        return 2 * sum(sizes.get(guess) == usual for guess in line.guesses) < len(line.guesses)

    return dropwhile(is_heading, lines)


def _is_word(field: str, spelling: Spelling) -> bool:
    if spelling.tiles:
        return spelling.fault(field) is None
    return not any(symbol.isascii() and not symbol.isalpha() for symbol in field)


def _states_marks(row: _Row, spelling: Spelling) -> bool:
    """Whether the row is in Selby's form. Where digits are tiles, a guess may look like marks."""
    stated = filter(None, (re.fullmatch(_SELBY_MARKS, field) for field in row.fields[1:]))
    return any(not spelling.tiles or len(m[1]) == spelling.size(row.fields[0]) for m in stated)


def _selby_lines(rows: list[_Row], word: Callable[[str], str]) -> Iterator[Line]:
    """Read `salet BBBBB1 courd BBBBB2 ...`. A line that begins with marks branches off the last.

    The turn numbers, not the indentation, say where. They start above 1 in a tree made from clues.
    """
    guesses: list[str] = []
    marks: list[str] = []
    first_turn = None
    for number, fields in rows:
        if branch := re.fullmatch(_SELBY_MARKS, fields[0]):
            kept = int(branch[2]) - (first_turn or 1)
            if not 0 <= kept < len(guesses):
                raise TilewiseError(f"line {number}: no guess above it has turn {branch[2]}")
            fields = [guesses[kept], *fields]
        else:
            kept = 0
        del guesses[kept:], marks[kept:]
        if len(fields) % 2:
            raise TilewiseError(f"line {number}: each guess needs its marks, as in salet BBYBG1")
        for guess, field in zip(fields[::2], fields[1::2], strict=True):
            stated = re.fullmatch(_SELBY_MARKS, field)
            if not stated:
                raise TilewiseError(f"line {number}: expected marks such as BBYBG1, not {field!r}")
            if first_turn is None:
                first_turn = int(stated[2])
            turn = first_turn + len(guesses)
            if int(stated[2]) != turn:
                raise TilewiseError(f"line {number}: {field} stands at turn {turn}")
            guesses.append(word(guess))
            marks.append(stated[1].upper().translate(_FROM_SELBY))
        yield Line(number, tuple(guesses), tuple(marks))
