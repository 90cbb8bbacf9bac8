"""Choosing a table's column of words and its column of weights, and reading them."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from tilewise._rules.languages import normalise, quoted, spelling_fault
from tilewise._words.files.lines import SAMPLE, WORD_NAMES, heading_words
from tilewise._words.files.userlist import UserList
from tilewise._words.files.weights import (
    decimal_mark,
    is_ambiguous,
    is_missing,
    is_number,
    parse_weight,
)

# How the names of weight columns begin, best first.
_WEIGHT_NAMES = (
    *("weight", "peso", "poids", "gewicht", "agırlık"),
    *("prob", "prior", "likel", "freq", "frec", "frek", "haufig", "sıklık"),
    *("count", "cnt", "anzahl", "occur", "ocurr", "score"),
)
_NUMBERING_NAMES = {
    *("id", "index", "idx", "no", "nr", "row", "line", "position", "order", "puzzle", "game"),
    *("rank", "ranking", "rang", "rango", "length", "len", "letters", "year", "date", "day"),
}
_TEXT_NAMES = ("note", "notes", "comment", "definition", "meaning", "type", "class", "pos")
_TOTAL_NAMES = ("total", "totals", "sum", "summe", "gesamt", "totale", "toplam")
_LONG_RUN = 10  # This many rising numbers are no coincidence.
MOST_COLUMNS = 100


class Row(NamedTuple):
    number: int
    cells: Sequence[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class _Column(NamedTuple):
    place: int
    name: str
    cells: list[str]  # A sample, without the missing ones.

    def __str__(self) -> str:
        return quoted(self.name) if self.name else str(self.place + 1)


def mostly(truths: Iterable[bool]) -> bool:
    """Whether there are any, and at least half are true."""
    votes = list(truths)
    return 2 * sum(votes) >= len(votes) > 0


def is_word(cell: str) -> bool:
    return cell.isalpha() or not spelling_fault(normalise(cell))


def names_words(name: str) -> bool:
    words = heading_words(name)
    is_other = names_weights(name) or _names_numbering(name)
    return len(words) <= 2 and not WORD_NAMES.isdisjoint(words) and not is_other


def names_weights(name: str) -> bool:
    is_named = any(word.startswith(_WEIGHT_NAMES) for word in heading_words(name))
    return is_named and not _names_numbering(name)


def _names_numbering(name: str) -> bool:
    return not _NUMBERING_NAMES.isdisjoint(heading_words(name))


def is_known_name(name: str) -> bool:
    is_text = name.lower() in _TEXT_NAMES
    return is_text or names_words(name) or names_weights(name) or _names_numbering(name)


def read_rows(
    rows: list[Row], header: Sequence[str], into: UserList, likely_mark: str | None = None
) -> None:
    """Add each row's word and weight. `likely_mark` is the decimal mark if nothing else tells."""
    if not rows:
        return
    sample = rows[:SAMPLE]
    width = min(max(len(row.cells) for row in sample), MOST_COLUMNS)
    columns = [
        _Column(
            place,
            Row(0, header).cell(place),
            [row.cell(place) for row in sample if not is_missing(row.cell(place))],
        )
        for place in range(width)
    ]
    words = _word_column(columns, into).place
    weights = _weight_column(columns, words, into)
    if weights is None:
        for row in rows:
            into.add(row.number, row.cell(words))
        return
    mark = _settle_mark(rows, weights.place, likely_mark, into)
    total = 0.0
    for row in rows:
        word = row.cell(words)
        try:
            weight = parse_weight(row.cell(weights.place), mark)
        except ValueError as error:
            into.skip(row.number, " ".join(row.cells), str(error))
            continue
        is_footer = row is rows[-1] and len(rows) > 2 and word.lower() in _TOTAL_NAMES
        if is_footer and math.isclose(weight, total, rel_tol=1e-3):
            into.skip(row.number, word, "it is the sum of the rows above")
        else:
            into.add(row.number, word, weight)
        total += weight


def _word_column(columns: list[_Column], into: UserList) -> _Column:
    texts = [column for column in columns if mostly(map(is_word, column.cells))]
    if not texts:
        raise into.error("it has no column of words")
    named = [column for column in texts if names_words(column.name)]
    chosen = max(named or texts, key=lambda column: len(set(column.cells)))
    if len(named or texts) > 1:
        into.note(f"took the words from column {chosen} alone")
    return chosen


def _weight_column(columns: list[_Column], words: int, into: UserList) -> _Column | None:
    others = [column for column in columns if column.place != words and column.cells]
    named = [column for column in others if names_weights(column.name)]
    numeric = [column for column in others if mostly(map(is_number, column.cells))]
    for start in _WEIGHT_NAMES:
        for column in named:
            is_match = any(word.startswith(start) for word in heading_words(column.name))
            if is_match and column in numeric:
                return column
    numeric = [column for column in numeric if not _names_numbering(column.name)]
    for column in list(numeric):
        if _is_numbering(column, is_alone=len(numeric) == 1, is_first=column.place < words):
            numeric.remove(column)
            if not numeric or column.place > words:
                into.note(f"took column {column} for row numbers, not weights")
    if len(numeric) > 1:
        raise into.error(
            f"columns {' and '.join(map(str, numeric[:2]))} both hold numbers: put 'weight' above "
            "the one to use, in a header line, and quote any number that has a comma"
        )
    if numeric and numeric[0].name:
        into.note(f"took column {numeric[0]} for weights")
    if named and not numeric:
        into.note(f"column {named[0]} does not hold numbers, so the words are equally likely")
    return numeric[0] if numeric else None


def _is_numbering(column: _Column, *, is_alone: bool, is_first: bool) -> bool:
    """Whether a column only numbers the rows. Alone after the words, 1, 2, 3 are weights."""
    if (is_alone and not is_first) or not all(c.isdecimal() and len(c) < 10 for c in column.cells):
        return False
    steps = {int(later) - int(earlier) for earlier, later in pairwise(column.cells)}
    is_long = len(column.cells) >= _LONG_RUN
    return steps <= {1} or (is_long and is_first and (steps == {-1} or min(steps) > 0))


def _settle_mark(rows: list[Row], column: int, likely_mark: str | None, into: UserList) -> str:
    mark = decimal_mark(row.cell(column) for row in rows)
    doubtful = [row for row in rows if is_ambiguous(row.cell(column))]
    if mark is None and 0 < len(doubtful) < len(rows):  # If all are alike, so are their ratios.
        text, place = doubtful[0].cell(column), f"{into.unit} {doubtful[0].number}"
        value = parse_weight(text, likely_mark or ".")
        into.note(
            f"read {text} as {value:g} ({place}); if that is wrong, write the weights "
            "without thousands separators and with a fourth decimal"
        )
    return mark or likely_mark or "."
