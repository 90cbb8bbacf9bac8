"""From a file's bytes to text, or a refusal that names the cause."""

import codecs
import os

from tilewise._util.errors import TilewiseError

MAX_BYTES = 32 * 2**20

_BYTE_ORDER_MARKS = {  # UTF-32 first: its little-endian mark begins with UTF-16's.
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_FORMATS = {
    b"PK\x03\x04": "a binary spreadsheet, document or zip file: save it as CSV or plain text",
    b"\xd0\xcf\x11\xe0": "a binary spreadsheet or document: save it as CSV or plain text",
    b"\x1f\x8b": "a binary gzip file: unpack it first",
    b"%PDF-": "a binary PDF file, not text",
    b"{\\rtf": "rich text: save it as plain text",
}
_CONTROLS = bytes([*range(9), *range(14, 26), *range(28, 32)])
_SAMPLE = 4096
_EVERYDAY_LETTERS = "àáâãäçèéêíñóôõöúüßığşÄÇÉÑÖÜİ"


def name_of(source: str | os.PathLike[str] | bytes) -> str:
    """Name a file in a message."""
    if isinstance(source, bytes):
        return "the file"
    path = os.fsdecode(source)
    return path if path and path.isprintable() else repr(path)


def read_text(
    source: str | os.PathLike[str] | bytes,
    encoding: str | None = None,
    language: str | None = None,
) -> str:
    """Return the text of a file, or of its bytes, with every line ending as a line feed.

    `encoding` is for legacy files: one that is plainly Unicode is read as such regardless.
    `language` only improves the advice when a legacy file is refused.
    """
    check_encoding(encoding)
    name = name_of(source)
    data = source if isinstance(source, bytes) else read_bytes(source)
    if len(data) > MAX_BYTES:
        raise TilewiseError(f"{name} is larger than the limit of {MAX_BYTES >> 20} MB")
    for signature, kind in _FORMATS.items():
        if data.startswith(signature):
            raise TilewiseError(f"{name} is {kind}")
    chosen = _evident_encoding(data) or encoding
    try:
        text = data.decode(chosen or "utf-8")
    except UnicodeError as error:
        if not chosen and _is_binary(data):
            raise TilewiseError(f"{name} is a binary file, not text") from None
        raise TilewiseError(_undecodable(name, data, chosen, language, error)) from None
    if _is_binary(text.encode(errors="replace")):
        line = len(text[: text.find("\0") + 1].splitlines())
        place = f": line {line} has a zero byte" if line else ""
        raise TilewiseError(f"{name} is a binary file, not text{place}")
    for ending in ("\r\r\n", "\r\n", "\r", "\u2028", "\u2029"):
        text = text.replace(ending, "\n")
    # Joined files have byte-order marks inside them, and old DOS files end with Ctrl-Z.
    return text.replace("\ufeff", "").rstrip("\x1a")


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


def _evident_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    if b"\0" in data[:_SAMPLE]:
        for encoding in ("utf-16-le", "utf-16-be"):
            sample = data[:_SAMPLE].decode(encoding, errors="replace")
            if sample.isascii() or _has_wide_lines(sample, data[:_SAMPLE]):
                return encoding if len(data) % 2 == 0 else None
    try:
        return None if data.decode().isascii() else "utf-8"
    except UnicodeError:
        return None


def _has_wide_lines(text: str, data: bytes) -> bool:
    """Say whether `text` is UTF-16's own lines, and not one stray zero beside a line feed."""
    if "\n" not in text or "\ufffd" in text[:-1]:
        return False
    rest = data.replace(b"\0", b"")
    is_narrow_text = not _is_binary(rest) and "\ufffd" not in rest.decode(errors="replace")[:-1]
    return not is_narrow_text or 2 * text.count("\n") > data.count(b"\n")


def _is_binary(data: bytes) -> bool:
    sample = data[:_SAMPLE]
    controls = len(sample) - len(sample.translate(None, _CONTROLS))
    return b"\0" in data or controls > max(1, len(sample) / 20)


def _undecodable(
    name: str, data: bytes, encoding: str | None, language: str | None, error: UnicodeError
) -> str:
    start = getattr(error, "start", 0)
    line = len((data[:start].decode(encoding or "utf-8", errors="replace") + ".").splitlines())
    cause = f"{name} is not {(encoding or 'utf-8').upper()} text (line {line})"
    if data.startswith(tuple(_BYTE_ORDER_MARKS)):
        return f"{cause} although it is marked so: it is damaged or cut short"
    return f"{cause}: try --encoding {_likely_encoding(data, language)}, or save it as UTF-8"


def _likely_encoding(data: bytes, language: str | None) -> str:
    """Return the common legacy encoding that gives the most everyday accented letters."""
    sample = data[: 2**20]
    high = sample.translate(None, bytes(range(128)))
    if len(high) > len(sample) / 2:
        return "cp1251 (Cyrillic) or that of the file's own script"
    windows = "cp1254" if language == "tr" else "cp1252"
    return max(
        (windows, "cp850", "mac-roman"),
        key=lambda encoding: sum(map(high.decode(encoding, "ignore").count, _EVERYDAY_LETTERS)),
    )
