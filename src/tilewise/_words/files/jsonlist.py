"""JSON lists: an array of words, of pairs or of records, or an object with words as its keys."""

import json
import re
from itertools import islice

from tilewise._reading.headings import names_words
from tilewise._reading.lines import SAMPLE
from tilewise._rules.languages import quoted
from tilewise._words.files.cells import MOST_COLUMNS, Row, Vocabulary, mostly
from tilewise._words.files.columns import read_rows
from tilewise._words.files.dates import is_date
from tilewise._words.files.userlist import UserList
from tilewise._words.files.weights import is_missing, is_number

_MOST_LISTS = 30  # An object with more keys than this, all of them words, is a list of its keys.
_FEW = 6
_DEEPEST = 20
_ASSIGNMENT = r"(?m)^[\w .]{0,60}?(\w+)(?:: ?[\w\[\]<> ]{1,40})? *= *(?=[\[{])"
_PLAIN_ARRAY = r"\s*\[(?:[^\[\]{}]*\][;\s]*|[^\n\"'\[\]{}]*\].*)"


class _Number(str):
    """A JSON number, kept as text for the table reader."""


def _number(text: str) -> _Number:
    # An exponent says that the point in 1.234 does not part thousands.
    is_doubtful = re.fullmatch(r"-?\d{1,3}\.\d{3}", text)
    return _Number(text + "e0" if is_doubtful else text)


_DECODER = json.JSONDecoder(parse_float=_number, parse_int=_number, parse_constant=_Number)


def from_program(text: str) -> str:
    """Turn `const WORDS = [...]` into its array, and several such into an object."""
    before, *parts = re.split(_ASSIGNMENT, text)
    if not parts or not re.fullmatch(r"(?:\s|(?:#|//|```).*)*+", before):
        return text
    values = [re.sub(r"(?<=[\]}])[^\]}]*\Z", "", value) for value in parts[1::2]]
    if len(values) == 1:
        return "\n" * before.count("\n") + values[0]
    named = zip(parts[::2], (value.replace("'", '"') for value in values), strict=True)
    return "{" + ",".join(f'"{name}": {value}' for name, value in named) + "}"


def read_json(text: str, into: UserList) -> bool:
    """Read the text as JSON, or return False if it is not meant to be."""
    text = re.sub(r"(?m)^[ \t]*(?:#|//|```).*", "", text)  # Comments and Markdown's fences.
    try:
        value = _decode(re.sub(r",(?=\s*[\]}])", "", text))
    except RecursionError:
        raise into.error("its JSON is nested too deeply") from None
    except json.JSONDecodeError as error:
        # A [title], or an array of words as Python or JavaScript writes it, reads as plain text.
        if re.fullmatch(_PLAIN_ARRAY, text, re.DOTALL):
            return False
        raise into.error(f"it is not valid JSON (line {error.lineno}: {error.msg})") from None
    into.unit = "item"
    _read_items(_Search(into).items(value), into)
    return True


def _decode(text: str) -> object:
    """Decode one value, or a value a line as their list."""
    values, end = [], 0
    while start := re.compile(r"\S").search(text, end):
        value, end = _DECODER.raw_decode(text, start.start())
        values.append(value)
    return values[0] if len(values) == 1 else values


