"""From a file's bytes to text, or a refusal that names the cause."""

import codecs
import os
import re
from typing import NamedTuple

from tilewise._util.errors import TilewiseError

Source = str | os.PathLike[str] | bytes
"""A file's path, or its content."""

MAX_BYTES = 32 * 2**20

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# A few words are little to go by, so only encodings that are still met with take part.
_WESTERN = ("cp1252", "cp850", "mac-roman")
_LEGACY = {
    **dict.fromkeys(("de", "en", "es", "fi", "fr", "it", "nl", "pt", "sv"), _WESTERN),
    "el": ("cp1253", "iso8859-7"),
    "he": ("cp1255",),
    "ko": ("cp949",),
    "pl": ("cp1250", "iso8859-2"),
    "ru": ("cp1251", "koi8-r", "cp866"),
    "tr": ("cp1254",),
    "other": ("cp1256", "cp1257", "cp874", "cp932", "gb18030", "big5"),
}
_ANY_LEGACY = tuple(name for names in _LEGACY.values() for name in names)


class Decoded(NamedTuple):
    text: str  # Every line ending is a line feed.
    encoding: str
    note: str | None  # Names the encoding, if that was a guess.


def name_of(source: Source) -> str:
    """Name a file in a message."""
    if isinstance(source, bytes):
        return "the file"
    path = os.fsdecode(source)
    return path if path and path.isprintable() else repr(path)


def decode(source: Source, encoding: str | None = None, language: str | None = None) -> Decoded:
    """Read a file. One `encoding` serves all of a command's files, so it yields to Unicode."""
    check_encoding(encoding)
    name, data = name_of(source), read_bytes(source)
    if _is_unicode(encoding):
        found = encoding
    else:
        import chardet

        among = (*_UNICODE, *_LEGACY.get(language or "", _ANY_LEGACY))
        found = chardet.detect(data, max_bytes=MAX_BYTES, include_encodings=among)["encoding"]
    if not (chosen := found if _is_unicode(found) else encoding or found):
        raise _binary(name, data.decode("latin-1"))
    chosen = codecs.lookup(chosen).name
    note = f"read as {chosen}, since it is not Unicode; if letters look wrong, give --encoding"
    is_sure = encoding or _is_unicode(chosen) or chosen == "ascii"
    return Decoded(_text(name, data, chosen), chosen, None if is_sure else note)


def _is_unicode(encoding: str | None) -> bool:
    return encoding is not None and codecs.lookup(encoding).name.startswith("utf")


def _text(name: str, data: bytes, encoding: str) -> str:
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        line = data[: getattr(error, "start", 0)].decode(encoding, "replace").count("\n") + 1
        raise TilewiseError(
            f"{name} is not {encoding.upper().removesuffix('-SIG')} text (line {line}): "
            "it is damaged or cut short, or in another encoding"
        ) from None
    if "\0" in text:
        raise _binary(name, text)
    if text.startswith("{\\rtf"):
        raise TilewiseError(f"{name} is rich text: save it as plain text")
    for ending in ("\r\r\n", "\r\n", "\r", "\u2028", "\u2029"):
        text = text.replace(ending, "\n")
    return text.replace("\ufeff", "")  # Joined files have byte-order marks inside.


def _binary(name: str, text: str) -> TilewiseError:
    code = re.search(r"[\0-\x08\x0e-\x1f]", text)
    line = len(re.findall(r"\r\r\n|\r\n?|\n", text[: code.start() if code else 0])) + 1
    return TilewiseError(
        f"{name} is a binary file, or has a control code in line {line}: "
        "save a spreadsheet or a document as CSV or plain text, and unpack an archive"
    )


def check_encoding(encoding: str | None) -> None:
    try:
        if encoding is not None:
            "a".encode(encoding)
    except (LookupError, ValueError):
        raise TilewiseError(
            f"unknown encoding {encoding!r}: try one such as cp1252, latin-1 or cp1251"
        ) from None


def read_bytes(source: Source) -> bytes:
    if isinstance(source, bytes):
        data = source
    else:
        try:
            with open(os.path.expanduser(source), "rb") as file:
                data = file.read(MAX_BYTES + 1)  # A pipe has no size, and may never end.
        except (OSError, ValueError) as error:
            cause = "it is a folder" if os.path.isdir(source) else getattr(error, "strerror", error)
            raise TilewiseError(f"cannot read {name_of(source)}: {str(cause).lower()}") from error
    if len(data) > MAX_BYTES:
        raise TilewiseError(f"{name_of(source)} is larger than the limit of {MAX_BYTES >> 20} MB")
    return data if b"\0" in data else data.rstrip(b"\x1a")  # Windows' `copy a+b` adds Ctrl-Z.
