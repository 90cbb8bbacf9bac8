"""What a history keeps of each game's review."""

from functools import cache, partial
from typing import NamedTuple

from tilewise._coach.played import PlayedGame
from tilewise._coach.review.analyst import Analyst, Daily
from tilewise._coach.review.replay import Mistake, Replay, without_day
from tilewise._game.game import Game, position_of
from tilewise._game.position import Position
from tilewise._rules import Mode
from tilewise._words import WordSource
from tilewise._words.daily import for_puzzle, has_puzzles
from tilewise._words.daily.known import gathered, known_answers
from tilewise._words.narrowing import narrowed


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
        self._start, self._daily = without_day(position_of(game).restart().using(1))
        self._starts: dict[tuple[Mode, str], Position] = {}
        self._has_days = len(self._start.boards) == 1 and has_puzzles(self._start.lexicon)
        self._past = gathered(past if self._has_days else None)
        self.answers = {**dict(self._past.played), **known_answers(self._past)}
        self.analyst = Analyst()

    def start(self, played: PlayedGame) -> Position:
        """A mode or given letters that hold for the whole history outrank the game's own."""
        if (key := (played.mode, played.like)) not in self._starts:
            start = self._start
            if start.mode == "normal" and len(start.boards) == 1:
                start = start.in_mode(played.mode)
            if played.like and not start.lexicon.like:
                start = start.on(narrowed(start.lexicon, like=played.like))
            self._starts[key] = start
        return self._starts[key]

    def daily(self, played: PlayedGame) -> Daily | None:
        if played.day is None or not self._has_days:
            return None if played.like else self._daily
        used = {word for day, word in self.answers.items() if day < played.day}
        lexicon = partial(for_puzzle, self.start(played).lexicon, played.day, self._past)
        return Daily(used, cache(lexicon))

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
