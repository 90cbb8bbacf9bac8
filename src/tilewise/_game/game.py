"""The public face of a position."""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from tilewise._game.board import Board
from tilewise._game.position import Position
from tilewise._game.setup import MAX_THREADS, Variant, make_rules
from tilewise._rules import Clue, Mode, Scoring
from tilewise._rules.notation import parse_clue
from tilewise._util.errors import TilewiseError, require_range
from tilewise._util.parallel import usable_cores
from tilewise._util.values import Frozen
from tilewise._words import WordSource, load_lexicon
from tilewise._words.options import bundled_length

if TYPE_CHECKING:
    from tilewise._words.daily.dates import Puzzle

ABSURD_WORDS = 2000  # The adversary's, in a language that has no answer list.


class Game(Frozen):
    """Lists, rules and the clues so far. A game never changes: `after` returns a new one.

    The arguments mean what the command-line options of the same names do. A list is a bundled
    name, a path, a file's bytes, an iterable of words, or a mapping from words to weights.
    Games are equal if their words, weights, rules and clues are.
    """

    _position: Position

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
        puzzle: "Puzzle | None" = None,
        past: WordSource | None = None,
        familiar: bool = False,
        tiles: str | Iterable[str] | None = None,
        key: str | None = None,
        like: str | None = None,
        refused: str | Iterable[str] | None = None,
    ) -> None:
        rules = make_rules(mode, scoring, limit, boards, absurd, familiar)
        threads = usable_cores() if threads is None else threads
        require_range("threads", threads, 1, MAX_THREADS)
        if puzzle is not None:
            rules.require_plain("the daily puzzle")
        elif past is not None:
            raise TilewiseError("--past is for a daily puzzle, so add --today or --puzzle DAY")
        if like is not None and all(one is None for one in (answers, guesses, words, puzzle)):
            length = length or bundled_length(like, language, tiles)
        bundled_guesses = guesses is None or (
            isinstance(guesses, str) and guesses in ("nyt", "original")
        )
        unchosen = answers is None and words is None and common is None and length in (None, 5)
        if absurd and unchosen and bundled_guesses:
            answers, common = (
                ("original", None) if language in (None, "en") else (None, ABSURD_WORDS)
            )
        lexicon = load_lexicon(
            answers=answers,
            guesses=guesses,
            words=words,
            length=length,
            language=language,
            common=common,
            exclude=exclude,
            encoding=encoding,
            tiles=tiles,
            key=key,
        )
        if puzzle is not None:
            from tilewise._words.daily import for_puzzle

            lexicon = for_puzzle(lexicon, puzzle, past, encoding)
        if like is not None or refused is not None:
            from tilewise._words.narrowing import narrowed

            lexicon = narrowed(lexicon, refused, like)
        vars(self).update(_position=Position.start(lexicon, rules, threads))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        mine, theirs = self._position, other._position
        same_play = (mine.rules, mine.clues) == (theirs.rules, theirs.clues)
        return same_play and mine.lexicon.content == theirs.lexicon.content

    def __hash__(self) -> int:
        return hash((self._position.rules, self.clues, self.remaining))

    def _repr_html_(self) -> str:
        from tilewise._game.notebook import draw_game

        return draw_game(self._position)

    def __repr__(self) -> str:
        return f"<Game: {self._position.setup}; {len(self.clues)} played, {self.remaining:,} left>"

    @property
    def mode(self) -> Mode:
        return self._position.mode

    @property
    def scoring(self) -> Scoring:
        return self._position.scoring

    @property
    def limit(self) -> int | None:
        return self._position.limit

    @property
    def absurd(self) -> bool:
        return self._position.rules.variant is Variant.ABSURDLE

    @property
    def threads(self) -> int:
        return self._position.threads

    @property
    def lists(self) -> str:
        """The lists in use, by name."""
        return self._position.lexicon.description

    @property
    def warnings(self) -> tuple[str, ...]:
        """What was skipped while reading the lists."""
        return self._position.lexicon.warnings

    @property
    def length(self) -> int:
        return self._position.length

    @property
    def alphabet(self) -> str:
        return self._position.lexicon.alphabet

    @property
    def clues(self) -> tuple[Clue, ...]:
        return self._position.clues

    @cached_property
    def boards(self) -> tuple[Board, ...]:
        return tuple(map(Board, self._position.boards))

    @property
    def candidates(self) -> tuple[str, ...]:
        """The words still possible, likeliest first; with several boards, board after board."""
        return self._position.candidates

    @property
    def remaining(self) -> int:
        """The number of candidates."""
        return self._position.remaining

    @property
    def legal_guesses(self) -> tuple[str, ...]:
        """The listed words that the mode allows now, in alphabetical order."""
        return tuple(map(self._position.lexicon.guesses.__getitem__, self._position.legal_ids()))

    @property
    def won(self) -> bool:
        return self._position.won

    @property
    def turns_left(self) -> int | None:
        """The guesses still allowed: negative past the limit, None if there is no limit."""
        return self._position.turns_left

    def after(self, *clues: str | tuple[str, str]) -> "Game":
        """Return the game with more clues, each `"raise=..y.G"` or `("raise", "..y.G")`.

        A clue's guess may be any word of the right length. Clues that nothing fits are no
        error here: they leave no candidates.
        """
        position = self._position
        for clue in clues:
            position = position.after(
                parse_clue(
                    clue if isinstance(clue, str) else "=".join(clue),
                    length=position.length,
                    boards=position.rules.boards,
                    spelling=position.spelling,
                )
            )
        return game_at(position)

    def restart(self) -> "Game":
        """Return the game with no clues."""
        return game_at(self._position.restart())

    def widened(self) -> "Game | None":
        """Return this game with every accepted word a possible secret, or None if it is so."""
        wider = self._position.widened()
        return None if wider is None else game_at(wider)

    def refusal(self, word: str) -> str | None:
        """Say why `word` cannot be played now, or return None if it can."""
        return self._position.refusal(word)

    def split(self, guess: str, board: int = 0) -> dict[str, tuple[str, ...]]:
        """Group a board's candidates by the marks that `guess` would get, largest group first."""
        require_range("board", board, 0, self._position.rules.boards - 1)
        return self._position.split(self._position.word(guess), board)


def position_of(game: Game) -> Position:
    """The engine's way in."""
    return game._position


def game_at(position: Position) -> Game:
    """The engine's way out."""
    game = object.__new__(Game)
    vars(game).update(_position=position)
    return game
