"""A game: its lists and rules, and the clues so far."""

import copy
from array import array
from collections.abc import Sequence
from functools import lru_cache

from tilewise._board import Board
from tilewise._errors import NoCandidatesError, TilewiseError, require_choice, require_range
from tilewise._kernels.dictionary import Dictionary
from tilewise._lists import Lexicon, WordSource, load_lexicon, parse_word
from tilewise._notation import parse_clue
from tilewise._parallel import usable_cores
from tilewise._rules import (
    MODES,
    SCORINGS,
    Clue,
    Mode,
    Scoring,
    constraints,
    violation,
)

MAX_BOARDS = 32
MAX_LIMIT = 1000
MAX_THREADS = 1024


class Game:
    """Lists, rules and the clues so far. A game never changes: `after` returns a new one.

    The arguments mean what the command-line options of the same names do. A list is a bundled
    name, a path, a file's bytes, an iterable of words, or a mapping from words to weights.
    """

    def __init__(
        self,
        *,
        answers: WordSource | None = None,
        guesses: WordSource | None = None,
        words: WordSource | None = None,
        common: int | None = None,
        exclude: WordSource | None = None,
        length: int | None = None,
        language: str | None = None,
        encoding: str | None = None,
        mode: Mode = "normal",
        scoring: Scoring = "standard",
        limit: int | None = None,
        boards: int = 1,
        absurd: bool = False,
        threads: int | None = None,
    ) -> None:
        _check_rules(mode, scoring, limit, boards, absurd)
        self.mode = mode
        self.scoring = scoring
        self.absurd = absurd
        self.limit = None if absurd else limit or boards + 5
        self.threads = usable_cores() if threads is None else threads
        require_range("threads", self.threads, 1, MAX_THREADS)
        bundled_guesses = guesses is None or (
            isinstance(guesses, str) and guesses in ("nyt", "original")
        )
        unchosen = answers is None and words is None and common is None and length in (None, 5)
        if absurd and unchosen and bundled_guesses:
            answers = "original"
        lexicon = load_lexicon(
            answers=answers,
            guesses=guesses,
            words=words,
            length=length,
            language=language,
            common=common,
            exclude=exclude,
            encoding=encoding,
        )
        self._begin(lexicon, boards)

    def _begin(self, lexicon: Lexicon, boards: int) -> None:
        self._lexicon = lexicon
        self.clues: tuple[Clue, ...] = ()
        self.boards = (Board(lexicon, (), array("i", range(len(lexicon.secrets)))),) * boards

    def __repr__(self) -> str:
        return f"<Game: {self.lists}; {len(self.clues)} played, {self.remaining:,} left>"

    @property
    def lists(self) -> str:
        """The lists in use, by name."""
        return self._lexicon.description

    @property
    def warnings(self) -> tuple[str, ...]:
        """What was skipped while reading the lists."""
        return self._lexicon.warnings

    @property
    def length(self) -> int:
        return self._lexicon.length

    @property
    def alphabet(self) -> str:
        return self._lexicon.alphabet

    @property
    def candidates(self) -> tuple[str, ...]:
        """The words still possible, likeliest first; with several boards, board after board."""
        return sum((board.candidates for board in self._counted_boards), ())

    @property
    def remaining(self) -> int:
        """The number of candidates."""
        return sum(len(board._ids) for board in self._counted_boards)

    @property
    def legal_guesses(self) -> tuple[str, ...]:
        """The listed words that the mode allows now, in alphabetical order."""
        return tuple(map(self._lexicon.guesses.__getitem__, self._legal_ids()))

    @property
    def won(self) -> bool:
        return all(board.solved for board in self.boards)

    @property
    def turns_left(self) -> int | None:
        """The guesses still allowed: negative past the limit, None if there is no limit."""
        return None if self.limit is None else self.limit - len(self.clues)

    def after(self, *clues: str | tuple[str, str]) -> "Game":
        """Return the game with more clues, each `"raise=..y.G"` or `("raise", "..y.G")`.

        A clue's guess may be any word of the right length. Clues that nothing fits are no
        error here: they leave no candidates.
        """
        game = self
        for clue in clues:
            text = clue if isinstance(clue, str) else "=".join(clue)
            game = game._with(
                parse_clue(
                    text,
                    length=self.length,
                    boards=len(self.boards),
                    language=self._lexicon.language,
                )
            )
        return game

    def restart(self) -> "Game":
        """Return the game with no clues."""
        return self._on(self._lexicon)

    def widened(self) -> "Game | None":
        """Return this game with every accepted word a possible secret, or None if it is so."""
        lexicon = self._lexicon.widened()
        return None if lexicon is None else self._on(lexicon).after(*self.clues)

    def refusal(self, word: str) -> str | None:
        """Say why `word` cannot be played now, or return None if it can."""
        try:
            word = self._word(word)
        except TilewiseError as error:
            return str(error)
        if self._dictionary.guess_id(word) < 0:
            return f"{word} is not in the word list"
        broken = violation(word, self.boards[0].clues, self.mode, self.scoring)
        return broken and f"{word} is not allowed in {self.mode} mode: {broken}"

    def split(self, guess: str, board: int = 0) -> dict[str, tuple[str, ...]]:
        """Group a board's candidates by the marks that `guess` would get, largest group first."""
        require_range("board", board, 0, len(self.boards) - 1)
        groups = self._dictionary.split(self._word(guess), self.boards[board]._ids)
        return {
            marks: tuple(map(self._lexicon.secrets.__getitem__, groups[marks]))
            for marks in sorted(groups, key=lambda marks: (-len(groups[marks]), marks))
        }

    # The rest is for the package's own use.

    @property
    def _dictionary(self) -> Dictionary:
        return _pack(self._lexicon, self.scoring)

    @property
    def _counted_boards(self) -> Sequence[Board]:
        """The unsolved boards; a lone board keeps its one candidate once it is solved."""
        return [board for board in self.boards if not board.solved or len(self.boards) == 1]

    def _word(self, text: str) -> str:
        return parse_word(text, self._lexicon.language, self.length)

    def _playable(self, text: str) -> str:
        """Return the word in normal form, or refuse it with the reason."""
        if reason := self.refusal(text):
            raise TilewiseError(reason)
        return self._word(text)

    def _legal_ids(self) -> "array[int]":
        """Ascending indices into the lexicon's guesses."""
        clues = self.boards[0].clues
        rules = {rule for clue in clues for rule in constraints(clue, self.mode, self.scoring)}
        legal: array[int] = self._dictionary.guesses_allowed_by(rules)
        return legal

    def _require_candidates(self) -> None:
        for number, board in enumerate(self.boards, 1):
            if not board._ids and not board.solved:
                place = f" on board {number}" if len(self.boards) > 1 else ""
                raise NoCandidatesError(f"no candidate fits the clues{place} ({self.lists})")

    def _require_open(self) -> None:
        """Refuse a game that has nothing left to find."""
        if self.won:
            raise TilewiseError(f"the game is already won with {self.clues[-1].guess}")
        self._require_candidates()

    def _require_plain(self, job: str) -> None:
        if len(self.boards) > 1:
            raise TilewiseError(f"{job} works on one board, not {len(self.boards)}")
        if self.absurd:
            raise TilewiseError(f"{job} needs a fixed secret, and Absurdle has none")

    def _on(self, lexicon: Lexicon) -> "Game":
        game = copy.copy(self)
        game._begin(lexicon, len(self.boards))
        return game

    def _using(self, threads: int) -> "Game":
        game = copy.copy(self)
        game.threads = threads
        return game

    def _with(self, clue: Clue) -> "Game":
        """Add a clue that is already in normal form."""
        if self.won:
            raise TilewiseError(f"{clue} comes after the game was won with {self.clues[-1].guess}")
        boards = list(self.boards)
        for index, (board, marks) in enumerate(zip(boards, clue.marks.split(","), strict=True)):
            if board.solved and marks:
                raise TilewiseError(f"{clue}: board {index + 1} is solved, so leave it empty")
            if not board.solved and not marks:
                raise TilewiseError(f"{clue}: board {index + 1} is not solved, so it needs marks")
            if marks:
                ids = self._dictionary.narrow(clue.guess, marks, board._ids)
                boards[index] = Board(self._lexicon, (*board.clues, Clue(clue.guess, marks)), ids)
        return self._advanced(clue, tuple(boards))

    def _branches(self, guess: str) -> "dict[str, Game]":
        """Return the single-board game that follows each of the marks that `guess` can get."""
        games = {}
        for marks, ids in self._dictionary.split(guess, self.boards[0]._ids).items():
            clue = Clue(guess, marks)
            games[marks] = self._advanced(clue, (Board(self._lexicon, (*self.clues, clue), ids),))
        return games

    def _advanced(self, clue: Clue, boards: tuple[Board, ...]) -> "Game":
        game = copy.copy(self)
        game.clues, game.boards = (*self.clues, clue), boards
        return game


def _check_rules(
    mode: Mode, scoring: Scoring, limit: int | None, boards: int, absurd: bool
) -> None:
    require_choice("mode", mode, MODES)
    require_choice("scoring", scoring, SCORINGS)
    require_range("boards", boards, 1, MAX_BOARDS)
    if limit is not None:
        require_range("limit", limit, 1, MAX_LIMIT)
    if absurd and limit is not None:
        raise TilewiseError("Absurdle has no limit on guesses")
    if absurd and boards > 1:
        raise TilewiseError("Absurdle is played on one board")
    if mode != "normal" and boards > 1:
        raise TilewiseError(f"{mode} mode needs one board: the clues of several would conflict")


@lru_cache(maxsize=8)
def _pack(lexicon: Lexicon, scoring: Scoring) -> Dictionary:
    return Dictionary(lexicon.guesses, lexicon.secrets, lexicon.weights, scoring == "naive")
