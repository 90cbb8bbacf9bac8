"""From a file's bytes to text, or a refusal that names the cause."""

import codecs
import os
from typing import NamedTuple

from tilewise._util.errors import TilewiseError

Source = str | os.PathLike[str] | bytes
"""A file's path, or its content."""

MAX_BYTES = 32 * 2**20

_FORMATS = {
    b"PK\x03\x04": "a binary spreadsheet, document or zip file: save it as CSV, or unpack it",
    b"\xd0\xcf\x11\xe0": "a binary spreadsheet or document: save it as CSV or plain text",
    b"\x1f\x8b": "a binary gzip file: unpack it first",
    b"%PDF-": "a binary PDF file, not text",
    b"{\\rtf": "rich text: save it as plain text",
}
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
    encoding: str  # One in which more can be appended: it writes no byte-order mark.
    note: str | None  # Names the encoding, if that was a guess.


def name_of(source: Source) -> str:
    """Name a file in a message."""
    if isinstance(source, bytes):
        return "the file"
    path = os.fsdecode(source)
    return path if path and path.isprintable() else repr(path)


def read_text(source: Source, encoding: str | None = None, language: str | None = None) -> str:
    return decode(source, encoding, language).text


def decode(source: Source, encoding: str | None = None, language: str | None = None) -> Decoded:
    """Read a file. One `encoding` serves many files, so a legacy one yields to Unicode."""
    check_encoding(encoding)
    name = name_of(source)
    data = source if isinstance(source, bytes) else read_bytes(source)
    if len(data) > MAX_BYTES:
        raise TilewiseError(f"{name} is larger than the limit of {MAX_BYTES >> 20} MB")
    for signature, kind in _FORMATS.items():
        if data.startswith(signature):
            raise TilewiseError(f"{name} is {kind}")
    data = data if b"\0" in data else data.rstrip(b"\x1a")  # Old DOS files end with Ctrl-Z.
    found = encoding if _is_unicode(encoding) else _detected(data, language)
    if not (chosen := found if _is_unicode(found) else encoding or found):
        raise TilewiseError(f"{name} is a binary file, or text with control codes in it")
    chosen = codecs.lookup(chosen).name
    text = _decoded(name, data, chosen)
    note = f"read as {chosen}, since it is not Unicode; if letters look wrong, give --encoding"
    is_sure = _is_unicode(chosen) or encoding or chosen == "ascii"
    return Decoded(text, _unmarked(chosen, data), None if is_sure else note)


def _detected(data: bytes, language: str | None) -> str | None:
    import chardet

    candidates = (*_UNICODE, *_LEGACY.get(language or "", _ANY_LEGACY))
    return chardet.detect(data, max_bytes=MAX_BYTES, include_encodings=candidates)["encoding"]


def _is_unicode(encoding: str | None) -> bool:
    return encoding is not None and codecs.lookup(encoding).name.startswith("utf")


def _decoded(name: str, data: bytes, encoding: str) -> str:
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        line = data[: getattr(error, "start", 0)].decode(encoding, "replace").count("\n") + 1
        raise TilewiseError(
            f"{name} is not {encoding.upper().removesuffix('-SIG')} text (line {line}): "
            "it is damaged or cut short, or in another encoding"
        ) from None
    for ending in ("\r\r\n", "\r\n", "\r", "\u2028", "\u2029"):
        text = text.replace(ending, "\n")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise TilewiseError(f"{name} is a binary file, not text: line {line} has a zero byte")
    return text.replace("\ufeff", "")  # Joined files have byte-order marks inside.


def _unmarked(encoding: str, data: bytes) -> str:
    if encoding in ("utf-16", "utf-32"):
        return encoding + ("-le" if data.startswith(codecs.BOM_UTF16_LE) else "-be")
    return "utf-8" if encoding in ("ascii", "utf-8-sig") else encoding


def check_encoding(encoding: str | None) -> None:
    try:
        if encoding is not None:
            "a".encode(encoding)
    except (LookupError, ValueError):
        raise TilewiseError(
            f"unknown encoding {encoding!r}: try one such as cp1252, latin-1 or cp1251"
        ) from None


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    try:
        with open(os.path.expanduser(path), "rb") as file:
            return file.read(MAX_BYTES + 1)  # A pipe has no size to ask for, and may never end.
    except (OSError, ValueError) as error:
        cause = "it is a folder" if os.path.isdir(path) else getattr(error, "strerror", error)
        raise TilewiseError(f"cannot read {name_of(path)}: {str(cause).lower()}") from error
