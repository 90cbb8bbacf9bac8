"""JSON lists: an array of words, of pairs or of records, or an object from words to weights."""

import json
import re

from tilewise._rules.languages import quoted
from tilewise._words.files.columns import MOST_COLUMNS, Row, names_words, read_rows
from tilewise._words.files.userlist import UserList


class _Number(str):
    """A JSON number, kept as text for the table reader."""


def _number(text: str) -> _Number:
    # An exponent says that the point in 1.234 does not part thousands.
    return _Number(text + "e0" if "." in text and "e" not in text.lower() else text)


_DECODER = json.JSONDecoder(parse_float=_number, parse_int=_number, parse_constant=_Number)


def read_json(text: str, into: UserList) -> bool:
    """Read the text as JSON, or return False if it is not meant to be."""
    text = re.sub(r"(?m)^[ \t]*(?:#|//|```).*", "", text)  # Comments and Markdown's fences.
    try:
        value = _decode(re.sub(r",(?=\s*[\]}])", "", text))
    except RecursionError:
        raise into.error("its JSON is nested too deeply") from None
    except json.JSONDecodeError as error:
        # A [title], or an array of words as Python or JavaScript writes it, reads as plain text.
        if re.fullmatch(r"\s*\[(?:[^\[\]{}]*\][;\s]*|[^\n\"'\[\]{}]*\].*)", text, re.DOTALL):
            return False
        raise into.error(f"it is not valid JSON (line {error.lineno}: {error.msg})") from None
    into.unit = "item"
    items = _items(value, into)
    if all(isinstance(item, list) and all(map(_is_text, item)) for item in items):
        items = [word for item in items if isinstance(item, list) for word in item]
    if not any(isinstance(item, list | dict) for item in items):
        for number, item in enumerate(items, 1):
            if _is_text(item):
                into.add(number, str(item))
            else:
                into.skip(number, _cell(item), "it is not a word")
        return True
    keys = list(dict.fromkeys(key for item in items if isinstance(item, dict) for key in item))
    rows = [Row(number, _cells(item, keys)) for number, item in enumerate(items, 1)]
    read_rows(rows, keys, into)
    return True


def _decode(text: str) -> object:
    """Decode one value, or a value a line as their list."""
    values, end = [], 0
    while start := re.compile(r"\S").search(text, end):
        value, end = _DECODER.raw_decode(text, start.start())
        values.append(value)
    return values[0] if len(values) == 1 else values


def _items(value: object, into: UserList) -> list[object]:
    if not isinstance(value, dict):
        return value if isinstance(value, list) else [value]
    nested = [key for key, held in value.items() if isinstance(held, list | dict)]
    named = list(filter(names_words, nested))
    if len(nested) == 1 or (len(named) == 1 and len(nested) < len(value)):
        return _items(value[(named or nested)[0]], into)
    if nested:
        raise into.error(
            f"it holds several lists, such as {quoted(nested[0])} and {quoted(nested[1])}: "
            "save the one to use as a file of its own"
        )
    if any(isinstance(held, _Number) for held in value.values()):
        return [[key, _Number(_cell(held))] for key, held in value.items()]
    return list(value)


def _is_text(value: object) -> bool:
    return type(value) is str and not value[:1].isdigit()


def _cells(item: object, keys: list[str]) -> list[str]:
    if isinstance(item, dict):
        return [_cell(item.get(key)) for key in keys[:MOST_COLUMNS]]
    return list(map(_cell, item if isinstance(item, list) else [item]))


def _cell(value: object) -> str:
    return value.strip() if isinstance(value, str) else "" if value is None else "(no text)"
