"""The certificate file: a question, claims that answer it, and a checksum."""

import codecs
import contextlib
import hashlib
import io
import os
import re
from collections.abc import Generator, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from tilewise._game.position import Position
from tilewise._rules import Clue
from tilewise._trees.certificate.table import NEVER
from tilewise._util.errors import TilewiseError
from tilewise._util.files import FilePath, write_atomically

TITLE, VERSION = "tilewise certificate", 1
MOST_BYTES = 256 << 20
LONGEST_LINE = 1 << 17

_KEYS = ("guesses", "answers", "mode", "scoring", "limit", "clues", "opener")
_CLAIM = re.compile(r"(never|[0-9]{1,18})((?: \S+=[Gy.]+)*)(?: family (\S+) ([1-9][0-9]?))?")

Question = dict[str, str]  # The header's values by key, but for the opener.


class Family(NamedTuple):
    """The candidates that differ from this word only at this place, counted from 0."""

    word: str
    place: int


class Claim(NamedTuple):
    """After these further clues, no strategy costs less than the bound."""

    bound: int
    path: tuple[Clue, ...]
    family: Family | None = None

    def __str__(self) -> str:
        bound = "never" if self.bound >= NEVER else str(self.bound)
        family = [f"family {self.family.word} {self.family.place + 1}"] if self.family else []
        return " ".join([bound, *map(str, self.path), *family])


class Certificate(NamedTuple):
    """The first claim is about the game as it stands, and allows only the opener if it has one."""

    question: Question
    opener: str | None
    claims: list[Claim]

    @property
    def denies_any(self) -> bool:
        """Whether the main claim is that there is no strategy."""
        return self.claims[0].bound == NEVER

    def write(self, path: FilePath) -> None:
        header = {**self.question, "opener": self.opener or ""}
        lines = [f"{TITLE} {VERSION}", *(f"{key} {header[key]}".strip() for key in _KEYS)]
        lines += map(str, self.claims)
        data = "\n".join([*lines, f"sha256 {_digest(lines)}\n"]).encode()
        if len(data) > MOST_BYTES:
            raise TilewiseError(f"the certificate would be larger than {MOST_BYTES >> 20} MB")
        write_atomically(path, data)


def line_of(index: int) -> int:
    """Return the number of the line that holds the claim with this index."""
    return 2 + len(_KEYS) + index


def question_of(position: Position) -> Question:
    lexicon = position.lexicon
    answers = sorted(zip(lexicon.secrets, lexicon.weights, strict=True))
    return {
        "guesses": _digest(sorted(lexicon.guesses)),
        "answers": _digest(f"{word} {weight}" for word, weight in answers),
        "mode": position.mode,
        "scoring": position.scoring,
        "limit": str(position.limit),
        "clues": " ".join(map(str, position.clues)),
    }


def read_certificate(source: FilePath | bytes) -> Certificate:
    """Read a file, or a file's bytes. Refuse one that is damaged, too large or no certificate."""
    name = "the certificate" if isinstance(source, bytes) else os.fspath(source)
    try:
        raw = io.BytesIO(source) if isinstance(source, bytes) else io.FileIO(source)
        with contextlib.closing(_lines(io.BufferedReader(raw))) as lines:
            return _parse(lines)
    except OSError as error:
        raise TilewiseError(f"cannot read {name}: {error.strerror}") from error
    except TilewiseError as error:
        raise TilewiseError(f"{name}: {error}") from None


def _lines(file: io.BufferedReader) -> Generator[str, None, None]:
    """Yield the lines, whatever an editor or Git did to their ends and their encoding."""
    size = 0
    if file.seekable():
        size = file.seek(0, os.SEEK_END)
        file.seek(0)
    wide = file.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    read = 0
    with io.TextIOWrapper(file, "utf-16" if wide else "utf-8-sig", errors="replace") as text:
        for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE), ""), 1):
            read += len(line)
            if max(size, read) > MOST_BYTES:
                raise TilewiseError(f"too large: a certificate has at most {MOST_BYTES >> 20} MB")
            if len(line) == LONGEST_LINE and number > 1:
                raise TilewiseError(f"line {number} is too long")
            yield line.rstrip()


def _parse(lines: Iterator[str]) -> Certificate:
    text = [next(lines, "")]
    title, _, version = text[0].rpartition(" ")
    if title != TITLE:
        raise TilewiseError(f"not a certificate: the first line is not '{TITLE} {VERSION}'")
    if version != str(VERSION):
        raise TilewiseError(f"format {version[:20]!r} is not known; it may need a newer tilewise")
    header = {}
    for key in _KEYS:
        text.append(next(lines, ""))
        found, _, header[key] = text[-1].partition(" ")
        if found != key:
            raise TilewiseError(f"line {len(text)} is damaged: it should begin with '{key}'")
    claims: dict[str, Claim] = {}  # By their clues, so that padding is refused at once.
    read_clue = cache(lambda step: Clue(*step.rsplit("=", 1)))  # Most recur, and are kept once.
    for line in lines:
        if line.startswith("sha256 "):
            if line != f"sha256 {_digest(text)}" or any(lines):
                raise TilewiseError("damaged: its contents do not match its checksum")
            break
        text.append(line)
        if not (match := _CLAIM.fullmatch(line)):
            raise TilewiseError(f"line {len(text)} is damaged: {line[:40]!r} is not a claim")
        bound, steps, word, place = match.groups()
        if steps in claims:
            raise TilewiseError(f"line {len(text)} has the same clues as an earlier claim")
        family = Family(word, int(place) - 1) if word else None
        path = tuple(map(read_clue, steps.split()))
        claims[steps] = Claim(NEVER if bound == "never" else int(bound), path, family)
    else:
        raise TilewiseError(f"cut short: no checksum follows line {len(text)}")
    if next(iter(claims), None) != "":
        raise TilewiseError(f"line {line_of(0)} should be the main claim: one with no clue")
    opener = header.pop("opener")
    return Certificate(header, opener or None, list(claims.values()))


def _digest(lines: Iterable[str]) -> str:
    return hashlib.sha256("".join(f"{line}\n" for line in lines).encode()).hexdigest()
