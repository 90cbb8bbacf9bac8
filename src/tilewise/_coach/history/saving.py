"""Adding a game to a history file, without touching a byte of what is there."""

import codecs
import os
import sys
from io import FileIO

from tilewise._coach.history.entries import read_entries, unseen
from tilewise._coach.played import PlayedGame
from tilewise._game.game import Game
from tilewise._util.errors import TilewiseError
from tilewise._util.files import FilePath
from tilewise._words.files.text import MAX_BYTES, name_of, read_text

# UTF-32 first: its little-endian mark begins with UTF-16's.
_WIDE_ENCODINGS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")


def save(path: FilePath, game: Game, entry: PlayedGame, encoding: str | None = None) -> bool:
    """Append the game, and return True, unless the file has it already."""
    path = os.path.expanduser(path)
    if os.path.exists(path) and not os.path.isfile(path):
        raise TilewiseError(f"cannot save to {name_of(path)}: it is not an ordinary file")
    try:
        with FileIO(path, "a+") as file:
            _lock(file)
            text = read_text(path, encoding)
            if not unseen([entry], read_entries(game, text)[0]):
                return False
            file.seek(0)
            _append(file, _line_to_follow(file.read(MAX_BYTES), str(entry), encoding))
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or f"its encoding cannot hold {entry}"
        raise TilewiseError(f"cannot save to {name_of(path)}: {cause.lower()}") from error
    return True


def _lock(file: FileIO) -> None:
    """Make two saves at once take turns. Closing the file lets go."""
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX)


def _line_to_follow(data: bytes, line: str, legacy: str | None) -> bytes:
    """Write the line in the file's own encoding, with its own kind of line ending."""
    encoding = _encoding_of(data, legacy)
    text = data.decode(encoding).removeprefix("\ufeff")
    ending = next((each for each in ("\r\n", "\n", "\r") if each in text), "\n")
    is_open = bool(text) and not text.endswith(("\n", "\r"))
    return f"{ending * is_open}{line}{ending}".encode(encoding)


def _encoding_of(data: bytes, legacy: str | None) -> str:
    for encoding in _WIDE_ENCODINGS:
        if data.startswith("\ufeff".encode(encoding)):
            return encoding
    if b"\0" in data:  # UTF-16 with no mark: the zeros are the high bytes of plain letters.
        return "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    is_utf8 = data.decode(errors="ignore").encode() == data
    plainly_unicode = data.startswith(codecs.BOM_UTF8) or (is_utf8 and not data.isascii())
    return "utf-8" if plainly_unicode else legacy or "utf-8"


def _append(file: FileIO, data: bytes) -> None:
    """Leave the whole line or, if the disk fills up, none of it."""
    size = file.seek(0, os.SEEK_END)
    try:
        while data:
            data = data[file.write(data) :]
        os.fsync(file.fileno())
    except BaseException:
        file.truncate(size)
        raise
