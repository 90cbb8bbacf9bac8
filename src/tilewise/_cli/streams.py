"""The standard streams, whatever their encoding and whoever is at the other end."""

import contextlib
import io
import os
import sys
import unicodedata
from collections.abc import Mapping
from typing import TextIO


def prepare() -> None:
    """Make a closed stream, or a letter that an encoding lacks, harmless."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.TextIOWrapper(io.FileIO(os.devnull, mode), "utf-8"))
        elif isinstance(stream, io.TextIOWrapper):
            with contextlib.suppress(io.UnsupportedOperation):  # Reading has begun.
                # Windows would read a pipe in its code page, which has no coloured squares.
                is_piped = name == "stdin" and not stream.isatty()
                stream.reconfigure(
                    encoding="utf-8-sig" if is_piped else None, errors="backslashreplace"
                )


def piped() -> bytes:
    """Return standard input as a file's content."""
    from tilewise._reading.text import MAX_BYTES

    return sys.stdin.buffer.read(MAX_BYTES + 1)


def abandon() -> None:
    """Drop what is left to write, or Python would fail at it once more on exit."""
    with contextlib.suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def has_unicode(stream: TextIO) -> bool:
    return (stream.encoding or "utf-8").lower().startswith("utf")


def printable(text: str) -> str:
    """Spell out control characters, so that no input can drive the terminal."""
    if text.isprintable():
        return text
    return "".join(
        repr(letter)[1:-1] if unicodedata.category(letter) in ("Cc", "Cf", "Cs") else letter
        for letter in text
    )


def note(message: str) -> None:
    """Tell the user something that is not the command's result."""
    with contextlib.suppress(OSError):  # Nobody is listening, but the result may still be wanted.
        print("\n".join(map(printable, message.split("\n"))), file=sys.stderr)


def warn(*warnings: object) -> None:
    for warning in warnings:
        note(f"warning: {warning}")


def print_json(result: Mapping[str, object], **more: object) -> None:
    import json

    print(json.dumps({**result, **more}, ensure_ascii=not has_unicode(sys.stdout)))
