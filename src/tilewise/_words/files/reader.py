"""Reading a user's own list: a file in any layout, an iterable, or words with weights."""

import os
import re
from collections.abc import Iterable, Mapping
from typing import SupportsFloat

from tilewise._reading.lines import LONGEST_SAMPLE, SAMPLE, content_lines
from tilewise._reading.records import from_program, is_json, parse_json
from tilewise._reading.text import decode, name_of
from tilewise._rules.languages import quoted
from tilewise._util.errors import TilewiseError
from tilewise._words.files.columns import read_columns
from tilewise._words.files.hunspell import Affixes, affixes_beside, is_hunspell, read_hunspell
from tilewise._words.files.jsonlist import read_json
from tilewise._words.files.layout import find_table
from tilewise._words.files.numbering import with_plain_days
from tilewise._words.files.plain import read_plain
from tilewise._words.files.userlist import UserList
from tilewise._words.files.vocabulary import Vocabulary
from tilewise._words.files.weights import checked_weight
from tilewise._words.source import MAX_WORDS, Reading, WordSource

MAX_LINES = 2 * MAX_WORDS


def read_list(source: WordSource, reading: Reading) -> UserList:
    """Read a list that is not bundled."""
    if isinstance(source, str | os.PathLike | bytes):
        name = name_of(source)
        label = "given {}" if isinstance(source, bytes) else f"{{}} from {os.path.basename(name)}"
        found = UserList(name, label, reading)
        affixes = affixes_beside(source)
        encoding = reading.encoding or (affixes.encoding if affixes else None)
        text, _, note = decode(source, encoding, reading.spelling.language)
        if note:
            found.note(note)
        _read_file(text, affixes, found)
    elif isinstance(source, Iterable):
        found = UserList("the list", "given {}", reading)
        _read_items(source, found)
    else:
        raise TilewiseError(
            f"a word list must be a name, a path, or an iterable of words; got {source!r}"
        )
    return found


def _read_file(text: str, affixes: Affixes | None, into: UserList) -> None:
    if max(map(text.count, "\n,; \t")) > 4 * MAX_LINES or text.count("\n") > MAX_LINES:
        raise into.error(f"it is past the limit of {MAX_WORDS:,} words in {MAX_LINES:,} lines")
    if re.match(r"(?i)\s*<(?:!doctype|html|\?xml)", text):
        raise into.error("it is a web page or XML, not a word list")
    if affixes or is_hunspell(text):
        read_hunspell(text, affixes, into)
        return
    if is_json(text):
        text = from_program(text)
        try:
            value = None if {"[", "{"} & set(into.spelling.tiles) else parse_json(text)
        except TilewiseError as error:
            raise into.error(str(error)) from None
        if value is not None:
            read_json(value, into)
            return
    lines = content_lines(with_plain_days(text), into.spelling)
    sample = (line.text[:LONGEST_SAMPLE] for line in lines[:SAMPLE])
    vocabulary = Vocabulary(into.spelling, into.reading.length, sample)
    if table := find_table(lines, vocabulary):
        read_columns(table, vocabulary, into)
    else:
        read_plain(lines, vocabulary, into)


def _read_items(words: Iterable[object], into: UserList) -> None:
    into.unit = "item"
    for number, word in enumerate(words, 1):
        if not isinstance(word, str):
            raise into.error(f"item {number} must be text; got {type(word).__name__}")
        if number > MAX_LINES:
            raise into.error(f"it is past the limit of {MAX_LINES:,} items")
        if isinstance(words, Mapping) and into.reading.weighted:
            weight = words[word]
            try:
                if not isinstance(weight, SupportsFloat):
                    raise ValueError("its weight is not a number")
                into.add(number, word, checked_weight(float(weight)))
            except (ValueError, OverflowError) as error:
                raise into.error(f"{quoted(word)}: {error}") from None
        elif word.strip():
            into.add(number, word)
