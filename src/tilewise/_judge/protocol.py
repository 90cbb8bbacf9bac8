# cython: language_level=3
"""The WordChecker protocol: bytes in, split anywhere, and answers out."""

from __future__ import annotations

import cython
from cython.cimports.cpython.exc import PyErr_CheckSignals
from cython.cimports.libc.stdint import uint8_t
from cython.cimports.libc.string import memcmp, memcpy
from cython.cimports.tilewise._judge.engine import UNKNOWN, WON, Engine
from cython.cimports.tilewise._judge.listing import Listing
from cython.cimports.tilewise._judge.protocol import (
    ATTEMPTS,
    CR,
    DICTIONARY,
    INSERTION,
    LENGTH,
    LF,
    MAX_LINE,
    OUTPUT_SIZE,
    PLAY,
    SECRET,
)
from cython.cimports.tilewise._judge.words import PADDING, as_bytes, quote
from cython.cimports.tilewise._kernels.memory import Memory

from tilewise._judge.spelling import MAX_ATTEMPTS, MAX_LENGTH
from tilewise._util.errors import TilewiseError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Output:
    """Gathers lines and hands them to `write` in blocks."""

    used: cython.int

    def __init__(self, write: Callable[[bytes], object]) -> None:
        self.write = write
        self.memory = Memory()
        self.buffer = self.memory.uchars(OUTPUT_SIZE + PADDING)

    def flush(self) -> cython.void:
        size, self.used = self.used, 0
        if size:
            self.write(as_bytes(self.buffer, size))

    def line(self, text: cython.p_uchar, size: cython.int) -> cython.void:
        if self.used + size >= OUTPUT_SIZE:
            self.flush()
        memcpy(self.buffer + self.used, text, size)
        self.buffer[self.used + size] = LF
        self.used += size + 1

    def verdict(self, text: bytes) -> cython.void:
        self.line(cython.cast(cython.p_uchar, text), len(text))

    def number(self, value: cython.int) -> cython.void:
        digits = cython.declare(uint8_t[10])
        start: cython.int = 10
        while value or start == 10:
            start -= 1
            digits[start] = ord("0") + value % 10
            value //= 10
        self.line(digits + start, 10 - start)

    def words(self, listing: Listing) -> cython.void:
        length: cython.Py_ssize_t = listing.words.length
        ids, left = listing.ids, listing.count
        while left:
            if self.used + length >= OUTPUT_SIZE:
                self.flush()
            count: cython.int = min(left, (OUTPUT_SIZE - self.used) // (length + 1))
            rows, end = listing.words.rows, self.buffer + self.used
            for index in range(count):
                if length <= PADDING:  # A copy of fixed size is one instruction.
                    memcpy(end, rows + ids[index] * length, PADDING)
                else:
                    memcpy(end, rows + ids[index] * length, length)
                end[length] = LF
                end += length + 1
            self.used += count * (length + 1)
            ids, left = ids + count, left - count


class Protocol:
    """Call `feed` with each block of input, and then `finish`.

    Both write every answer that is due before they return or raise. A TilewiseError names the
    line at fault, and ends the object's use.
    """

    partial_size: cython.int
    after_cr: cython.bint
    opened: cython.longlong  # The line of the last +inserisci_inizio.

    def __init__(self, write: Callable[[bytes], object]) -> None:
        self.output = Output(write)
        self.memory = Memory()
        self.partial = self.memory.uchars(MAX_LINE)
        self.state, self.line = LENGTH, 1

    def feed(self, block: bytes) -> None:
        try:
            self._read(cython.cast(cython.p_uchar, block), len(block))
        except TilewiseError as error:
            raise TilewiseError(f"line {self.line}: {error}") from None
        finally:
            self.output.flush()

    def finish(self) -> None:
        if self.partial_size:
            self.feed(b"\n")
        if self.state == LENGTH:
            problem = "before the word length"
        elif self.state == INSERTION:
            problem = f"inside the insertion begun on line {self.opened}, with no +inserisci_fine"
        elif self.state == SECRET:
            problem = "before the new game's secret"
        elif self.state == ATTEMPTS:
            problem = "before the new game's attempt limit"
        else:
            return
        raise TilewiseError(f"line {max(self.line - 1, 1)}: the input ends {problem}")

    def _read(self, data: cython.p_uchar, size: cython.Py_ssize_t) -> cython.void:
        """Act on each whole line, and hold what is left. Lines end with LF, CRLF or CR."""
        start: cython.Py_ssize_t = 0
        while start < size:
            if self.after_cr:
                start += data[start] == LF
                self.after_cr = False
            if self.state in (DICTIONARY, INSERTION) and not self.partial_size:
                start += self._read_plain_words(data + start, size - start)
            end = start
            while end < size and data[end] not in (LF, CR):
                end += 1
            if end == size or self.partial_size or end - start > MAX_LINE:
                self._hold(data + start, end - start)
                if end == size:
                    return
                held, self.partial_size = self.partial_size, 0
                self._take_line(self.partial, held)
            else:
                self._take_line(data + start, end - start)
            self.after_cr = data[end] == CR
            self.line += 1
            start = end + 1

    def _read_plain_words(self, data: cython.p_uchar, size: cython.Py_ssize_t) -> cython.Py_ssize_t:
        """Add words for as long as the lines hold nothing else. Return the bytes read."""
        words, length = self.engine.words, self.engine.words.length
        start: cython.Py_ssize_t = 0
        while start + length + 1 < size:
            end: cython.Py_ssize_t = start + length + (data[start + length] == CR)
            if data[end] != LF or not words.is_spelled(data + start):
                break
            words.append(data + start)
            self.line += 1
            start = end + 1
        return start

    def _hold(self, text: cython.p_uchar, size: cython.Py_ssize_t) -> cython.void:
        if self.partial_size + size > MAX_LINE:
            raise TilewiseError(f"the line passes the limit of {int(MAX_LINE):,} bytes")
        memcpy(self.partial + self.partial_size, text, size)
        self.partial_size += size

    def _take_line(self, text: cython.p_uchar, size: cython.Py_ssize_t) -> cython.void:
        # A byte order mark may start any line, as it does when files are joined.
        if size >= 3 and memcmp(text, b"\xef\xbb\xbf", 3) == 0:
            text, size = text + 3, size - 3
        while size and text[size - 1] in b" \t":
            size -= 1
        while size and text[0] in b" \t":
            text, size = text + 1, size - 1
        if size:
            PyErr_CheckSignals()
            self._take_item(text, size)

    def _take_item(self, text: cython.p_uchar, size: cython.Py_ssize_t) -> cython.void:
        if self.state == LENGTH:
            self.engine = Engine(_number(text, size, "word length", MAX_LENGTH))
            self.state = DICTIONARY
        elif self.state == ATTEMPTS:
            self.engine.begin(self.secret, _number(text, size, "attempt limit", MAX_ATTEMPTS))
            self.state = PLAY
        elif text[0] == ord("+"):
            self._obey(text, size)
        elif self.state == SECRET:
            self.secret: cython.int = self.engine.find_secret(text, size)
            self.state = ATTEMPTS
        elif self.state == PLAY:
            self._answer(text, size)
        else:
            self.engine.words.check(text, size)
            self.engine.words.append(text)

    def _obey(self, text: cython.p_uchar, size: cython.Py_ssize_t) -> cython.void:
        if self.state == SECRET:
            raise TilewiseError(f"expected the new game's secret; got {quote(text, size)}")
        if self.state == INSERTION:
            if not _is(text, size, b"+inserisci_fine"):
                raise TilewiseError(
                    f"expected a word or +inserisci_fine in the insertion begun on line "
                    f"{self.opened}; got {quote(text, size)}"
                )
            self.state = PLAY
        elif _is(text, size, b"+nuova_partita"):
            self.state = SECRET
        elif _is(text, size, b"+inserisci_inizio"):
            self.state, self.opened = INSERTION, self.line
        elif _is(text, size, b"+stampa_filtrate"):
            self.state = PLAY
            self.output.words(self.engine.listing())
        elif _is(text, size, b"+inserisci_fine"):
            raise TilewiseError("+inserisci_fine has no +inserisci_inizio before it")
        else:
            raise TilewiseError(
                f"unknown command {quote(text, size)}; the commands are +nuova_partita, "
                "+stampa_filtrate, +inserisci_inizio and +inserisci_fine"
            )

    def _answer(self, guess: cython.p_uchar, size: cython.Py_ssize_t) -> cython.void:
        outcome = self.engine.play(guess, size)
        if outcome == UNKNOWN:
            self.output.verdict(b"not_exists")
        elif outcome == WON:
            self.output.verdict(b"ok")
        else:
            self.output.line(self.engine.feedback, size)
            self.output.number(self.engine.candidates.count)
            if not self.engine.attempts_left:
                self.output.verdict(b"ko")


@cython.cfunc
@cython.exceptval(check=False)
def _is(text: cython.p_uchar, size: cython.Py_ssize_t, command: bytes) -> cython.bint:
    same: cython.bint = size == len(command) and not memcmp(
        text, cython.cast(cython.p_char, command), size
    )
    return same


@cython.cfunc
@cython.exceptval(-1)
def _number(
    text: cython.p_uchar, size: cython.Py_ssize_t, name: str, most: cython.ulonglong
) -> cython.longlong:
    """Read a whole number from 1 to `most`, in plain digits."""
    value: cython.ulonglong = 0
    for index in range(size):
        digit: cython.uchar = text[index] - ord("0")
        value = value * 10 + digit
        if digit > 9 or value > most:
            value = 0
            break
    if not value:
        raise TilewiseError(
            f"the {name} must be a whole number from 1 to {most:,}; got {quote(text, size)}"
        )
    return value
