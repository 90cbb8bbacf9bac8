"""Finding the list that is meant in a JSON file, and reading it."""

import re
from itertools import islice

from tilewise._reading.dates import read_date
from tilewise._reading.headings import names_words
from tilewise._reading.lines import SAMPLE, mostly
from tilewise._reading.records import DEEPEST, as_table, is_record
from tilewise._reading.tables import is_missing
from tilewise._rules.languages import quoted
from tilewise._util.errors import TilewiseError
from tilewise._words.files.columns import read_columns
from tilewise._words.files.layout import has_labels
from tilewise._words.files.userlist import UserList
from tilewise._words.files.vocabulary import Vocabulary
from tilewise._words.files.weights import is_number

_MOST_LISTS = 30  # An object with more keys than this is a list of its keys.
_FEW = 6


def read_json(value: object, into: UserList) -> None:
    into.unit = "item"
    value = _chosen(value, into)
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        for number, word in enumerate(value, 1):
            into.add(number, word)
        return
    try:
        table = as_table(value, names_words)
    except TilewiseError as error:
        raise into.error(str(error)) from None
    sample = table.rows[:SAMPLE]
    vocabulary = Vocabulary(into.spelling, into.reading.length, (row.text for row in sample))
    if isinstance(value, dict) and not is_record(value, names_words):
        keys = "word" if mostly(vocabulary.is_word(row.cell(0)) for row in sample) else "id"
        table = table._replace(header=[keys, *table.header[1:]])
    if table.header or any(map(vocabulary.has_figure, sample)) or has_labels(sample, vocabulary):
        read_columns(table, vocabulary, into)
    else:
        for row in table.rows:
            for cell in row.cells:
                into.add(row.number, cell)


def _chosen(value: object, into: UserList) -> object:
    """Go down through the objects that only hold or describe lists."""
    for _ in range(DEEPEST):
        if not isinstance(value, dict):
            break
        if not into.used_key and (picked := _picked(value, into.reading.key)) is not None:
            into.used_key, value = True, picked
            continue
        lists = [key for key, held in value.items() if _is_list(key, held)]
        if not lists or len(lists) > _MOST_LISTS or _are_records(value):
            return [] if list(value.values()) in ([[]], [{}]) else value
        # A small object beside an array only describes it, and so does a version number.
        main = [key for key in lists if isinstance(value[key], list) or len(value[key]) > _FEW]
        named = list(filter(names_words, lists)) if len(lists) < len(value) else []
        if not (key := next((keys[0] for keys in (lists, main, named) if len(keys) == 1), None)):
            raise into.error(_why_several(lists, None if into.used_key else into.reading.key))
        if len(lists) > 1:
            into.note(f"took the list {quoted(key)}; --key picks another")
        value = value[key]
    return value


def _picked(value: object, key: str | None, depth: int = 0) -> object:
    """Return the list that --key names, at any depth, or by a path such as `en.answers`."""
    if key is None or not isinstance(value, dict) or depth > DEEPEST:
        return None
    inner: object = value
    for step in [key] if key in value else key.split("."):
        inner = inner.get(step) if isinstance(inner, dict) else None
    if isinstance(inner, list | dict):
        return inner
    deeper = (_picked(held, key, depth + 1) for held in value.values())
    found = [held for held in deeper if held is not None]
    return found[0] if len(found) == 1 else None


def _why_several(lists: list[str], key: str | None) -> str:
    missing = f", and no one of them is {quoted(key)}" if key else ""
    names = ", ".join(map(quoted, lists[:_FEW])) + ", ..." * (len(lists) > _FEW)
    return f"it holds several lists ({names}){missing}: choose one with --key NAME"


def _is_list(key: str, held: object) -> bool:
    """Whether this is a list of words, unlike the dates in `"CRANE": [[502, "11/3/22"]]`."""
    if not isinstance(held, list | dict):
        return False
    texts = [*(islice(held, _FEW) if isinstance(held, dict) else ()), *_texts(held)]
    if len(held) > _MOST_LISTS or (names_words(key) and not held):
        return True
    # Like [10007, 10009]: of one length, and too long for puzzle numbers.
    are_codes = len(texts) > 1 and len(set(map(len, texts))) == 1 and len(texts[0]) > 4
    return any(
        not (is_missing(text) or read_date(text) or " " in text)
        and (are_codes or not (is_number(text) or re.fullmatch(r"#?[\d/.:-]+[ab]?", text)))
        for text in texts
    )


def _are_records(value: dict[str, object]) -> bool:
    """Whether it is like `{"crane": {"count": 6}, ...}`, and not lists with a word in common."""
    records = [held for held in value.values() if isinstance(held, dict)]
    if len(records) < max(2, len(value)) or not set.intersection(*map(set, records)):
        return False
    if any(_is_list(*field) for record in records for field in record.items()):
        return False
    fields = set.union(*map(set, records))
    are_alike = len(fields) <= _FEW and all(record.keys() == fields for record in records)
    return len(set(map(len, fields))) > 1 or (are_alike and not any(map(names_words, value)))


def _texts(value: object, depth: int = 0) -> list[str]:
    """Return a sample of the texts and numbers within a value."""
    if isinstance(value, dict):
        value = list(islice(value.values(), _FEW))
    if not isinstance(value, list) or depth > 3:
        return [value] if isinstance(value, str) else []
    return [text for item in value[:_FEW] for text in _texts(item, depth + 1)]
