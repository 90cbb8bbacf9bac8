"""`tilewise judge [FILE]`, which reads its own arguments because a parser is slow to import."""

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

HELP = """\
Usage: tilewise judge [FILE]

  Referee games in the WordChecker protocol, read from FILE or standard input.

  The input has one item a line: the word length, the dictionary, and then
  guesses and these commands:

    +nuova_partita      start a game; the secret and the attempt limit follow
    +stampa_filtrate    print the words that fit the game's clues, sorted
    +inserisci_inizio   add the words that follow, up to +inserisci_fine

  A guess gets not_exists, ok, or its feedback (+ in place, | elsewhere,
  / absent) and the number of words that still fit; then ko if it was the last.

Example:
  printf '%s\\n' 3 aab aba bba +nuova_partita aba 2 bba aba | tilewise judge

Options:
  --help  Show this message and exit.
"""


def main(arguments: list[str]) -> int:
    """Run the command and return its exit status."""
    gc.freeze()  # Spares the interpreter its last collection.
    try:
        if "--help" in arguments:
            _write(HELP.encode())
        else:
            _judge_file(_path_in(arguments))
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


def _path_in(arguments: list[str]) -> str | None:
    """Return the file to read, or None for standard input."""
    split = arguments.index("--") if "--" in arguments else len(arguments)
    for argument in arguments[:split]:
        if argument.startswith("-") and argument != "-":
            raise TilewiseError(f"no such option {argument!r}; see 'tilewise judge --help'")
    paths = arguments[:split] + arguments[split + 1 :]
    if len(paths) > 1:
        raise TilewiseError(f"judge reads one file; got {len(paths)}")
    return None if paths in ([], ["-"]) else paths[0]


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
