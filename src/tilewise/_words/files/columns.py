"""Choosing a table's column of words and its column of weights, and reading them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from tilewise._reading.headings import (
    TOTAL_NAMES,
    WEIGHT_NAMES,
    heading_words,
    names_numbering,
    names_weights,
    names_words,
)
from tilewise._reading.lines import SAMPLE
from tilewise._rules.languages import quoted
from tilewise._words.files.cells import MOST_COLUMNS, Row, Vocabulary, mostly
from tilewise._words.files.numbering import Numbering
from tilewise._words.files.userlist import UserList
from tilewise._words.files.weights import (
    decimal_mark,
    is_ambiguous,
    is_missing,
    is_number,
    parse_weight,
)


class _Column(NamedTuple):
    place: int
    name: str
    cells: list[str]  # A sample, without the missing ones.

    def __str__(self) -> str:
        return quoted(self.name) if self.name else str(self.place + 1)


def read_rows(
    rows: list[Row],
    header: Sequence[str],
    vocabulary: Vocabulary,
    into: UserList,
    likely_mark: str | None = None,
) -> None:
    """Add each row's word and weight. `likely_mark` is the decimal mark if nothing else tells."""
    if not any(row.cells for row in rows[:SAMPLE]):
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
    words = _word_column(columns, vocabulary, into).place
    others = [column for column in columns if column.place != words and column.cells]
    weights = None
    if into.reading.weighted and len(rows) > 1:
        weights = _named_weights(others) or _only_weights(others, rows, words, into)
    if weights is None:
        for row in rows:
            into.add(row.number, row.cell(words))
    else:
        into.weight_column = f"column {weights}"
        _read_weighted(rows, words, weights, likely_mark, into)


def _read_weighted(
    rows: list[Row], words: int, weights: _Column, likely_mark: str | None, into: UserList
) -> None:
    mark = _settle_mark(rows, weights.place, likely_mark, into)
    total = 0.0
    for row in rows:
        word = row.cell(words)
        try:
            weight = parse_weight(row.cell(weights.place), mark)
        except ValueError as error:
            into.skip(row.number, " ".join(row.cells), str(error), word)
            continue
        is_footer = row is rows[-1] and len(rows) > 2 and word.lower() in TOTAL_NAMES
        if is_footer and math.isclose(weight, total, rel_tol=1e-3):
            into.skip(row.number, word, "it is the sum of the rows above")
        else:
            into.add(row.number, word, weight)
        total += weight


def _word_column(columns: list[_Column], vocabulary: Vocabulary, into: UserList) -> _Column:
    for column in columns:
        if column.name == into.reading.key:
            into.used_key = True
            return column
    texts = [column for column in columns if mostly(map(vocabulary.is_word, column.cells))]
    if not texts:
        return _misspelt_column(columns, into)
    if vocabulary.has_numbers:
        texts = _of_numbers(texts, vocabulary)
    named = [column for column in texts if names_words(column.name)]
    chosen = max(named or texts, key=lambda column: len(set(column.cells)))
    if len(named or texts) > 1:
        advice = "; --key picks another" if chosen.name else ""
        into.note(f"took the words from column {chosen} alone{advice}")
    return chosen


def _misspelt_column(columns: list[_Column], into: UserList) -> _Column:
    """Return the column that was meant for words. Reading it names the symbols in the way."""
    possible = [one for one in columns if one.cells and not _names_figures(one.name)]
    if not possible:
        raise into.error("it has no column of words")
    return max(possible, key=lambda one: (names_words(one.name), len(set("".join(one.cells)))))


def _names_figures(name: str) -> bool:
    return names_weights(name) or names_numbering(name)


def _of_numbers(columns: list[_Column], vocabulary: Vocabulary) -> list[_Column]:
    """Where words are numbers, pass over the columns that are named or shaped otherwise."""
    columns = [one for one in columns if not _names_figures(one.name)] or columns
    return [one for one in columns if all(map(vocabulary.is_word, one.cells))] or columns


def _is_numeric(column: _Column) -> bool:
    return mostly(map(is_number, column.cells))


def _named_weights(columns: list[_Column]) -> _Column | None:
    """Return the column of numbers whose name is the best one for weights."""
    named = [column for column in columns if names_weights(column.name) and _is_numeric(column)]
    for start in WEIGHT_NAMES:
        for column in named:
            if any(word.startswith(start) for word in heading_words(column.name)):
                return column
    return None


def _only_weights(
    columns: list[_Column], rows: list[Row], words: int, into: UserList
) -> _Column | None:
    """Return the one column of numbers that does more than number or date the rows."""
    numeric = [one for one in columns if _is_numeric(one) and not names_numbering(one.name)]
    fullest = max((len(one.cells) for one in numeric), default=0)
    numeric = [one for one in numeric if 2 * len(one.cells) >= fullest]  # Others are strays.
    numbering = Numbering(rows, words, [column.place for column in columns])
    meanings = [numbering.meaning(one.place, is_alone=len(numeric) == 1) for one in numeric]
    possible = [one for one, meaning in zip(numeric, meanings, strict=True) if not meaning]
    if len(possible) > 1:
        raise into.error(
            f"columns {' and '.join(map(str, possible[:2]))} both hold numbers: put 'weight' above "
            "the one to use, in a header line, and quote any number that has a comma"
        )
    passed_over = [
        f"column {column} for {meaning}"
        for column, meaning in zip(numeric, meanings, strict=True)
        if meaning and (not possible or column.place > words)
    ]
    if passed_over:
        advice = "" if possible else "; a header such as word,weight says otherwise"
        into.note(f"took {' and '.join(passed_over)}, not weights{advice}")
    if possible and possible[0].name:
        into.note(f"took column {possible[0]} for weights")
    named = [column for column in columns if names_weights(column.name)]
    if named and not possible:
        into.note(f"column {named[0]} does not hold numbers, so the words are equally likely")
    return possible[0] if possible else None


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
