"""A history kept in a spreadsheet, whose header row says what each column holds."""

import csv
import re
from collections.abc import Sequence

from tilewise._reading.headings import heading_words
from tilewise._reading.lines import MOST_HEADINGS, Line

_DELIMITERS = "\t;|,"
_GUESS = re.compile(r"(?i)\W*(?:guess|row|turn|word)\W*_?(\d+)\W*")
_DAYS = {"date", "day", "puzzle", "wordle"}
_SECRETS = {"answer", "secret", "solution"}
_YES = {"*", "1", "x", "y", "yes", "true", "hard"}


def as_plain_lines(lines: Sequence[Line]) -> Sequence[Line]:
    """Rewrite the rows below a header with Guess 1, Guess 2 and so on, without other columns."""
    for index, header in enumerate(lines[:MOST_HEADINGS]):
        for delimiter in _DELIMITERS:
            names = _cells(header.text, delimiter)
            if len(names) > 1 and any(map(_GUESS.fullmatch, names)):
                return [_plain(line, names, delimiter) for line in lines[index + 1 :]]
    return lines


def _plain(line: Line, names: Sequence[str], delimiter: str) -> Line:
    cells = _cells(line.text, delimiter)
    if len(cells) < 2:  # A line that `review --save` added.
        return line
    days, guesses, rest = [], [], []
    for name, cell in zip(names, map(str.strip, cells), strict=False):
        words = heading_words(name)
        if found := _GUESS.fullmatch(name):
            guesses.append((int(found[1]), cell))
        elif _SECRETS.intersection(words):
            rest.append(cell and f"={cell.removeprefix('=')}")
        elif "hard" in words or "mode" in words:
            rest.append("*" * (cell.lower() in _YES))
        elif _DAYS.intersection(words):
            days.append(cell)
    parts = [*days, *(guess for _, guess in sorted(guesses)), *cells[len(names) :], *rest]
    return line._replace(text=" ; ".join(parts))


def _cells(text: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        return [text]
