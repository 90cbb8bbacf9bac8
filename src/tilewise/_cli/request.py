"""What a command line asks for."""

import os
from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from tilewise._cli import streams
from tilewise._rules import GREEN, Clue
from tilewise._util.errors import TilewiseError

if TYPE_CHECKING:
    from tilewise._advice.ranking import Order
    from tilewise._cli.view.screen import Screen
    from tilewise._game import Game
    from tilewise._rules import Mode, Scoring
    from tilewise._rules.notation import Notation
    from tilewise._rules.spelling import Spelling
    from tilewise._search.proof import Objective
    from tilewise._words.daily.known import Gathered

WITH_OWN_DAYS = ("review", "history", "practice")  # Their games may each name a day.
FOR_PLAYERS = ("assist", "play", *WITH_OWN_DAYS)  # These keep to everyday words unless told.


class Status:
    DONE = 0
    NO = 1  # A true "no": nothing fits, no strategy exists, the tree fails.
    BAD_INPUT = 2
    INTERRUPTED = 130


class Request:
    """Each option's value, under its name, or its default."""

    operands: list[str]

    today = False
    puzzle: str | None = None
    past_file: str | None = None
    familiar = False
    no_familiar = False

    solutions = False
    common: int | None = None
    answers: str | None = None
    guesses: str | None = None
    words: str | None = None
    exclude: str | None = None
    refused: tuple[str, ...] = ()
    like: str | None = None
    length: int | None = None
    language: str | None = None
    tiles: str | None = None
    key: str | None = None
    encoding: str | None = None

    hard = False
    mode: "Mode | None" = None
    limit: int | None = None
    boards = 1
    absurd = False
    scoring: "Scoring" = "standard"

    json = False
    notation: "Notation" = "marks"
    high_contrast = False
    threads: int | None = None

    top: int | None = None
    by: "Order | None" = None
    follow: str | None = None
    no_spoilers = False
    image: str | None = None
    with_letters: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    keep = False
    save: str | None = None
    full = False
    share = False
    secret: tuple[str, ...] = ()
    strategy = "best"
    openers: tuple[str, ...] = ()
    seed: int | None = None
    secrets: str | None = None
    games: int | None = None
    bot: str | None = None
    log: str | None = None
    timeout = 30
    tree: str | None = None
    pairs = False
    each = False
    objective: "Objective" = "guesses"
    certificate: str | None = None
    beam: int | None = None
    worst_case = False
    memory = 2**30
    checkpoint: str | None = None
    scheduler: str | None = None
    port: int | None = None
    no_browser = False
    source: str | None = None

    def __init__(self, command: str, values: Mapping[str, object]) -> None:
        self.command = command
        vars(self).update(values)
        if self.solutions and self.answers not in (None, "original"):
            raise TilewiseError("-s is short for --answers original, so give only one of them")
        if self.hard and self.mode not in (None, "hard"):
            raise TilewiseError(f"--hard is short for --mode hard, not for --mode {self.mode}")
        if self.today and self.puzzle not in (None, "today"):
            raise TilewiseError("--today is short for --puzzle today, so give only one of them")
        if self.familiar and self.no_familiar:
            raise TilewiseError("give only one of --familiar and --no-familiar")
        self.puzzle = "today" if self.today else self.puzzle
        self.familiar = self.familiar or (command in FOR_PLAYERS and not self.no_familiar)

    @property
    def opener(self) -> str | None:
        """The opener, for a command that takes no routine."""
        if len(self.openers) > 1:
            raise TilewiseError(
                "optimal takes one --opener, and finds the best second guesses itself; "
                "simulate plays a routine"
            )
        return self.openers[0] if self.openers else None

    @property
    def stores(self) -> bool:
        return self.keep or self.save is not None

    @property
    def list_files(self) -> list[str]:
        lists = (self.answers, self.guesses, self.words, self.exclude, self.secrets, self.past_file)
        return [path for path in lists if path and os.path.isfile(path)]

    @cached_property
    def past(self) -> "Gathered":
        """The past answers of --past, of `update` and of the journal."""
        from tilewise._coach.journal.past import with_own

        return with_own(self.past_file, self.encoding)

    def new_game(self) -> "Game":
        """Load the lists, and warn of whatever they skipped."""
        from tilewise._game import Game
        from tilewise._game.frontend import lexicon_of, on_day

        unused_past = None if self.command in WITH_OWN_DAYS else self.past_file  # Game refuses it.
        puzzle = None if self.stores else self.puzzle
        game = Game(
            answers="original" if self.solutions else self.answers,
            guesses=self.guesses,
            words=self.words,
            common=self.common,
            exclude=self.exclude,
            length=self.length,
            language=self.language,
            encoding=self.encoding,
            mode="hard" if self.hard else self.mode or "normal",
            scoring=self.scoring,
            limit=self.limit,
            boards=self.boards,
            absurd=self.absurd,
            threads=self.threads,
            puzzle=puzzle,
            past=unused_past if puzzle is None else self.past,
            familiar=self.familiar,
            tiles=self.tiles,
            key=self.key,
            like=self.like,
            refused=" ".join(self.refused) or None,
        )
        if self.stores and self.puzzle is not None:  # Any game can be kept under a date.
            from tilewise._words.daily.dates import puzzle_number

            game = on_day(game, puzzle_number(self.puzzle), self.past)
        of_past = self.past.warnings if self.past_file else ()  # With no puzzle, the game has none.
        streams.warn(*dict.fromkeys((*game.warnings, *of_past)))
        if (day := lexicon_of(game).day) and day.note:
            _mention_once(day.note)
        if self.familiar and self.command in ("optimal", "verify"):
            streams.warn(f"--familiar changes nothing: {self.command} allows every guess")
        if self.notation == "letters" and not self.json:
            from tilewise._rules.notation import format_marks

            # Letters that have no capitals are refused now, and not halfway through a game.
            for letter in game.alphabet:
                format_marks(Clue(letter, GREEN), "letters", self.spelling)
        return game

    @property
    def spelling(self) -> "Spelling":
        from tilewise._rules.spelling import Spelling

        spelling = Spelling(self.language, self.tiles)
        has_lists = self.solutions or self.answers or self.guesses or self.words
        if has_lists or self.command == "score":
            return spelling
        from tilewise._words.options import bundled_spelling

        return bundled_spelling(spelling)

    def screen(self) -> "Screen":
        from tilewise._cli.view.screen import Screen

        return Screen(self.notation, self.spelling, self.high_contrast)


def _mention_once(staleness: str) -> None:
    from tilewise._words.daily.fetched import is_first_mention

    if is_first_mention(staleness):
        streams.note(f"{staleness} To fetch the missing days, run: tilewise update")
