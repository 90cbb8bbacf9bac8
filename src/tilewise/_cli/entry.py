"""Putting a clue together from what is typed or pasted, in whatever pieces it comes."""

from collections import deque
from collections.abc import Iterator

from tilewise._game import Game
from tilewise._game.rows import BadMarksError, Row, RowReader, ShareReader, fitting_words, spread
from tilewise._rules import Clue
from tilewise._rules.notation import Notation
from tilewise._rules.share import Header, find_header, find_squares
from tilewise._util.errors import TilewiseError


class Entry:
    """The row being entered. A line that raises TilewiseError takes nothing away from it."""

    def __init__(self, game: Game, notation: Notation) -> None:
        self.reader = RowReader(game, notation)
        self.word: str | None = None
        self.marks: list[str] = []  # Of the open boards, so far.
        self.waiting: deque[str] = deque()  # Rows of marks that came before their words.
        self.held: list[str] = []  # Words that came with a grid: its guesses, or remarks.
        self._share: ShareReader | None = None
        self._repeats: deque[str] = deque()  # The marks that share text is expected to begin with.

    @property
    def begun(self) -> bool:
        return bool(self.word or self.waiting)

    @property
    def in_share(self) -> bool:
        return self._share is not None

    def clear(self) -> None:
        self.begin(None)
        self.waiting.clear()
        self.held = []
        self.end_share()

    def begin(self, word: str | None) -> None:
        self.word, self.marks = word, []

    def end_share(self) -> None:
        self._share = None

    def header_in(self, game: Game, line: str) -> Header | None:
        """Start on share text if the line is its header, perhaps pasted behind a typed word."""
        header = find_header(line, after_grid=self._share is not None)
        if header:
            first, _, rest = line.partition(" ")
            if self.reader.is_listed(first) and find_header(rest) == header != Header():
                self.begin(self.reader.word(first))
            self.waiting.clear()
            self.held, self._share = [], ShareReader(game)
            self._repeats = deque(clue.marks for clue in game.clues)
        return header

    def read(
        self, game: Game, line: str, planned: str | None, pasted: bool, is_header: bool
    ) -> Iterator[Row]:
        """Yield the pieces of a line, each to be passed to `take` before the next is asked for.

        A `pasted` line came with the lines before it, and so may be a remark on their grid.
        """
        is_bare = not (self._share or self.word or planned) and len(game.boards) == 1
        if is_bare and find_squares(line, game.length)[0]:
            self._share, self._repeats = ShareReader(game), deque()
        if self._share:
            rows = self._share.read(line)
            yield from self._new(self._share.rest() if rows is None else rows)
            if rows is not None or is_header:
                return
        if pasted and self._share and self.waiting and (words := self.reader.words(line)):
            yield from self._hold(game, words)
        elif line:
            rows = self._typed(line, planned, excused=pasted and self._share is not None)
            if rows and self.waiting and rows[0].marks != self.waiting[0]:
                yield from self.release()
            yield from rows
            if rows and not self.waiting:
                self.end_share()

    def release(self) -> list[Row]:
        """Give up waiting for the held words to fit, and take them as they came."""
        words, self.held = self.held, []
        return [Row(word, None) for word in words]

    def take(self, game: Game, row: Row, planned: str | None) -> Clue | None:
        """Take one piece, and return the clue if it is complete."""
        if row.guess:
            self.begin(row.guess)
            earlier = self.waiting.popleft() if self.waiting else None
            marks = row.marks or earlier
            return self._complete(game, marks) if marks else None
        assert row.marks is not None
        if planned and not self.begun and self._share is None:
            self.word = planned
        if self.word:
            return self._complete(game, row.marks)
        if row.marks.count(",") + 1 != len(game.boards):
            raise TilewiseError("type the guess first, then its marks")
        self.waiting.append(row.marks)
        return None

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
            raise

    def _hold(self, game: Game, words: list[str]) -> list[Row]:
        self.held += words
        guesses = fitting_words(game, self.held, self.waiting) or ()
        self.held = [word for word in self.held if word not in guesses]
        return [Row(guess, None) for guess in guesses]

    def _new(self, rows: list[Row]) -> list[Row]:
        """Leave out the rows of share text that are on the board already."""
        return [row for row in rows if not self._repeats or self._repeats.popleft() != row.marks]

    def _complete(self, game: Game, marks: str) -> Clue | None:
        assert self.word is not None
        parts = marks.split(",")
        if len(parts) < len(game.boards):
            parts = [*self.marks, *filter(None, parts)]
            if len(parts) < _solved(game).count(False):
                self.marks = parts
                return None
        clue = Clue(self.word, spread(",".join(parts), _solved(game)))
        game.after(clue)  # Fails while the word is still there to try again with.
        self.begin(None)
        return clue


def _solved(game: Game) -> list[bool]:
    return [board.solved for board in game.boards]
