"""Reading a user's own list: a file in any layout, an iterable, or words with weights."""

import os
import re
from collections.abc import Iterable, Mapping
from typing import SupportsFloat

from tilewise._rules.languages import quoted
from tilewise._rules.spelling import Spelling
from tilewise._util.errors import TilewiseError
from tilewise._words.files.lines import SAMPLE, Line, content_lines
from tilewise._words.files.plain import read_plain
from tilewise._words.files.table import read_table
from tilewise._words.files.text import name_of, read_text
from tilewise._words.files.userlist import UserList
from tilewise._words.files.weights import checked_weight
from tilewise._words.source import MAX_WORDS, WordSource

MAX_LINES = 2 * MAX_WORDS


def read_list(
    source: WordSource,
    spelling: Spelling,
    encoding: str | None,
    key: str | None,
    *,
    optional: bool = False,
) -> UserList:
    """Read a list that is not bundled. An `optional` one may turn out to have no words."""
    if isinstance(source, str | os.PathLike | bytes):
        name = name_of(source)
        label = "given {}" if isinstance(source, bytes) else f"{{}} from {os.path.basename(name)}"
        found = UserList(name, label, spelling, optional=optional)
        _read_file(read_text(source, encoding, spelling.language), found)
    elif isinstance(source, Iterable):
        found = UserList("the list", "given {}", spelling, optional=optional)
        _read_items(source, found)
    else:
        raise TilewiseError(
            f"a word list must be a name, a path, or an iterable of words; got {source!r}"
        )
    return found


def _read_file(text: str, into: UserList) -> None:
    if max(map(text.count, "\n,; \t")) > 4 * MAX_LINES or text.count("\n") > MAX_LINES:
        raise into.error(f"it is past the limit of {MAX_WORDS:,} words in {MAX_LINES:,} lines")
    if re.match(r"(?i)\s*<(?:!doctype|html|\?xml)", text):
        raise into.error("it is a web page or XML, not a word list")
    text = re.sub(r"\A[\w ]{1,60}= *(?=\[)", "", text)  # Copied from a program: const WORDS = [
    if re.match(r"(?:\s|(?:#|//|```).*)*+[\[{]", text):
        from tilewise._words.files.jsonlist import read_json

        if read_json(text, into):
            return
    lines = content_lines(text)
    if into.spelling.tiles and all(not into.spelling.fault(line.text) for line in lines):
        for line in lines:
            into.add(*line)
    elif _is_hunspell(lines):
        into.note("read as a Hunspell dictionary, which lists stems without their endings")
        for number, entry in lines[lines[0].text.isdigit() :]:
            into.add(number, re.split(r"[/\t]| \w\w:", entry)[0])
    elif not read_table(lines, into):
        read_plain(lines, into)


def _is_hunspell(lines: list[Line]) -> bool:
    """Whether the lines are a count, then words such as `crane/DSMG`."""
    flagged = sum(bool(re.match(r"\w+/\S", line.text)) for line in lines[1:SAMPLE])
    return flagged > 0 and lines[0].text.isdigit()


def _read_items(words: Iterable[object], into: UserList) -> None:
    into.unit = "item"
    for number, word in enumerate(words, 1):
        if not isinstance(word, str):
            raise into.error(f"item {number} must be text; got {type(word).__name__}")
        if number > MAX_LINES:
            raise into.error(f"it is past the limit of {MAX_LINES:,} items")
        if isinstance(words, Mapping):
            weight = words[word]
            try:
                if not isinstance(weight, SupportsFloat):
                    raise ValueError("its weight is not a number")
                into.add(number, word, checked_weight(float(weight)))
            except (ValueError, OverflowError) as error:
                raise into.error(f"{quoted(word)}: {error}") from None
        elif word.strip():
            into.add(number, word)
