"""`tilewise judge [FILE]`: bytes in and bytes out, with next to nothing imported."""

import codecs
import gc
import os
import sys

from tilewise._judge.protocol import Protocol
from tilewise._util.errors import TilewiseError

TYPE_CHECKING = False  # Type checkers know it by name, and importing `typing` is slow.
if TYPE_CHECKING:
    from collections.abc import Iterator

BLOCK_SIZE = 1 << 17


def main(path: str | None = None) -> int:
    """Judge a file, or standard input, and return the exit status."""
    gc.freeze()  # Spares the interpreter its last collection.
    try:
        _judge_file(path)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        return 0
    except TilewiseError as error:
        return _fail(str(error))
    except MemoryError:
        return _fail("the dictionary does not fit in memory")
    except OSError as error:
        return _fail(f"cannot write the output: {error.strerror}")
    return 0


def _judge_file(path: str | None) -> None:
    protocol = Protocol(_write)
    for block in _as_utf8(_blocks(path)):
        protocol.feed(block)
    protocol.finish()


def _blocks(path: str | None) -> "Iterator[bytes]":
    """Yield input as soon as there is any, so that a live pipe gets its answers."""
    try:
        with open(
            0 if path is None else path, "rb", buffering=0, closefd=path is not None
        ) as source:
            while block := os.read(source.fileno(), BLOCK_SIZE):
                yield block
    except OSError as error:
        name = "standard input" if path is None else repr(path)
        raise TilewiseError(f"cannot read {name}: {error.strerror}") from None


def _as_utf8(blocks: "Iterator[bytes]") -> "Iterator[bytes]":
    """Recode UTF-16, which Windows PowerShell's `>` writes, and pass anything else through."""
    start = next(blocks, b"")
    if len(start) == 1:
        start += next(blocks, b"")
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        decoder = codecs.getincrementaldecoder("utf-16")(errors="replace")
        yield decoder.decode(start).encode()
        yield from (decoder.decode(block).encode() for block in blocks)
        yield decoder.decode(b"", final=True).encode()
    else:
        yield start
        yield from blocks


def _write(data: bytes) -> None:
    while data:
        data = data[os.write(1, data) :]


def _fail(message: str) -> int:
    print(f"error: {message}", file=sys.stderr)
    return 2
