"""Putting a clue together from what is typed or pasted, in whatever pieces it comes."""

import re
from collections.abc import Iterator
from contextlib import suppress

from tilewise._cli.paste import Paste
from tilewise._game import Game
from tilewise._game.typed import BadMarksError, RowReader, spread
from tilewise._reading.pairing import Row, pair
from tilewise._reading.share import Header, find_header, has_squares, is_red_right, recoloured
from tilewise._rules import Clue
from tilewise._rules.notation import Notation, tidy
from tilewise._util.errors import TilewiseError


class Entry:
    """The row being entered. A line that raises TilewiseError takes nothing away from it."""

    def __init__(self, game: Game, notation: Notation) -> None:
        self.reader = RowReader(game, notation)
        self._halves: list[Row] = []  # A word that lacks its marks, then marks that lack words.
        self.marks: list[str] = []  # Of the open boards, so far.
        self.paste: Paste | None = None
        self._heading = ""  # A header's line, until its grid begins. A remark may look like one.
        self._word_in_doubt = False  # It may be a chat's, if a header follows at once.
        self._red_is_right = False

    @property
    def begun(self) -> bool:
        return bool(self._halves)

    @property
    def word(self) -> str | None:
        return self._halves[0].guess if self._halves else None

    @property
    def waiting(self) -> list[str]:
        return [row.marks for row in self._halves if row.marks]

    @property
    def in_share(self) -> bool:
        return bool(self.paste or self._heading)

    def clear(self) -> None:
        self.begin(None)
        self._halves.clear()
        self.end_share()

    def begin(self, word: str | None) -> None:
        later = [row for row in self._halves if row.marks]
        self._halves = [Row(word, None), *later] if word else later
        self.marks, self._word_in_doubt = [], False

    def end_share(self) -> None:
        self.paste, self._heading = None, ""

    def header_in(self, game: Game, line: str, pasted: bool) -> Header | None:
        """Expect a grid if the line is its header, perhaps pasted behind a typed word."""
        header = find_header(line, after_grid=self.in_share)
        if header:
            # The rows of a won game show whether the word is its first guess.
            can_tell = bool(header.won) and not game.clues
            self._heading, self._word_in_doubt = line, pasted and (self._word_in_doubt or can_tell)
            first, _, rest = line.partition(" ")
            is_whole = header != Header() and re.match(r"\w+ #?[\dX]", rest)
            if is_whole and self.reader.is_listed(first):
                self.begin(self.reader.word(first))
        return header

    def read(self, game: Game, line: str, planned: str | None, pasted: bool) -> Iterator[Row]:
        """Yield the pieces of a line, each to be passed to `take` before the next is asked for.

        A `pasted` line came with the lines before it, and so may be a remark on their grid.
        """
        if self.paste and self.paste.is_broken and not pasted:
            self.paste = None
        if self._is_of_another_game(game, line):
            return
        is_header = bool(line) and line == self._heading
        self._red_is_right |= is_red_right(line)
        line = recoloured(line) if self._red_is_right else line
        in_grid = self._joins_grid(game, line, planned)
        is_beyond = bool(line) and not (in_grid or is_header)
        if self.paste:
            yield from self.paste.rows(line if in_grid or not line else None)
            if self.paste.won or is_beyond:
                yield from self.paste.guesses(game, [], self.waiting)
        if not is_beyond:
            return
        if pasted and self.paste and self.waiting and (words := self.reader.words(line)):
            rows = self.paste.guesses(game, words, self.waiting)
        else:
            rows = self._typed(line, planned, excused=pasted and self.in_share)
            if rows and self.paste and self.waiting and rows[0].marks != self.waiting[0]:
                yield from (Row(word, None) for word in self.paste.release())
        yield from rows
        if rows and not self.waiting and not (self.paste and self.paste.won):
            self.end_share()

    def take(self, game: Game, piece: Row, planned: str | None) -> Clue | None:
        """Take one piece, and return the clue if it is complete."""
        if piece.guess:
            self.begin(None)
        elif planned and not self.begun and not self.in_share:
            self.begin(planned)
        elif not self.word:
            if (piece.marks or "").count(",") + 1 != len(game.boards):
                raise TilewiseError("type the guess first, then its marks")
            self._halves.append(piece)
            return None
        (word, marks), *later = pair(self._halves, [piece]).rows
        self._halves = [Row(word, None), *later]
        return self._complete(game, word, marks) if word and marks else None

    def next_board(self, game: Game) -> int:
        """Return the number of the board whose marks come next."""
        unsolved = [number for number, board in enumerate(game.boards, 1) if not board.solved]
        return unsolved[len(self.marks)]

    def corrected(self, before: Game, clue: Clue, text: str) -> Clue:
        """Return `clue`, played in `before`, with the word, the marks or both that `text` gives."""
        new, *others = self.reader.typed(text, clue.guess, not self.reader.is_listed(text))
        if others:
            raise TilewiseError("fix changes one row at a time")
        marks = spread(new.marks, _solved(before)) if new.marks else clue.marks
        return Clue(new.guess or clue.guess, marks)

    def _typed(self, line: str, planned: str | None, excused: bool) -> list[Row]:
        try:
            return self.reader.typed(line, self.word or planned, marks_due=bool(self.word))
        except TilewiseError as error:
            if excused:
                return []
            if isinstance(error, BadMarksError):
                self.begin(error.guess)
                self._word_in_doubt = True
            raise

    def _is_of_another_game(self, game: Game, line: str) -> bool:
        """Whether the line is of a second game's grid, while Wordle's own waits for its words."""
        if not (self._heading and self.waiting and self.paste and self.paste.is_numbered):
            return False
        is_wordle = (find_header(self._heading) or Header()).puzzle is not None
        has_words = any(map(str.isalpha, tidy(line)))  # As in an analysis site's copy.
        return not (is_wordle or has_words) and has_squares(line, game.length)

    def _joins_grid(self, game: Game, line: str, planned: str | None) -> bool:
        """Say whether a line has squares of share text, and begin a paste if they are its first."""
        if not has_squares(line, game.length):
            return False
        if self._heading:
            lead = self.word if self._word_in_doubt else None
            self.paste, self._heading = Paste(game, self._heading, lead), ""
            self._halves = [row for row in self._halves if row.guess]
            if lead:
                self.begin(None)
        elif self._is_first_waiting(line):
            return False
        elif not (self.paste or self.word or planned):
            self.paste = Paste(game)
        return self.paste is not None

    def _is_first_waiting(self, line: str) -> bool:
        """Whether the line is a whole clue, typed for the row that waits."""
        with suppress(TilewiseError):
            row = self.reader.typed(line)[0]
            return bool(row.guess and self.waiting) and row.marks == self.waiting[0]
        return False

    def _complete(self, game: Game, word: str, marks: str) -> Clue | None:
        parts = marks.split(",")
        if len(parts) < len(game.boards):
            parts = [*self.marks, *filter(None, parts)]
            if len(parts) < _solved(game).count(False):
                self.marks = parts
                return None
        clue = Clue(word, spread(",".join(parts), _solved(game)))
        game.after(clue)  # Fails while the word is still there to try again with.
        self.begin(None)
        return clue


def _solved(game: Game) -> list[bool]:
    return [board.solved for board in game.boards]
