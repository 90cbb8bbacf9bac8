"""A strategy's games against every candidate, played a little at a time."""

import threading
import time
from dataclasses import dataclass, field
from functools import partial

from tilewise._game.game import Game, position_of
from tilewise._game.position import Position
from tilewise._play.strategy import resolve, with_routine
from tilewise._trees.report import Outcome, Report, summarise
from tilewise._util.parallel import Progress, check_wanted, parallel_map

LEADING = 20  # So many groups get their next guess before any is played out.


@dataclass
class Group:
    """The candidates that give the first guess these marks."""

    marks: str
    words: tuple[str, ...]
    open: list[Position] = field(default_factory=list)  # Where its games still need a guess.
    next_guess: str | None = None
    guesses: dict[str, int] = field(default_factory=dict)  # Of each game that has ended.

    @property
    def finished(self) -> bool:
        return len(self.guesses) == len(self.words)


class Explorer:
    """Stopping it loses only the guess in hand. Several threads may ask it to go on."""

    def __init__(self, game: Game, strategy: str, opener: str | None) -> None:
        self._start = start = position_of(game)
        start.require_open()
        self._player = with_routine(start, opener, resolve(strategy, None))
        self._lock = threading.Lock()
        self.guess = self._player(start)
        self.groups = [Group(marks, words) for marks, words in game.split(self.guess).items()]
        positions = start.using(1).branches(self.guess)
        for group in self.groups:
            if positions[group.marks].won:
                group.guesses[self.guess] = 1
            else:
                group.open.append(positions[group.marks])
        self.games = sum(len(group.words) for group in self.groups)

    @property
    def played(self) -> int:
        return sum(len(group.guesses) for group in self.groups)

    def go_on(self, seconds: float, progress: Progress) -> None:
        """Play until every game has ended, or for about this long. The largest group goes first."""
        deadline = time.monotonic() + seconds

        def play(group: Group, *, to_the_end: bool) -> None:
            while group.open and (to_the_end or not group.next_guess):
                if time.monotonic() >= deadline:
                    return
                check_wanted()
                self._step(group)
                progress(self.played, self.games)

        with self._lock:
            threads = self._start.threads
            parallel_map(partial(play, to_the_end=False), self.groups[:LEADING], threads)
            parallel_map(partial(play, to_the_end=True), self.groups, threads)

    def report(self) -> Report:
        """The figures of the games that have ended."""
        weights = self._start.lexicon.weight_of
        with self._lock:
            ended = [game for group in self.groups for game in group.guesses.items()]
        outcomes = [Outcome(word, guesses, weights[word]) for word, guesses in ended]
        return summarise(outcomes, self._start.turns_left, None)

    def _step(self, group: Group) -> None:
        position = group.open[-1]
        guess = self._player(position)
        group.open[-1:] = [each for each in position.branches(guess).values() if not each.won]
        group.next_guess = group.next_guess or guess
        if guess in position.boards[0].candidates:
            group.guesses[guess] = len(position.clues) - len(self._start.clues) + 1
