"""From a file's bytes to text, or a refusal that names the cause."""

import codecs
import os

from tilewise._errors import TilewiseError


def read_text(source: str | os.PathLike[str] | bytes, encoding: str | None = None) -> str:
    """Return the text of a file, or of its bytes, with every line ending as `\\n`."""
    if isinstance(source, bytes):
        data = source
    else:
        try:
            with open(source, "rb") as file:
                data = file.read()
        except OSError as error:
            raise TilewiseError(f"cannot read {os.fspath(source)}: {error.strerror}") from error
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    try:
        text = data.decode(encoding or "utf-8-sig")
    except UnicodeError as error:
        raise TilewiseError(f"not UTF-8 text: {error}") from error
    return text.replace("\r\n", "\n").replace("\r", "\n")
