"""Uploaded word files, and the games that requests describe."""

import hashlib
import re
from collections.abc import Callable
from functools import lru_cache, reduce

from msgspec.structs import asdict, replace

from tilewise._advice.suggest import foreseen_marks
from tilewise._game import Game
from tilewise._game.frontend import lexicon_of, narrowed, on_lists, read_word, rules_of
from tilewise._rules import GREY
from tilewise._util.errors import TilewiseError
from tilewise._util.recent import Recent
from tilewise._web.limits import MAX_FILES, MAX_SCORINGS, MAX_WORDS, Refusal
from tilewise._web.questions import UPLOAD_ID, AboutGame, AboutPosition, Setup
from tilewise._words import LIST_NAMES, Lexicon
from tilewise._words.daily.dates import puzzle_number
from tilewise._words.daily.known import Gathered, gathered

LIST_KEYS = ("answers", "guesses", "words", "exclude")
RULE_KEYS = ("mode", "boards", "familiar")
LISTS_KEPT = 8


class Games:
    """`own` adds the past answers in the user's data folder, where there is one."""

    def __init__(self, own: Callable[[Gathered], Gathered] = gathered) -> None:
        self._own = own
        self._files: Recent[bytes] = Recent(MAX_FILES)
        self._lexicon = lru_cache(LISTS_KEPT)(self._load)
        self._start = lru_cache(LISTS_KEPT)(self._set_up)

    def keep(self, content: bytes) -> str:
        """Hold a word file in memory, and return its id."""
        upload_id = hashlib.sha256(content).hexdigest()[:32]
        self._files.put(upload_id, content)
        return upload_id

    def of(self, question: AboutGame) -> Game:
        setup, past = question.game, None
        if setup.puzzle is not None:  # What is kept for "today" must not outlive the day.
            setup = replace(setup, puzzle=puzzle_number(setup.puzzle))
        if setup.puzzle is not None or setup.past:
            past = self.past(setup)
        game = self._start(replace(setup, past=None, played=()), past)
        if not isinstance(question, AboutPosition):
            return game
        if question.widen:
            game = game.widened() or game
        return reduce(_after, question.clues, game)

    def past(self, setup: Setup) -> Gathered:
        """Return the past answers beside the bundled ones."""
        upload = self.content(setup.past) if setup.past else None
        return self._own(gathered(upload, setup.encoding, played=dict(setup.played)))

    def _set_up(self, setup: Setup, past: Gathered | None) -> Game:
        """A large file takes seconds to read, so games that differ only in rules share lists."""
        rules = {key: getattr(setup, key) for key in RULE_KEYS}
        lists = replace(setup, refused=(), **{key: getattr(Setup(), key) for key in RULE_KEYS})
        ruled = Game(**rules, absurd=setup.absurd)
        if setup.puzzle is not None:
            rules_of(ruled).require_plain("the daily puzzle")
        return narrowed(on_lists(ruled, self._lexicon(lists, past)), setup.refused)

    def _load(self, setup: Setup, past: Gathered | None) -> Lexicon:
        options = asdict(setup)
        options["past"] = past
        del options["played"]
        for key in LIST_KEYS:
            if (name := options[key]) is not None and re.match(UPLOAD_ID, name):
                options[key] = self.content(name)
            elif name is not None and name not in LIST_NAMES:  # Game would take it for a path.
                raise TilewiseError(f"{name!r} is neither an upload nor a bundled list")
        lexicon = lexicon_of(Game(**options))
        if (count := len(lexicon.guesses)) > MAX_WORDS:
            raise Refusal(
                413, f"the page takes at most {MAX_WORDS:,} words of one length; got {count:,}"
            )
        return lexicon

    def content(self, upload_id: str) -> bytes:
        if (content := self._files.get(upload_id)) is None:
            raise Refusal(404, f"no word file has the id {upload_id}: upload it again")
        return content


def _after(game: Game, clue: str) -> Game:
    """In Absurdle a bare word gets the adversary's marks, or greys if no candidate is left."""
    if not game.absurd:
        return game.after(clue)
    try:
        word = read_word(game, clue)
    except TilewiseError:
        return game.after(clue)
    return game.after((word, foreseen_marks(game, word) or GREY * game.length))


def require_rankable(game: Game) -> None:
    """Refuse a position whose guesses would take too long to rank."""
    candidates = sum({board.clues: len(board.candidates) for board in game.boards}.values())
    if (scorings := candidates * len(lexicon_of(game).guesses)) > MAX_SCORINGS:
        raise Refusal(
            422,
            f"ranking this position scores {scorings:,} pairs of words, and the page stops at "
            f"{MAX_SCORINGS:,}: enter another clue",
        )
