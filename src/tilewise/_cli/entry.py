"""Putting a clue together from what is typed or pasted, in whatever pieces it comes."""

import re
from collections import deque

from tilewise._cli.request import Request
from tilewise._game import Game
from tilewise._game.frontend import (
    read_word,
)
from tilewise._rules import Clue
from tilewise._rules.notation import is_share_header, parse_marks
from tilewise._util.errors import TilewiseError


class Entry:
    """The row being entered. A line that raises TilewiseError takes nothing away from it."""

    def __init__(self, request: Request) -> None:
        self._request = request
        self.word: str | None = None
        self.marks: list[str] = []  # Of the open boards, so far.
        self.waiting: deque[str] = deque()  # Rows of marks that came before their words.
        self._shared: int | None = None  # While share text is coming in: its rows seen so far.

    @property
    def begun(self) -> bool:
        return bool(self.word or self.waiting)

    def clear(self) -> None:
        self.begin(None)
        self.waiting.clear()

    def begin(self, word: str | None) -> None:
        self.word, self.marks, self._shared = word, [], None

    def feed(self, game: Game, line: str, planned: str | None = None) -> Clue | None:
        """Take a line, and return the clue if it is complete. Marks alone go with `planned`."""
        first, rest = _split(line)
        if is_share_header(rest) or is_share_header(line):
            if is_share_header(rest) and _is_word(game, first):
                self.begin(read_word(game, first))
            self.waiting.clear()
            self._shared = 0
            return None
        try:
            rows = self.read_marks(game, self.word or planned or "?" * game.length, line)
        except TilewiseError:
            # Mistyped marks such as "bbygz" look like a word, so only a listed one starts over.
            if self.word and not (_is_word(game, first) if rest else _is_listed(game, first)):
                raise
        else:
            if self.word or not line.isalpha() or (planned and not _is_listed(game, line)):
                return self._take_marks(game, rows, planned)
        self.begin(read_word(game, first))
        if rest:
            rows = self.read_marks(game, read_word(game, first), rest)
            if self.waiting:
                self.waiting.popleft()
            return self._complete(game, rows)
        return self._complete(game, [self.waiting.popleft()]) if self.waiting else None

    def read_marks(self, game: Game, word: str, text: str) -> list[str]:
        """Read the marks of one or more boards, which commas or spaces part."""
        parts = [text]
        if len(game.boards) > 1 and "," in text:
            parts = text.split(",")
        elif len(game.boards) > 1 and all(len(part) >= game.length for part in text.split()):
            parts = text.split()
        notation, language = self._request.notation, self._request.language
        return [part.strip() and parse_marks(part, word, notation, language) for part in parts]

    def next_board(self, game: Game) -> int:
        """Return the number of the board whose marks come next."""
        return _open_boards(game)[len(self.marks)] + 1

    def _take_marks(self, game: Game, rows: list[str], planned: str | None) -> Clue | None:
        if self._shared is not None:
            seen, self._shared = self._shared, self._shared + 1
            if rows == [clue.marks for clue in game.clues[seen : seen + 1]]:
                return None  # The share text repeats a row that is already on the board.
        elif planned and not self.begun:
            self.word = planned
        if self.word:
            return self._complete(game, rows)
        if len(game.boards) > 1:
            raise TilewiseError("type the guess first, then its marks")
        self.waiting += rows
        return None

    def _complete(self, game: Game, rows: list[str]) -> Clue | None:
        assert self.word is not None
        wanted = len(_open_boards(game))
        if len(rows) < len(game.boards):
            rows = [*self.marks, *filter(None, rows)]
            if len(rows) < wanted:
                self.marks = rows
                return None
        clue = Clue(self.word, ",".join(spread(game, rows)))
        game.after(clue)  # Fails while the word is still there to try again with.
        self.word, self.marks = None, []
        return clue


def spread(game: Game, rows: list[str]) -> list[str]:
    """Give each board its marks, from those of every board or only of the open ones."""
    places = _open_boards(game)
    if len(rows) == len(game.boards):
        return rows
    if len(rows) != len(places):
        raise TilewiseError(f"these are marks for {len(rows)} boards, but {len(places)} are open")
    given = dict(zip(places, rows, strict=True))
    return [given.get(place, "") for place in range(len(game.boards))]


def corrected(entry: Entry, before: Game, clue: Clue, text: str) -> Clue:
    """Return `clue`, played in `before`, with the new word, marks or both that `text` gives."""
    first, rest = _split(text)
    if rest and _is_word(before, first):
        word, marks = read_word(before, first), rest
    elif _is_listed(before, text):
        return Clue(read_word(before, text), clue.marks)
    else:
        word, marks = clue.guess, text
    return Clue(word, ",".join(spread(before, entry.read_marks(before, word, marks))))


def _split(line: str) -> tuple[str, str]:
    first, *rest = re.split(r"\s*=\s*|\s+", line, maxsplit=1)
    return first, "".join(rest)


def _open_boards(game: Game) -> list[int]:
    return [place for place, board in enumerate(game.boards) if not board.solved]


def _is_word(game: Game, text: str) -> bool:
    try:
        read_word(game, text)
    except TilewiseError:
        return False
    return True


def _is_listed(game: Game, text: str) -> bool:
    return game.restart().refusal(text) is None
