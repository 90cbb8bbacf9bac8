"""Pairing words with marks, which people type and paste together or apart."""

from collections.abc import Iterable, Sequence
from itertools import chain, count
from typing import NamedTuple

from tilewise._rules import is_win


class Row(NamedTuple):
    """A guess, its marks, or both. The marks of several boards are joined by commas."""

    guess: str | None
    marks: str | None


class Paired(NamedTuple):
    rows: tuple[Row, ...]
    replaced: bool = False  # Whether a word or marks of the board had to go.


def pair(
    board: Sequence[Row], pieces: Sequence[Row], *, is_share: bool = False, limit: int | None = None
) -> Paired:
    """Return the board with the pieces on it. Pieces of another game take its place.

    Several rows are first held against the top of the board, which they may repeat. Otherwise
    words go where a word is lacking, marks where marks are, and the rest below.
    """
    rows = _joined(pieces)
    if not rows or not board:
        return Paired(tuple(rows or board))
    from_top = is_share or len(rows) > 1
    if from_top and not (repeated := _laid(board, rows, count())).replaced:
        return repeated
    if rows[0].guess:
        gaps = [place for place, row in enumerate(board) if not row.guess]
        gaps = gaps or [len(board) - 1] * (board[-1] == (rows[0].guess, None))
    else:
        gaps = [place for place, row in enumerate(board) if not row.marks]
        gaps = gaps or [len(board) - 1] * (not from_top)
    is_whole_game = is_share or (from_top and rows[0].marks and len(rows) > len(gaps))
    if is_whole_game or (not gaps and _is_over(board, limit)):
        return Paired(tuple(rows), replaced=True)
    return _laid(board, rows, chain(gaps, count(len(board))))


def _joined(pieces: Sequence[Row]) -> list[Row]:
    """Where words and marks have lines of their own, give each word the marks of its turn."""
    words, marks = [row.guess for row in pieces if row.guess], [r.marks for r in pieces if r.marks]
    if len(words) == len(marks):
        return list(map(Row, words, marks))
    rows: list[Row] = []
    for piece in pieces:
        if rows and not rows[-1].marks and not piece.guess:
            piece = Row(rows.pop().guess, piece.marks)
        rows.append(piece)
    return rows


def _laid(board: Sequence[Row], rows: Sequence[Row], places: Iterable[int]) -> Paired:
    laid, replaced = dict(enumerate(board)), False
    for place, row in zip(places, rows, strict=False):
        old = laid.get(place, row)
        replaced |= any(was and now and was != now for was, now in zip(old, row, strict=True))
        laid[place] = Row(row.guess or old.guess, row.marks or old.marks)
    return Paired(tuple(laid.values()), replaced)


def _is_over(board: Sequence[Row], limit: int | None) -> bool:
    last = board[-1].marks
    is_full = len(board) >= (limit or len(board) + 1)
    return bool(last and (is_full or all(map(is_win, filter(None, last.split(","))))))
