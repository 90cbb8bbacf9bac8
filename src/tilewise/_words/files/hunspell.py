"""Hunspell dictionaries: a count, then a stem a line with its flags, as in `crane/DSMG`.

The `.aff` file beside a dictionary says which flags mark an entry that is no word by itself.
"""

import codecs
import os
import re
from itertools import islice

from tilewise._reading.lines import SAMPLE, mostly
from tilewise._reading.text import read_bytes
from tilewise._util.errors import TilewiseError
from tilewise._words.files.userlist import UserList

_NO_WORD = ("FORBIDDENWORD", "ONLYINCOMPOUND", "NEEDAFFIX", "PSEUDOROOT")
_ENCODINGS = {"microsoft-cp1251": "cp1251", "TIS620-2533": "tis-620"}
# The stem ends at its flags, or at fields such as po:noun. A slash within it is escaped.
_ENTRY = re.compile(r"((?:[^/\t\\ ]|\\.| (?!\w\w:|#))*)(?:/(\S*))?")


class Affixes:
    """What a `.aff` file says about the entries of its dictionary."""

    def __init__(self, data: bytes) -> None:
        data = data.removeprefix(codecs.BOM_UTF8)
        stated = re.search(rb"(?m)^SET[ \t]+([\w-]+)", data)
        self.encoding = _known_encoding(stated[1].decode()) if stated else None
        text = data.decode(self.encoding or "latin-1", errors="replace")
        keywords = "|".join(["FLAG", "AF", *_NO_WORD])
        settings = re.findall(rf"(?m)^({keywords})[ \t]+(\S+)", text)
        self._kind = dict(settings).get("FLAG")
        self._barring = {flag for name, flag in settings if name in _NO_WORD}
        # A dictionary may give a line number of this table, whose line 0 is its size.
        aliases = (flags for name, flags in settings if name == "AF")
        self._aliases = {str(number): flags for number, flags in enumerate(aliases)}

    def bar(self, flags: str) -> bool:
        """Whether an entry with these flags is a misspelling, or only a part of longer words."""
        flags = self._aliases.get(flags, flags)
        if self._kind == "long":
            return not self._barring.isdisjoint(re.findall("..", flags))
        return not self._barring.isdisjoint(flags.split(",") if self._kind == "num" else flags)


def _known_encoding(name: str) -> str | None:
    name = _ENCODINGS.get(name, name)
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        return None
    return name


def affixes_beside(source: str | os.PathLike[str] | bytes) -> Affixes | None:
    """Read `nl.aff` for `nl.dic`, if it is there."""
    if isinstance(source, bytes):
        return None
    stem, suffix = os.path.splitext(os.path.expanduser(source))
    path = stem + (".AFF" if suffix.isupper() else ".aff")
    if suffix.lower() != ".dic" or not os.path.isfile(path):
        return None
    try:
        return Affixes(read_bytes(path))
    except TilewiseError as error:
        raise TilewiseError(f"{error}; it says which entries of {stem}{suffix} are words") from None


def is_hunspell(text: str) -> bool:
    """Whether a count stands above stems of which any has flags, or most lines have flags."""
    if "/" not in text:
        return False
    flagged = r"(?m)^[^\s/,;#]*[^\W\d_]/[^\s/]"
    if count := re.match(r"(?:\s|#.*)*+([0-9]{1,9})[ \t]*(?:#.*)?\n", text):
        # One slash may be a stray, as in "and/or", unless the count is about right.
        needed = 1 if int(count[1]) <= 2 * text.count("\n") else 2
        return len(list(islice(re.finditer(flagged, text), needed))) == needed
    lines = text.split("\n", SAMPLE)[:SAMPLE]
    return mostly(bool(re.fullmatch(r"[^\W\d_]+/[A-Z]+\s*", line)) for line in lines if line)


def read_hunspell(text: str, affixes: Affixes | None, into: UserList) -> None:
    note = "read as a Hunspell dictionary, which lists stems without their endings"
    if affixes is None:
        note += "; without its .aff file beside it, entries that are no words may remain"
    into.note(note)
    is_first = True
    for number, line in enumerate(text.split("\n"), 1):
        entry = _ENTRY.match(line.strip())
        if not entry or not entry[1] or line.startswith(("\t", "#")):  # Those are comments.
            continue
        stem, flags = entry.groups()
        is_count, is_first = is_first and stem.isdigit(), False
        if not is_count and not (flags and affixes and affixes.bar(flags)):
            into.add(number, stem.replace("\\/", "/"))
