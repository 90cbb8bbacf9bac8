"""A group chat's export, from WhatsApp, Telegram or DiscordChatExporter, and the games in it."""

import io
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

from tilewise._reading.share import Grid, check_header, find_header, find_squares, split_games
from tilewise._reading.text import MAX_BYTES, Source
from tilewise._util.errors import TilewiseError

LENGTH, LIMIT = 5, 6  # Wordle's own.

_DATE = r"\d{1,4}\u200f?[./-] ?\d\d?\u200f?[./-] ?\d{1,4}\.?"
_YEARLESS = r"\d\d?[./-]\d\d?\.?"  # In messages that were copied, and not exported.
_CLOCK = r"\d\d?(?:[:.]\d\d(?:[:.]\d\d)?|\sh\s\d\d(?:\smin\s\d\d)?)"
_TIME = rf"[^\d\n\]]{{0,12}}{_CLOCK}[^\d\n\]:]{{0,24}}?"  # As in ", 8:52 in the afternoon".
# An iPhone writes "[date, time] Ann: " and Android "date, time - Ann: ". A notice has no sender.
_WHATSAPP = (
    rf"(?m)^[\u200e\u200f]*(?:\[(?:(?:{_DATE}|{_YEARLESS}){_TIME}|{_TIME}{_DATE})\]"
    rf"|{_DATE}{_TIME} [-–]) (?:([^\n]{{1,100}}?):(?: |$))?"
)
# Wordle itself puts no # before its number, and has no name before its own.
_NAMESAKE = r"\b(?!NYT|Times|My|Today)[A-Z]\w+ Wordle #"
_DIRECTION_MARKS = "[\u200e\u200f\u202a-\u202e\u2066-\u2069]"
_OPENING = 5_000  # So many characters show whether a text is a chat.


class Message(NamedTuple):
    sender: str  # Stays the same when a name changes, where the export allows.
    name: str
    text: str


def unzipped(source: Source) -> Source:
    """Return the one text in a zip file, as WhatsApp exports a chat, or else the source itself."""
    if not (source[:2] == b"PK" if isinstance(source, bytes) else os.fspath(source)[-4:] == ".zip"):
        return source
    from zipfile import ZipFile

    # An archive fails with errors of many types. Reading it as text then says what it is.
    with (
        suppress(Exception),
        ZipFile(io.BytesIO(source) if isinstance(source, bytes) else source) as archive,
    ):
        [name] = (name for name in archive.namelist() if name.endswith(".txt") and "/" not in name)
        return archive.open(name).read(MAX_BYTES + 1)
    return source


def messages_in(text: str) -> Iterator[Message] | None:
    """Return a chat's messages, or None if the text is no chat."""
    if re.match(r"\s*\{", text):
        if not re.search(r'"messages":\s*\[', text):
            return None
        from tilewise._reading.json_chats import json_messages  # No history waits for msgspec.

        return map(Message._make, json_messages(text))
    opening = text if re.match(_WHATSAPP, text) else text[:_OPENING]  # Notices may fill that.
    has_sender = any(stamp[1] for stamp in re.finditer(_WHATSAPP, opening))
    return _from_whatsapp(text) if has_sender else None


def _from_whatsapp(text: str) -> Iterator[Message]:
    for stamp, following in pairwise(chain(re.finditer(_WHATSAPP, text), [None])):
        if stamp and stamp[1]:
            name = _plain_name(stamp[1])
            yield Message(name, name, text[stamp.end() : following.start() if following else None])


@lru_cache(maxsize=1024)
def _plain_name(name: str) -> str:
    """WhatsApp puts ~ before a name that is not among the phone's contacts."""
    return re.sub(_DIRECTION_MARKS, "", name).removeprefix("~").strip()


def results_in(text: str) -> Iterator[tuple[int, int | str]]:
    """Yield each Wordle that a message shares: its number, and its score or what is wrong."""
    if "/" not in text or "wordle" not in text.lower():
        return
    unquoted = f"\n{text}".partition("\n>>> ")[0]  # In Discord, that quotes all the rest.
    lines = [line for line in unquoted.split("\n") if not line.startswith(">")]
    for heading, part in split_games(lines, LENGTH):
        header = find_header(heading)
        if header is None or header.puzzle is None or re.search(_NAMESAKE, heading):
            continue
        grid = Grid(1, LENGTH, LIMIT)
        try:
            for line in part[part.index(heading) :]:
                if not grid.won and len(grid) < LIMIT and (runs := find_squares(line, LENGTH)[0]):
                    grid.add(runs)
            check_header(header, grid)
            if not grid.won and len(grid) != LIMIT:
                raise TilewiseError(f"the game was lost, but it has {len(grid)} rows")
        except TilewiseError as error:
            yield header.puzzle, str(error)
        else:
            yield header.puzzle, len(grid) + (not grid.won)
