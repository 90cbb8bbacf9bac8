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
from tilewise._reading.lines import SAMPLE, mostly
from tilewise._reading.records import MOST_FIELDS
from tilewise._reading.tables import Row, Table, is_missing
from tilewise._rules.languages import quoted
from tilewise._words.files.numbering import meaning
from tilewise._words.files.userlist import UserList
from tilewise._words.files.vocabulary import Vocabulary, are_ticks
from tilewise._words.files.weights import (
    decimal_mark,
    is_ambiguous,
    is_number,
    parse_weight,
)

_MOST_PUZZLES = 20_000  # More than any game has had.


class _Column(NamedTuple):
    place: int
    name: str
    cells: list[str]  # A sample, without the missing ones.

    def __str__(self) -> str:
        return quoted(self.name) if self.name else str(self.place + 1)


def read_columns(table: Table, vocabulary: Vocabulary, into: UserList) -> None:
    """Add each row's word and weight."""
    for title in table.titles:
        into.skip(title.number, title.text, "it looks like a title")
    if table.delimiter in (",", " ") and into.reading.weighted:
        table = _with_whole_numbers(table, into)
    sample = table.rows[:SAMPLE]
    columns = [
        _Column(
            place,
            Row(0, table.header).cell(place),
            [row.cell(place) for row in sample if not is_missing(row.cell(place))],
        )
        for place in range(min(max((len(row.cells) for row in sample), default=0), MOST_FIELDS))
    ]
    if not columns:
        return
    words = _word_column(columns, vocabulary, into).place
    others = [column for column in columns if column.place != words and column.cells]
    weights = None
    if into.reading.weighted and len(table.rows) > 1:
        weights = _named_weights(others) or _only_weights(others, table.rows, words, into)
        if not weights and (name := next(filter(names_weights, table.header), None)):
            into.note(
                f"column {quoted(name)} does not hold numbers, so the words are equally likely"
            )
    if weights:
        into.weight_column = f"column {weights}"
        _read_weighted(table, words, weights.place, into)
    else:
        for row in table.rows:
            into.add(row.number, row.cell(words))


def _with_whole_numbers(table: Table, into: UserList) -> Table:
    """Mend numbers in the last column that the delimiter has cut, as in `crane,0,5`."""
    rows, last = table.rows, (len(table.header) or 2) - 1

    def is_cut(row: Row) -> bool:
        return len(row.cells) > last + 1 and all(map(str.isdigit, row.cells[last:]))

    def mended(row: Row) -> Row:
        return row._replace(cells=[*row.cells[:last], table.delimiter.join(row.cells[last:])])

    if not (cut := next(filter(is_cut, rows), None)):
        return table
    # Unless some row is whole or every number begins with 0, these may be columns of their own.
    has_whole = any(len(row.cells) == last + 1 and is_number(row.cells[-1]) for row in rows)
    is_named = any(map(names_weights, table.header[-1:])) and not is_number(cut.cells[0])
    if not (has_whole or is_named or all(row.cell(last) == "0" for row in rows)):
        return table
    into.note(f"read {mended(cut).cells[-1]} as one number (line {cut.number})")
    return table._replace(rows=[mended(row) if is_cut(row) else row for row in rows])


def _word_column(columns: list[_Column], vocabulary: Vocabulary, into: UserList) -> _Column:
    for column in columns:
        if column.name == into.reading.key:
            into.used_key = True
            return column
    unnamed = [one for one in columns if not (names_weights(one.name) or names_numbering(one.name))]
    texts = [one for one in columns if mostly(map(vocabulary.is_word, one.cells))]
    texts = [one for one in texts if not are_ticks(one.cells)] or texts
    if not texts:  # Reading the column that was meant for words names the symbols in the way.
        if not any(one.cells for one in unnamed):
            raise into.error("it has no column of words")
        return max(unnamed, key=lambda one: (names_words(one.name), len(set("".join(one.cells)))))
    if vocabulary.has_numbers:  # Pass over the columns that are named or shaped otherwise.
        texts = [one for one in texts if one in unnamed] or texts
        texts = [one for one in texts if all(map(vocabulary.is_word, one.cells))] or texts
    texts = [one for one in texts if names_words(one.name)] or texts
    chosen = max(texts, key=lambda one: len(set(filter(vocabulary.is_word, one.cells))))
    if len(texts) > 1:
        advice = "; --key picks another" if chosen.name else ""
        into.note(f"took the words from column {chosen} alone{advice}")
    return chosen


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
    columns: list[_Column], rows: Sequence[Row], words: int, into: UserList
) -> _Column | None:
    """Return the one column of numbers that does more than number or date the rows."""
    numeric = [one for one in columns if _is_numeric(one) and not names_numbering(one.name)]
    fullest = max((len(one.cells) for one in numeric), default=0)
    numeric = [one for one in numeric if 2 * len(one.cells) >= fullest]  # Others are strays.
    cells = {one.place: [row.cell(one.place) for row in rows[:_MOST_PUZZLES]] for one in columns}
    possible, passed_over = [], []
    for one in numeric:
        others = [each for place, each in cells.items() if place != one.place]
        leads, is_alone = one.place < words, len(numeric) == 1
        if held := meaning(cells[one.place], others, leads=leads, is_alone=is_alone):
            passed_over.append((leads, f"column {one} for {held}"))
        else:
            possible.append(one)
    if len(possible) > 1:
        raise into.error(
            f"columns {' and '.join(map(str, possible[:2]))} both hold numbers: put 'weight' above "
            "the one to use, in a header line, and quote any number that has a comma"
        )
    if taken := [text for leads, text in passed_over if not (possible and leads)]:
        advice = ", so the words are equally likely; a header such as word,weight says otherwise"
        into.note(f"took {' and '.join(taken)}, not weights{'' if possible else advice}")
    if possible and possible[0].name:
        into.note(f"took column {possible[0]} for weights")
    return possible[0] if possible else None


def _read_weighted(table: Table, words: int, weights: int, into: UserList) -> None:
    mark = _decimal_mark(table, weights, into)
    total = 0.0
    for row in table.rows:
        word = row.cell(words)
        try:
            weight = parse_weight(row.cell(weights), mark)
        except ValueError as error:
            into.skip(row.number, " ".join(row.cells), str(error), word)
            continue
        is_footer = row is table.rows[-1] and len(table.rows) > 2 and word.lower() in TOTAL_NAMES
        if is_footer and math.isclose(weight, total, rel_tol=1e-3):
            into.skip(row.number, word, "it is the sum of the rows above")
        else:
            into.add(row.number, word, weight)
        total += weight


def _decimal_mark(table: Table, column: int, into: UserList) -> str:
    if mark := decimal_mark(row.cell(column) for row in table.rows):
        return mark
    mark = "," if table.delimiter == ";" else "."
    doubtful = [row for row in table.rows if is_ambiguous(row.cell(column))]
    if not table.delimiter:  # In JSON a point is never in doubt.
        doubtful = [row for row in doubtful if "," in row.cell(column)]
    if 0 < len(doubtful) < len(table.rows):  # If all are alike, so are their ratios.
        text = doubtful[0].cell(column)
        into.note(
            f"read {text} as {parse_weight(text, mark):g} ({into.unit} {doubtful[0].number}); "
            "if that is wrong, write the weights without thousands separators "
            "and with a fourth decimal"
        )
    return mark
