"""What a history keeps of each game's review."""

from functools import cache, partial
from typing import NamedTuple

from tilewise._coach.played import PlayedGame
from tilewise._coach.review.analyst import Analyst, Daily
from tilewise._coach.review.replay import Mistake, Replay, without_day
from tilewise._game.game import Game, position_of
from tilewise._game.position import Position
from tilewise._game.setup import Variant
from tilewise._rules import MODES
from tilewise._words import WordSource
from tilewise._words.daily import for_puzzle, has_puzzles


class Record(NamedTuple):
    won: bool
    score: int  # The guesses taken; for a lost game, one more than the limit.
    bot_score: int
    skill: int
    luck: int
    opener_cost: float
    bot_opener: str  # In capitals, for a sentence.
    mistakes: tuple[Mistake, ...]


class Reviewer:
    """Reviews played games. They share one analyst, as they often open alike."""

    def __init__(self, game: Game, past: WordSource | None) -> None:
        start, self._daily = without_day(position_of(game).restart().using(1))
        self._starts = {
            mode: start.in_mode(mode) if start.mode == "normal" else start for mode in MODES
        }
        self._has_days = start.rules.variant is Variant.PLAIN and has_puzzles(start.lexicon)
        self._past = past
        self.analyst = Analyst()

    def start(self, played: PlayedGame) -> Position:
        """A mode that the whole history was given outranks the game's own."""
        return self._starts[played.mode if len(played.secrets) == 1 else "normal"]

    def daily(self, played: PlayedGame) -> Daily | None:
        if played.day is None or not self._has_days:
            return self._daily
        return cache(partial(for_puzzle, self.start(played).lexicon, played.day, self._past))

    def record(self, played: PlayedGame) -> Record:
        start = self.start(played)
        replay = Replay.of(start, played.guesses, played.secrets, self.analyst, self.daily(played))
        loss = (start.limit or 0) + 1
        return Record(
            won=replay.won,
            score=len(played.guesses) if replay.won else loss,
            bot_score=min(len(replay.bot.guesses), loss),
            skill=replay.skill,
            luck=replay.luck,
            opener_cost=replay.choices[0].saved,
            bot_opener=start.spelling.capital(replay.choices[0].best),
            mistakes=replay.mistakes,
        )
