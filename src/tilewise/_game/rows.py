"""The one reader of what players type and paste: clues, words, bare marks and share text.

The terminal gives it a line at a time, and the page a whole text.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import combinations
from typing import NamedTuple

from tilewise._game.game import Game, position_of
from tilewise._game.typed import RowReader, spread
from tilewise._reading.pairing import Row
from tilewise._reading.share import (
    Grid,
    Header,
    check_header,
    find_header,
    find_squares,
    has_squares,
    is_red_right,
    recoloured,
    split_games,
    split_header,
)
from tilewise._rules import Clue, is_win
from tilewise._rules.notation import Notation
from tilewise._util.errors import TilewiseError

MAX_TEXT = 100_000  # Characters.
MAX_REMARKS = 2  # Among the last words that came with a grid, so many may be no guesses.

_SEVERAL_GAMES = "the text shares more than one game: give one at a time"


class Pasted(NamedTuple):
    rows: tuple[Row, ...]
    hard: bool = False
    puzzle: int | None = None
    ignored: tuple[str, ...] = ()  # Lines beside a grid that looked like guesses, but are not.


class ShareReader:
    """Gathers the lines of one share text, and hands out each row once it is whole."""

    def __init__(self, game: Game, heading: str = "") -> None:
        """`heading` is the line that has the header."""
        self.grid = Grid(len(game.boards), game.length, game.limit)
        self.header = find_header(heading) or Header()
        self._reader = RowReader(game)
        self._length, self._limit = game.length, game.limit
        self._side_by_side = len(game.boards) > 1
        # Some chats put the sender's name before every line.
        self._sender = "".join(re.findall(r"\w+:(?= )", split_header(heading)[0])[:1])
        self._words: dict[int, str] = {}  # By row.
        self._handed_out = 0

    def read(self, line: str) -> list[Row] | None:
        """Return the rows that a line completes, or None if it is no part of the grid."""
        if not line.strip():
            self.grid.end_band()
            return []
        is_over = self.grid.won or (self.header.won is False and len(self.grid) == self._limit)
        try:
            runs, beside = find_squares(line, self._length)
        except TilewiseError:
            if is_over:  # Another game follows.
                return None
            raise
        if not runs or (is_over and len(runs[0]) != self._length):  # Those are decoration.
            return None
        before = len(self.grid)
        self.grid.add(runs)
        words = self._reader.words_beside(split_header(beside)[1].replace(self._sender, ""))
        # Behind a later row alone, a word is a remark.
        is_expected = len(self._words) == before or self._reader.word(
            beside.split(" ")[0].strip("=")
        )
        if is_expected and len(words) >= len(self.grid) - before:
            self._words.update(zip(range(before, len(self.grid)), words, strict=False))
        # The first turn's marks are whole only once the last band of boards has come.
        return [] if self._side_by_side and not self.grid.won else self.rest()

    def rest(self) -> list[Row]:
        rows = [Row(self._words.get(turn), marks) for turn, marks in enumerate(self.grid.rows())]
        rows, self._handed_out = rows[self._handed_out :], len(rows)
        return rows

    def check(self) -> None:
        check_header(self.header, self.grid)


def read_rows(game: Game, text: str, notation: Notation = "marks") -> Pasted:
    """Read a whole text. Its rows follow the game's clues, unless it is share text."""
    if len(text) > MAX_TEXT:
        raise TilewiseError(f"the text has {len(text):,} characters; {MAX_TEXT:,} is the most")
    text = recoloured(text) if is_red_right(text) else text
    lines = [line.strip() for line in text.replace("\ufeff", "").splitlines()]
    if not any(map(find_header, lines)):
        any_squares = any(has_squares(line, game.length) for line in lines)
        try:
            rows = _read_typed(game, lines, notation)
        except TilewiseError:
            if not any_squares:
                raise
        else:
            is_grid = any_squares and len(rows) > 1 and not (rows[0].guess or rows[1].guess)
            if not is_grid or any(board.solved for board in game.boards):
                return Pasted(rows)
    return _read_shares(game, lines)


def _read_typed(game: Game, lines: list[str], notation: Notation) -> tuple[Row, ...]:
    reader, rows = RowReader(game, notation), list[Row]()
    solved = [board.solved for board in game.boards]
    for line in filter(None, lines):
        last = rows[-1].guess if rows and not rows[-1].marks else None
        for guess, marks in reader.typed(line, last, bool(last) and notation == "letters"):
            if marks and len(solved) > 1:
                marks = spread(marks, solved)
                solved = [not each or is_win(each) for each in marks.split(",")]
            rows.append(Row(guess, marks))
    return tuple(rows)


def _read_shares(game: Game, lines: list[str]) -> Pasted:
    """Pass over the squares of other games, and over a grid that was cut short and came again."""
    parts = list(split_games(lines, game.length))
    puzzles = [(find_header(heading) or Header()).puzzle for heading, _ in parts]
    if len(numbers := set(puzzles) - {None}) > 1:
        raise TilewiseError(_SEVERAL_GAMES)
    found, faults = list[Pasted](), list[TilewiseError]()
    for (heading, part), puzzle in zip(parts, puzzles, strict=True):
        try:
            pasted = _read_share(game, heading, part)
        except TilewiseError as error:
            faults += [error] * (puzzle is not None or not numbers)
        else:  # Beside a Wordle, an analysis site's copy of it has no number, but has the words.
            found += [pasted] * (puzzle is not None or not numbers or bool(pasted.rows[0].guess))
    if not found:
        raise faults[-1]
    if len({tuple(row.marks for row in each.rows) for each in found}) > 1:
        raise TilewiseError(_SEVERAL_GAMES)
    fullest = max(found, key=lambda each: sum(bool(row.guess) for row in each.rows))
    return found[0]._replace(rows=fullest.rows)


def _read_share(game: Game, heading: str, lines: Sequence[str]) -> Pasted:
    reader, share = RowReader(game), ShareReader(game, heading)
    rows: list[Row] = []
    words: list[str] = []
    for line in lines:
        found = share.read(line)
        rows += found or []
        if found is None:
            words += reader.words(line)
    rows += share.rest()
    share.check()
    marks = [row.marks or "" for row in rows]
    guesses = fitting_words(game.restart(), words, marks) or (
        words if len(words) == len(rows) > 1 else ()
    )
    if guesses and not all(row.guess for row in rows):
        rows = list(map(Row, guesses, marks))
    ignored = tuple(word for word in words if word not in [row.guess for row in rows])
    return Pasted(tuple(rows), share.header.hard, share.header.puzzle, ignored)


def fitting_words(game: Game, words: Sequence[str], marks: Sequence[str]) -> tuple[str, ...] | None:
    """Pick a guess for each row of a grid, leaving out remarks such as "lucky"."""
    if 0 < len(marks) <= len(words):
        position = position_of(game.widened() or game)
        for guesses in combinations(words[-len(marks) - MAX_REMARKS :], len(marks)):
            with suppress(TilewiseError):
                if not position.after(*map(Clue, guesses, marks)).dead_end:
                    return guesses
    return None
