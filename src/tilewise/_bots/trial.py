"""A bot on trial: its games played and graded, and the figures that they add up to."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from tilewise._bots.episode import Episode
from tilewise._bots.grade import Grade, grade_at
from tilewise._game.game import Game, position_of
from tilewise._play.schedule import Fixture, schedule
from tilewise._rules import Clue
from tilewise._trees.report import Outcome, Report, summarise
from tilewise._util.parallel import Progress
from tilewise._util.results import Result
from tilewise._words import WordSource

Bot = Callable[[Sequence[Clue], int], str]
"""From the clues and the turns left to a guess."""


class Turn(NamedTuple):
    game: int  # From 1, as `turn` is.
    turn: int
    guess: str
    marks: str | None
    grade: Grade

    def to_json(self) -> dict[str, object]:
        played = {"game": self.game, "turn": self.turn, "guess": self.guess, "marks": self.marks}
        return played | self.grade.to_json()


@dataclass(frozen=True)
class Conduct(Result):
    """What a trial adds to a report. A figure is None if there is too little to work it out."""

    win_rate: float | None
    win_rate_error: float | None  # One standard error, as `mean_error` is.
    mean_error: float | None
    illegal: int
    legal: int
    against_clues: int  # Of the legal guesses.
    exact: int  # The same: those whose regret is proved.
    regret: float | None  # The mean for a legal guess.
    regret_by_turn: dict[int, float]


class Trial:
    """Keeps what has been played, so that there are figures however the trial ends."""

    def __init__(
        self,
        game: Game,
        secrets: WordSource | None,
        games: int | None,
        seed: int | None,
        encoding: str | None,
    ) -> None:
        self._fixtures, self.warnings = schedule(position_of(game), secrets, games, seed, encoding)
        # In the list's order, a bot could tell each secret from the one before.
        Random(seed).shuffle(self._fixtures)
        self._start = position_of(game).unstuck()
        self.outcomes: list[Outcome] = []
        self.turns: list[Turn] = []

    def run(self, bot: Bot, progress: Progress) -> None:
        for fixture in self._fixtures:
            self._play(bot, fixture)
            progress(len(self.outcomes), len(self._fixtures))

    def _play(self, bot: Bot, fixture: Fixture) -> None:
        episode, number = Episode(self._start, fixture.secrets), len(self.outcomes) + 1
        while not episode.over:
            before = episode.position
            guess, marks, _ = episode.play(bot(before.clues, episode.turns_left))
            # Several boards have no grades.
            grade = grade_at(before, guess) if len(before.boards) == 1 else Grade(marks is not None)
            self.turns.append(Turn(number, len(episode.moves), guess, marks, grade))
        self.outcomes.append(fixture.outcome(episode.score))

    def report(self) -> Report:
        return summarise(self.outcomes, self._start.turns_left, None)

    def conduct(self) -> Conduct:
        report = self.report()
        games, won = report.games, report.games - len(report.lost)
        scores = [outcome.guesses for outcome in self.outcomes]
        legal = [turn.grade for turn in self.turns if turn.grade.legal]
        by_turn = defaultdict(list)
        for turn in self.turns:
            if turn.grade.regret is not None:
                by_turn[turn.turn].append(turn.grade.regret)
        regrets = [regret for each in by_turn.values() for regret in each]
        # As Agresti and Coull do, add two wins and two losses: a perfect few still leave doubt.
        rate = (won + 2) / (games + 4)
        return Conduct(
            win_rate=won / games if games else None,
            win_rate_error=sqrt(rate * (1 - rate) / (games + 4)) if games else None,
            mean_error=stdev(scores) / sqrt(games) if games > 1 else None,
            illegal=len(self.turns) - len(legal),
            legal=len(legal),
            against_clues=sum(grade.ignored is not None for grade in legal),
            exact=sum(grade.exact for grade in legal),
            regret=fmean(regrets) if regrets else None,
            regret_by_turn={turn: fmean(by_turn[turn]) for turn in sorted(by_turn)},
        )
