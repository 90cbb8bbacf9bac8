"""The inside of a game, as the engine sees it: words are ids, and all input is in normal form."""

from array import array
from bisect import bisect_left
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from tilewise._game.setup import Rules
from tilewise._kernels.dictionary import Dictionary
from tilewise._rules import Clue, Mode, Scoring, constraints, is_win, score, violation
from tilewise._rules.spelling import Spelling
from tilewise._util.errors import NoCandidatesError, TilewiseError
from tilewise._words import Lexicon
from tilewise._words.packing import pack
from tilewise._words.ruled import rearranges


class BoardState:
    """One secret to find: its own clues, and the candidates that they leave."""

    def __init__(self, lexicon: Lexicon, clues: tuple[Clue, ...], ids: "array[int]") -> None:
        self.lexicon = lexicon
        self.clues = clues
        self.ids = ids  # Ascending indices into the lexicon's secrets.

    @cached_property
    def candidates(self) -> tuple[str, ...]:
        return tuple(map(self.lexicon.secrets.__getitem__, self.ids))

    @cached_property
    def chances(self) -> dict[str, float]:
        secrets, weights = self.lexicon.secrets, self.lexicon.weights
        return {secrets[index]: weights[index] / self.weight for index in self.ids}

    @cached_property
    def weight(self) -> int:
        return sum(map(self.lexicon.weights.__getitem__, self.ids))

    @property
    def likely(self) -> tuple[str, ...]:
        return self.candidates[: bisect_left(self.ids, self.lexicon.likely)]

    @property
    def solved(self) -> bool:
        return bool(self.clues) and is_win(self.clues[-1].marks)


class Repertoire(NamedTuple):
    """The guesses that the bot keeps to: the lexicon's first so many, and a few more."""

    first: int
    also: tuple[int, ...]  # Ascending ids of candidates, which are legal in every mode.
    source: Lexicon  # The game's own, with its guesses in alphabetical order.


