"""JSON, and arrays copied from programs, as tables. Every number is kept as its text."""

import json
import re
from collections.abc import Callable, Iterator

from tilewise._reading.headings import is_known_name
from tilewise._reading.lines import mostly
from tilewise._reading.tables import Row, Table
from tilewise._util.errors import TilewiseError

MOST_FIELDS = 100  # An object with more keys is a list of them, and no record.
DEEPEST = 20

_COMMENTS = r"(?:\s|(?:#|//|```).*)*+"
_ASSIGNMENT = r"(?m)^[\w .]{0,60}?(\w+)(?:: ?[\w\[\]<> ]{1,40})? *= *(?=[\[{])"
_PLAIN_ARRAY = r"(?s)\s*\[(?:[^\[\]{}]*\][;\s]*|[^\n\"'\[\]{}]*\].*)"
_DECODER = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=str)

_Record = dict[str | int, str]  # A field without a name has its place; 0 is the record's own key.


def is_json(text: str) -> bool:
    """Whether the text begins as JSON or a program's array does, unlike `[a title]`."""
    start = re.match(_COMMENTS + r"(?:[\w .:\[\]<>]{1,100}= *)?(?=[\[{])", text)
    return bool(start and not re.match(r"\[[^\n\"'\[\]{}]+\]\s*[^\s;]", text[start.end() :]))


def from_program(text: str) -> str:
    """Turn `const WORDS = [...]` into its array, and several such into an object."""
    before, *parts = re.split(_ASSIGNMENT, text)
    if not parts or not re.fullmatch(_COMMENTS, before):
        return text
    values = [re.sub(r"(?<=[\]}])[^\]}]*\Z", "", value) for value in parts[1::2]]
    if len(values) == 1:
        return "\n" * before.count("\n") + values[0]
    named = zip(parts[::2], (value.replace("'", '"') for value in values), strict=True)
    return "{" + ",".join(f'"{name}": {value}' for name, value in named) + "}"


def parse_json(text: str) -> object:
    """Return the value, or those of a value a line as a list.

    An array as Python or JavaScript writes it gives None, since it reads as plain text.
    """
    text = re.sub(r"(?m)^[ \t]*(?:#|//|```).*|,(?=\s*[\]}])", "", from_program(text))
    values, end = [], 0
    try:
        while start := re.compile(r"\S").search(text, end):
            value, end = _DECODER.raw_decode(text, start.start())
            values.append(value)
    except RecursionError:
        raise TilewiseError("its JSON is nested too deeply") from None
    except json.JSONDecodeError as error:
        if re.fullmatch(_PLAIN_ARRAY, text):
            return None
        raise TilewiseError(f"it is not valid JSON (line {error.lineno}: {error.msg})") from None
    return values[0] if len(values) == 1 else values


def as_table(value: object, is_main: Callable[[str], bool]) -> Table:
    """Give each record a row. `is_main` knows the name of the field that makes a record."""
    items = value if isinstance(value, list) else [value]
    records = [each for item in items for each in _records(item, is_main, {}, item is not value)]
    fields = list(dict.fromkeys(field for record in records for field in record))
    if all(isinstance(field, int) and field for field in fields):
        header, rows = [], [list(record.values()) for record in records]
    else:
        del fields[MOST_FIELDS:]
        header = [field if isinstance(field, str) else "" for field in fields]
        rows = [[record.get(field, "") for field in fields] for record in records]
    numbered = [Row(number, cells, "\t".join(cells)) for number, cells in enumerate(rows, 1)]
    return Table(numbered, header, unit="item")


def is_record(value: dict[str, object], is_main: Callable[[str], bool], depth: int = 0) -> bool:
    """Whether an object's keys name fields, and are not themselves words or days."""
    if len(value) > MOST_FIELDS or any(key[:1].isdigit() for key in value):
        return False
    if not depth and len(set(map(len, value))) == 1 and not mostly(map(is_known_name, value)):
        return False
    has_main = any(is_main(key) and _cell(held)[:1].isalpha() for key, held in value.items())
    return has_main or (depth > 0 and all(map(_is_flat, value.values())))


def _records(
    value: object, is_main: Callable[[str], bool], around: _Record, depth: int
) -> Iterator[_Record]:
    if depth > DEEPEST:
        raise TilewiseError("its JSON is nested too deeply")
    if _is_flat(value):
        cells = value if isinstance(value, list) else [value]
        yield around | dict(enumerate(map(_cell, cells), 1))
    elif isinstance(value, list):
        for item in value:
            yield from _records(item, is_main, around, depth + 1)
    elif isinstance(value, dict) and is_record(value, is_main, depth):
        yield around | {key: _cell(held) for key, held in value.items()}
    elif isinstance(value, dict):
        # A date or a title beside the records belongs to each of them.
        shared: _Record = {}
        if len(value) <= MOST_FIELDS and not all(map(_is_flat, value.values())):
            shared = {k: held for k, held in value.items() if isinstance(held, str) and k[:1] > "9"}
        for key, held in value.items():
            if key not in shared:
                yield from _records(held, is_main, around | shared | {0: key}, depth + 1)


def _is_flat(value: object) -> bool:
    items = value if isinstance(value, list) else [value]
    return not any(isinstance(item, list | dict) for item in items)


def _cell(value: object) -> str:
    if isinstance(value, list) and _is_flat(value):
        return " ".join(map(_cell, value)).strip()
    return str(value).strip() if isinstance(value, str | bool) else ""