class _Search:
    """Finds the list that is meant among a file's objects."""

    def __init__(self, into: UserList) -> None:
        self._into = into

    def items(self, value: object, depth: int = 0) -> list[object]:
        if not isinstance(value, dict):
            return value if isinstance(value, list) else [value]
        if depth > _DEEPEST:
            raise self._into.error("its JSON is nested too deeply")
        if not self._into.used_key and (picked := self._picked(value)) is not None:
            self._into.used_key = True
            return self.items(picked, depth + 1)
        if records := self._records(value):
            return records
        if self._is_one_record(value):
            return [value]
        lists = [key for key, held in value.items() if self._is_list(key, held)]
        named = list(filter(names_words, lists))
        if len(lists) > _MOST_LISTS and mostly(map(self._is_word, value)):
            return list(value)
        if len(value) == 1 and next(iter(value.values())) in ([], {}):
            return []
        if len(lists) == 1:
            return self.items(value[lists[0]], depth + 1)
        # A small object beside an array only describes it, and so does a version number.
        main = [key for key in lists if isinstance(value[key], list) or len(value[key]) > _FEW]
        if len(main) == 1 or (len(named) == 1 and len(lists) < len(value)):
            key = main[0] if len(main) == 1 else named[0]
            self._into.note(f"took the list {quoted(key)}; --key picks another")
            return self.items(value[key], depth + 1)
        if lists:
            raise self._into.error(self._why_several(lists))
        return self._pairs(value)

    def _picked(self, value: object, depth: int = 0) -> object:
        """Return the list that --key names, at any depth, or by a path such as `en.answers`."""
        key = self._into.reading.key
        if key is None or not isinstance(value, dict) or depth > _DEEPEST:
            return None
        inner: object = value
        for step in [key] if key in value else key.split("."):
            inner = inner.get(step) if isinstance(inner, dict) else None
        if isinstance(inner, list | dict):
            return inner
        deeper = (self._picked(held, depth + 1) for held in value.values())
        found = [held for held in deeper if held is not None]
        return found[0] if len(found) == 1 else None

    def _why_several(self, lists: list[str]) -> str:
        key = self._into.reading.key
        missing = (
            f", and no one of them is {quoted(key)}" if key and not self._into.used_key else ""
        )
        names = ", ".join(map(quoted, lists[:_FEW])) + ", ..." * (len(lists) > _FEW)
        return f"it holds several lists ({names}){missing}: choose one with --key NAME"

    def _is_word(self, value: object) -> bool:
        spelling = self._into.spelling
        return isinstance(value, str) and not spelling.fault(spelling.normalise(value))

    def _is_list(self, key: str, held: object) -> bool:
        """Whether this is a list of words, unlike the dates in `"CRANE": [[502, "11/3/22"]]`."""
        if not isinstance(held, list | dict):
            return False
        if names_words(key) and not held:
            return True
        is_long = isinstance(held, list) and len(held) > _MOST_LISTS
        inside = [*(islice(held, _FEW) if isinstance(held, dict) else ()), *_texts(held)]
        if key.isdigit():  # As a word of digits, it may have shorter numbers beside it.
            inside = [text for text in inside if not text.isdigit() or len(text) == len(key)]
        return is_long or _are_codes(held) or any(map(self._may_be_word, inside))

    def _is_one_record(self, value: dict[str, object]) -> bool:
        """Whether it is like `{"solution": "crane", "print_date": "2022-11-03"}`."""
        has_word = any(names_words(key) and self._is_word(held) for key, held in value.items())
        is_flat = not any(isinstance(held, list | dict) for held in value.values())
        return has_word and is_flat and not all(map(self._is_word, value))

    def _may_be_word(self, text: str) -> bool:
        """Whether it is a word, or would be with the right tiles."""
        is_figure = re.fullmatch(r"#?[\d/.:-]*[ab]?", text)
        is_other = " " in text or is_figure or is_number(text) or is_missing(text) or is_date(text)
        return self._is_word(text) or not is_other

    def _records(self, value: dict[str, object]) -> list[object]:
        """Read `{"crane": {"count": 6}, "slate": {"count": 3}}` as the rows of a table."""
        records = {key: held for key, held in value.items() if isinstance(held, dict)}
        fields = [set(record) for record in islice(records.values(), SAMPLE)]
        if len(records) < max(2, len(value)) or not set.intersection(*fields):
            return []
        if len(records) <= _MOST_LISTS and self._are_lists(records, fields):
            return []
        name = "word" if mostly(map(self._is_word, records)) else "id"
        return [{name: key, **held} for key, held in records.items()]

    def _are_lists(self, records: dict[str, dict[str, object]], fields: list[set[str]]) -> bool:
        """Whether objects that share a key hold lists, or are lists with a word in common."""
        if any(self._is_list(*field) for record in records.values() for field in record.items()):
            return True
        inner = set.union(*fields)
        if len(set(map(len, inner))) > 1 or not all(map(self._is_word, inner)):
            return False
        has_same_fields = all(each == inner for each in fields)
        return len(inner) > _FEW or not has_same_fields or any(map(names_words, records))

    def _pairs(self, value: dict[str, object]) -> list[object]:
        """Read words with their weights or notes, or else days with their words."""
        if not mostly(map(self._is_word, value)) and mostly(map(self._is_word, value.values())):
            return list(value.values())
        if any(isinstance(held, _Number) for held in value.values()):
            return [[key, _Number(_cell(held))] for key, held in value.items()]
        return list(value)


def _are_codes(held: object) -> bool:
    """Whether these are like `[10007, 10009]`: of one length, and no puzzle numbers or dates."""
    texts = _texts(held) if isinstance(held, list) else []
    is_code = (len(text) > 4 and text.isdigit() and not is_date(text) for text in texts)
    return len(texts) > 1 and len(set(map(len, texts))) == 1 and all(is_code)


def _texts(value: object, depth: int = 0) -> list[str]:
    """Return a sample of the texts and numbers within a value."""
    if isinstance(value, dict):
        value = list(islice(value.values(), _FEW))
    if not isinstance(value, list) or depth > 3:
        return [value] if isinstance(value, str) else []
    return [text for item in value[:_FEW] for text in _texts(item, depth + 1)]


def _read_items(items: list[object], into: UserList) -> None:
    keys = list(dict.fromkeys(key for item in items if isinstance(item, dict) for key in item))
    sample = (" ".join(_cells(item, keys)) for item in items[:SAMPLE])
    vocabulary = Vocabulary(into.spelling, into.reading.length, sample)

    def is_text(item: object) -> bool:
        if not isinstance(item, str):
            return False
        return vocabulary.is_word(item) or not (isinstance(item, _Number) or item[:1].isdigit())

    if all(isinstance(item, list) and all(map(is_text, item)) for item in items):
        items = [word for item in items if isinstance(item, list) for word in item]
    if any(isinstance(item, list | dict) for item in items):
        rows = [Row(number, _cells(item, keys)) for number, item in enumerate(items, 1)]
        read_rows(rows, keys, vocabulary, into)
        return
    for number, item in enumerate(items, 1):
        if isinstance(item, str):
            into.add(number, item)
        else:
            into.skip(number, _cell(item), "it is not a word")


def _cells(item: object, keys: list[str]) -> list[str]:
    if isinstance(item, dict):
        return [_cell(item.get(key)) for key in keys[:MOST_COLUMNS]]
    return list(map(_cell, item if isinstance(item, list) else [item]))


def _cell(value: object) -> str:
    return value.strip() if isinstance(value, str) else "" if value is None else "(...)"