@dataclass(frozen=True, eq=False, repr=False)
class Position:
    """Lists, rules and clues. `Game` documents the members that it passes on."""

    lexicon: Lexicon
    rules: Rules
    threads: int
    clues: tuple[Clue, ...]
    boards: tuple[BoardState, ...]
    repertoire: Repertoire | None = None  # Set only inside the advice, by `familiar.py`.

    @staticmethod
    def start(lexicon: Lexicon, rules: Rules, threads: int) -> "Position":
        board = BoardState(lexicon, (), array("i", range(len(lexicon.secrets))))
        return Position(lexicon, rules, threads, (), (board,) * rules.boards)

    # The lists and the rules.

    @property
    def mode(self) -> Mode:
        return self.rules.mode

    @property
    def scoring(self) -> Scoring:
        return self.rules.scoring

    @property
    def limit(self) -> int | None:
        return self.rules.limit

    @property
    def length(self) -> int:
        return self.lexicon.length

    @property
    def spelling(self) -> Spelling:
        return self.lexicon.spelling

    @property
    def dictionary(self) -> Dictionary:
        return pack(self.lexicon, self.scoring)

    @property
    def setup(self) -> str:
        """Name the lists, and every rule that is not the usual one."""
        return "; ".join([self.lexicon.description, *self.rules.remarks()])

    def word(self, text: str) -> str:
        """Return the normal form of any word of the right length, listed or not."""
        return self.spelling.word(text, self.length)

    def score(self, guess: str, secret: str) -> str:
        """Mark a guess by the plain rules, with no kernel."""
        return score(self.spelling.split(guess), self.spelling.split(secret), self.scoring)

    def counted_as(self, guess: str, secret: str) -> str:
        """Return a player's guess as the game takes it: Nerdle turns 35+12=47 into 12+35=47."""
        may_turn = self.lexicon.commutes and len(self.boards) == 1 and rearranges(guess, secret)
        return secret if may_turn and self.dictionary.guess_id(guess) >= 0 else guess

    # What the clues leave.

    @property
    def open_boards(self) -> Sequence[BoardState]:
        """The unsolved boards; a lone board keeps its one candidate once it is solved."""
        return [board for board in self.boards if not board.solved or len(self.boards) == 1]

    @property
    def candidates(self) -> tuple[str, ...]:
        return sum((board.candidates for board in self.open_boards), ())

    @property
    def remaining(self) -> int:
        return sum(len(board.ids) for board in self.open_boards)

    @property
    def empty_boards(self) -> list[int]:
        """The boards that no candidate fits, even if their last marks were a win."""
        return [index for index, board in enumerate(self.boards) if not board.ids]

    @property
    def dead_end(self) -> bool:
        return bool(self.empty_boards)

    @property
    def won(self) -> bool:
        return all(board.solved for board in self.boards)

    @property
    def turns_left(self) -> int | None:
        return None if self.limit is None else self.limit - len(self.clues)

    def legal_ids(self) -> "array[int]":
        """Return ascending indices into the lexicon's guesses: those of the repertoire, if any."""
        legal = self.guesses_fitting(self.boards[0].clues, self.mode)
        if self.repertoire is None:
            return legal
        return legal[: bisect_left(legal, self.repertoire.first)] + array("i", self.repertoire.also)

    def guesses_fitting(self, clues: Sequence[Clue], mode: Mode) -> "array[int]":
        split = self.spelling.split
        asked = {rule for clue in clues for rule in constraints(clue, mode, self.scoring, split)}
        fitting: array[int] = self.dictionary.guesses_allowed_by(asked)
        return fitting

    def split(self, guess: str, board: int = 0) -> dict[str, tuple[str, ...]]:
        groups = self.dictionary.split(guess, self.boards[board].ids)
        return {
            marks: tuple(map(self.lexicon.secrets.__getitem__, groups[marks]))
            for marks in sorted(groups, key=lambda marks: (-len(groups[marks]), marks))
        }

    # Refusals.

    def refusal(self, text: str) -> str | None:
        try:
            word = self.word(text)
        except TilewiseError as error:
            return str(error)
        if self.dictionary.guess_id(word) < 0:
            return self.lexicon.absence(word)
        broken = violation(word, self.boards[0].clues, self.mode, self.scoring, self.spelling.split)
        return broken and f"{word} is not allowed in {self.mode} mode: {broken}"

    def playable(self, text: str) -> str:
        """Return the word in normal form, or refuse it with the reason."""
        if reason := self.refusal(text):
            raise TilewiseError(reason)
        return self.word(text)

    def require_candidates(self) -> None:
        for index in self.empty_boards:
            if not self.boards[index].solved:
                place = f" on board {index + 1}" if len(self.boards) > 1 else ""
                lists = self.lexicon.description
                raise NoCandidatesError(f"no candidate fits the clues{place} ({lists})")

    def require_open(self) -> None:
        """Refuse a game that has nothing left to find."""
        if self.won:
            raise TilewiseError(f"the game is already won with {self.clues[-1].guess}")
        self.require_candidates()

    # Other positions.

    def after(self, *clues: Clue) -> "Position":
        position = self
        for clue in clues:
            position = position._advanced(clue, position._marked(clue))
        return position

    def branches(self, guess: str) -> "dict[str, Position]":
        """Return the single-board position that follows each of the marks that `guess` can get."""
        positions = {}
        for marks, ids in self.dictionary.split(guess, self.boards[0].ids).items():
            clue = Clue(guess, marks)
            board = BoardState(self.lexicon, (*self.clues, clue), ids)
            positions[marks] = self._advanced(clue, (board,))
        return positions

    def restart(self) -> "Position":
        return Position.start(self.lexicon, self.rules, self.threads)

    def on(self, lexicon: Lexicon) -> "Position":
        """Return the same rules and clues on other lists."""
        return Position.start(lexicon, self.rules, self.threads).after(*self.clues)

    def reweighed(self, lexicon: Lexicon) -> "Position":
        """As `on`, for the same secrets with other weights. It scores nothing, so packs nothing."""
        id_of = dict(zip(lexicon.secrets, range(len(lexicon.secrets)), strict=True)).__getitem__
        boards = tuple(
            BoardState(lexicon, board.clues, array("i", sorted(map(id_of, board.candidates))))
            for board in self.boards
        )
        return replace(self, lexicon=lexicon, boards=boards)

    def widened(self) -> "Position | None":
        lexicon = self.lexicon.widened()
        return None if lexicon is None else self.on(lexicon)

    def unstuck(self) -> "Position":
        """Do as a player would when nothing on the answer list fits: consider every word."""
        return (self.widened() or self) if self.dead_end else self

    def likely_only(self) -> "Position":
        """Return a single-board position without its obscure candidates."""
        [board] = self.boards
        ids = board.ids[: bisect_left(board.ids, self.lexicon.likely)]
        return replace(self, boards=(BoardState(self.lexicon, board.clues, ids),))

    def without(self, words: Container[str]) -> "Position":
        """Return a single-board position in which these words are no candidates."""
        [board], secrets = self.boards, self.lexicon.secrets
        ids = array("i", [index for index in board.ids if secrets[index] not in words])
        return replace(self, boards=(BoardState(self.lexicon, board.clues, ids),))

    def in_mode(self, mode: Mode) -> "Position":
        return replace(self, rules=self.rules._replace(mode=mode))

    def within(self, limit: int) -> "Position":
        return replace(self, rules=self.rules._replace(limit=limit))

    def using(self, threads: int) -> "Position":
        return replace(self, threads=threads)

    def _marked(self, clue: Clue) -> tuple[BoardState, ...]:
        if self.won:
            raise TilewiseError(f"{clue} comes after the game was won with {self.clues[-1].guess}")
        boards = list(self.boards)
        for index, (board, marks) in enumerate(zip(boards, clue.marks.split(","), strict=True)):
            if board.solved and marks:
                raise TilewiseError(f"{clue}: board {index + 1} is solved, so leave it empty")
            if not board.solved and not marks:
                raise TilewiseError(f"{clue}: board {index + 1} is not solved, so it needs marks")
            if marks:
                ids = self.dictionary.narrow(clue.guess, marks, board.ids)
                own_clues = (*board.clues, Clue(clue.guess, marks))
                boards[index] = BoardState(self.lexicon, own_clues, ids)
        return tuple(boards)

    def _advanced(self, clue: Clue, boards: tuple[BoardState, ...]) -> "Position":
        return Position(self.lexicon, self.rules, self.threads, (*self.clues, clue), boards)
